// Turns each kind of answer into marks for the board and words for the panel.

import type { Pos, Route } from "mazebreak";
import { indexOf, type Maze } from "../maze.js";
import type { Words } from "../text/language.js";
import type { Answer } from "../workers/search.js";

/** What is drawn over the maze. */
export interface Overlay {
  route?: Route | null;
  /** A route that is shown for comparison. */
  dashed?: Route | null;
  /** For each cell, a share of the colour scale from 0 to 1, or NaN. */
  heat?: Float32Array;
  /** For each cell, a number to write in it where there is room. */
  numbers?: Float64Array;
  ringed?: Pos;
}

export interface Presentation {
  title: string;
  about: string;
  overlay: Overlay;
  /** Picking a row adds its marks to the overlay. */
  table?: { columns: string[]; rows: { cells: string[]; marks: Overlay }[] };
}

const MOST_ROWS = 10;

export const number = (value: number): string => (Number.isFinite(value) ? `${Number(value.toFixed(2))}` : "–");

export function present(answer: Answer, maze: Maze, words: Words): Presentation {
  switch (answer.view) {
    case "route":
      return answer.route ? route(answer.route, words) : noRoute(answer.needed, words);
    case "tradeoff":
      return tradeoff(answer.routes, answer.most, words);
    case "shortcuts": {
      const { base, walls, costs } = answer.found;
      const columns = [words.cellColumn, words.cost, words.savesColumn];
      const ranked = ranking(maze, walls, costs, columns, (cost) =>
        base === null ? words.opensRoute : number(base - cost),
      );
      const overlay = { heat: ranked.heat, dashed: answer.base };
      const about = base === null ? words.shortcutsOpen : words.shortcutsAbout;
      return { title: words.shortcutsTitle(costs.length), about, overlay, table: ranked.table };
    }
    case "chokepoints": {
      const { base, cells, costs } = answer.found;
      if (base === null) return { title: words.noRoute, about: words.needsPlainRoute, overlay: {} };
      const columns = [words.cellColumn, words.cost, words.detourColumn];
      const detour = (cost: number) => (cost === Infinity ? words.noRoute : number(cost - base));
      const { heat, table } = ranking(maze, cells, costs, columns, detour);
      const overlay = { heat, dashed: answer.base };
      return { title: words.chokepointsTitle(costs.length), about: words.chokepointsAbout, overlay, table };
    }
    case "field":
      return field(answer.costs, words);
  }
}

function route(route: Route, words: Words): Presentation {
  const remarks = [route.cost !== route.steps && words.routeCost(number(route.cost)), route.breaks && words.routeAbout];
  return {
    title: words.found(route.steps, route.breaks),
    about: remarks.filter(Boolean).join(" "),
    overlay: { route },
  };
}

function noRoute(needed: Route | null, words: Words): Presentation {
  const about = needed ? words.wouldDo(needed.breaks) : words.noneWouldDo;
  return { title: words.noRoute, about, overlay: { dashed: needed } };
}

function tradeoff(routes: Route[], most: number, words: Words): Presentation {
  const rows = routes.map((route, index) => ({
    cells: [route.breaks, route.cost, routes[index - 1]?.cost - route.cost].map(number),
    marks: { route },
  }));
  if (routes.length === 0) return { title: words.noRoute, about: words.noneWithin(most), overlay: {} };
  const [title, about] = [words.tradeoffTitle, words.tradeoffAbout(most)];
  const table = { columns: [words.breaksColumn, words.cost, words.savesColumn], rows };
  return { title, about, overlay: { dashed: routes[0] }, table };
}

/** The cells come in order of importance, and the first is the darkest. */
function ranking(
  maze: Maze,
  cells: Int32Array,
  costs: Float64Array,
  columns: string[],
  gain: (cost: number) => string,
) {
  const at = (rank: number): Pos => ({ row: cells[2 * rank], col: cells[2 * rank + 1] });
  const finite = costs.filter(Number.isFinite);
  const [first, last] = [finite[0], finite[finite.length - 1]];
  const darkest = finite.length < costs.length ? 0.7 : 1;
  const heat = new Float32Array(maze.cells.length).fill(NaN);
  costs.forEach((cost, rank) => {
    const share = first === last ? 1 : (cost - last) / (first - last);
    heat[indexOf(maze, at(rank))] = cost === Infinity ? 1 : 0.15 + (darkest - 0.15) * share;
  });
  const rows = Array.from(costs.subarray(0, MOST_ROWS), (cost, rank) => ({
    cells: [`${at(rank).row}, ${at(rank).col}`, number(cost), gain(cost)],
    marks: { ringed: at(rank) },
  }));
  return { heat, table: { columns, rows } };
}

function field(costs: Float64Array, words: Words): Presentation {
  const reached = costs.filter(Number.isFinite);
  if (reached.length === 0) return { title: words.noRoute, about: words.solidStart, overlay: {} };
  const most = reached.reduce((most, cost) => Math.max(most, cost), 0);
  const heat = new Float32Array(costs).map((cost) => (cost === Infinity ? NaN : cost / (most || 1)));
  const overlay = { heat, numbers: costs };
  return { title: words.fieldTitle(reached.length), about: words.fieldAbout(number(most)), overlay };
}
