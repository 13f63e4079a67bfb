// Answers the playground's questions, with the npm package.

import { expose } from "comlink";
import { type Chokepoints, Grid, init, type Route, type Shortcuts } from "mazebreak";
import type { Maze } from "../maze.js";

/** A trade-off goes at least this far, whatever the budget. */
const TRADEOFF_BREAKS = 10;

export type Answer =
  | { view: "route"; route: Route | null; needed: Route | null }
  | { view: "tradeoff"; routes: Route[]; most: number }
  | { view: "shortcuts"; found: Shortcuts; base: Route | null }
  | { view: "chokepoints"; found: Chokepoints; base: Route | null }
  | { view: "field"; costs: Float64Array };

export type View = Answer["view"];

function gridOf({ rows, cols, palette, cells }: Maze): Grid {
  const layer = <T extends Uint8Array | Float64Array>(values: T, ofTile: number[]): T => {
    for (let index = 0; index < cells.length; index++) values[index] = ofTile[cells[index]];
    return values;
  };
  const bytes = (ofTile: number[]) => layer(new Uint8Array(cells.length), ofTile);
  const costs = palette.map(({ cost }) => cost ?? 1);
  return new Grid({
    rows,
    cols,
    walls: bytes(palette.map(({ hardness }) => Math.sign(hardness))),
    solid: bytes(palette.map(({ cost }) => Number(cost === null))),
    hardness: bytes(palette.map(({ hardness }) => hardness)),
    costs: costs.some((cost) => cost !== 1) ? layer(new Float64Array(cells.length), costs) : undefined,
  });
}

function ask(grid: Grid, { starts, goals, rules }: Maze, view: View): Answer {
  const { breaks, breakDepth, moves, corners, diagonalCost, minimize } = rules;
  const movement = moves === 8 ? { moves, corners, diagonalCost } : {};
  const options = { ...movement, breaks, breakDepth };
  switch (view) {
    case "route": {
      const route = grid.solve(starts, goals, { ...options, minimize });
      return { view, route, needed: route ? null : grid.whyNoRoute(starts, goals, options).needed };
    }
    case "tradeoff": {
      const most = Math.max(breaks ?? 0, TRADEOFF_BREAKS);
      return { view, most, routes: grid.tradeoff(starts, goals, { ...options, breaks: most }) };
    }
    case "shortcuts": {
      const found = grid.shortcuts(starts, goals, { ...movement, breakDepth });
      return { view, found, base: grid.solve(starts, goals, movement) };
    }
    case "chokepoints":
      return { view, found: grid.chokepoints(starts, goals, movement), base: grid.solve(starts, goals, movement) };
    case "field":
      return { view, costs: grid.field(starts, options) };
  }
}

async function search(maze: Maze, view: View): Promise<Answer> {
  await init();
  const grid = gridOf(maze);
  try {
    return ask(grid, maze, view);
  } finally {
    grid.free();
  }
}

export type Search = typeof search;
expose(search);
