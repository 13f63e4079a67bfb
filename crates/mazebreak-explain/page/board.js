// Draws a search's distance array, with one copy of the maze for each layer.

import { svg } from "./dom.js";
import { counted } from "./narration.js";
import { addedBy, isLayered, nodeInHand } from "./replay.js";

/** @typedef {{ x: number, y: number }} Point */

/** The room left of a layer for its row numbers, and the gap after it. */
const GUTTER = 22;
const GAP = 10;
/** The room right of the last layer, for the tag of a goal in its last column. */
const OVERHANG = 8;
/** The height of all that is shown with a board: the header above, and the queue, sentence and controls below. */
const SURROUNDINGS = 530;
/** The smallest cell in which a distance is easy to read. */
export const EASY_CELL = 18;
/** @type {Record<string, string>} */
const KINDS = { ".": "open", "#": "wall", X: "solid" };

/** @param {Maze} maze @param {Trace} trace */
export function layerCount(maze, trace) {
  return isLayered(maze, trace) ? maze.budget + 1 : 1;
}

/**
 * The largest cell, within reason, at which `across` layers fit a width.
 * @param {Maze} maze @param {number} across @param {number} width
 */
export function cellSize(maze, across, width) {
  const fitting = Math.floor(((width + GAP - OVERHANG) / across - GUTTER - GAP) / maze.cols);
  const height = Math.min(Math.max(window.innerHeight - SURROUNDINGS, 240), 400);
  return Math.min(fitting, width < 400 ? 46 : 56, Math.max(EASY_CELL, Math.floor(height / maze.rows)));
}

/** A square that can show a distance and each state of a cell. @param {Point} corner @param {number} size */
export function cellShape({ x, y }, size) {
  const middle = { x: x + size / 2, y: y + size / 2 };
  return {
    square: svg("rect", { x, y, width: size, height: size }),
    label: svg("text", { ...middle, class: "distance" }),
    ring: () => svg("circle", { cx: middle.x, cy: middle.y, r: size * 0.4, class: "ring" }),
    frame: () => svg("rect", { x: x + 1, y: y + 1, width: size - 2, height: size - 2, class: "frame" }),
    notch: () => svg("path", { d: `M${x + size} ${y}v${size * 0.3}l${-size * 0.3} ${-size * 0.3}z`, class: "notch" }),
  };
}

export class Board {
  #maze;
  #layered;
  #size;
  #across;
  #top;
  /** Layer by layer. @type {ReturnType<typeof cellShape>[]} */
  #cells = [];
  #under = svg("g");
  #over = svg("g");

  /** @param {Maze} maze @param {Trace} trace @param {number} size @param {number} width @param {Words} words */
  constructor(maze, trace, size, width, words) {
    const layers = layerCount(maze, trace);
    this.#maze = maze;
    this.#layered = isLayered(maze, trace);
    this.#size = size;
    this.#top = maze.budget > 0 ? 38 : 18;
    const slot = this.#slot();
    this.#across = Math.max(1, Math.min(layers, Math.floor((width + GAP - OVERHANG) / slot.x)));

    const [squares, labels, edges] = [svg("g"), svg("g", { "font-size": Math.min(size * 0.34 + 4, 18) }), svg("g")];
    for (let layer = 0; layer < layers; layer++) {
      for (let cell = 0; cell < maze.cells.length; cell++) {
        const shape = cellShape(this.#corner(cell, layer), size);
        shape.label.setAttribute("data-at", `${layer}:${Math.floor(cell / maze.cols)},${cell % maze.cols}`);
        this.#cells.push(shape);
        squares.append(shape.square);
        labels.append(shape.label);
      }
      edges.append(...this.#numbers(layer), ...this.#ends(layer));
      const { x, y } = this.#corner(0, layer);
      const caption = this.#layered ? words.layer(layer) : words.allLayers;
      if (maze.budget > 0) edges.append(svg("text", { x, y: y - 24, class: "caption" }, caption));
    }
    const extent = { width: this.#across * slot.x - GAP + OVERHANG, height: Math.ceil(layers / this.#across) * slot.y };
    this.element = svg("svg", { ...extent, "aria-hidden": "true" }, squares, this.#under, labels, this.#over, edges);
  }

  /** @param {Moment} moment @param {Voice} voice */
  show(moment, voice) {
    const { trace, step } = moment;
    const nodes = (/** @type {number[]} */ ids) => ids.map((id) => trace.nodes[id]);
    const waiting = new Set(nodes(moment.waiting));
    const seen = new Map(nodes(moment.seen).map((node) => [this.#shape(node), node]));
    this.#cells.forEach((shape, index) => {
      const node = seen.get(shape);
      const kind = KINDS[this.#maze.cells[index % this.#maze.cells.length]];
      const progress = node && waiting.has(node) ? "waiting" : "done";
      const look = !node ? kind : kind === "wall" && node.parent !== null ? "broken" : progress;
      const text = node ? String(counted(node.distance, voice)) : "";
      // A step changes few cells, and leaving the rest alone keeps a large maze quick.
      if (shape.square.getAttribute("class") !== look) shape.square.setAttribute("class", look);
      if (shape.label.textContent !== text) {
        shape.label.textContent = text;
        shape.label.classList.toggle("long", text.length > 2);
      }
    });

    const spent = trace.method === "flag" ? [...seen.values()].filter((node) => node.breaks > 0) : [];
    this.#under.replaceChildren(
      ...spent.map((node) => this.#shape(node).notch()),
      ...this.#trail(moment.trail, moment.finished),
      ...[...waiting].map((node) => this.#shape(node).ring()),
    );
    const inHand = moment.idle || moment.finished ? null : nodeInHand(step);
    this.#over.replaceChildren(...(inHand === null ? [] : this.#action(moment, trace.nodes[inHand])));
    const focus = inHand === null ? moment.trail.at(-1) : trace.nodes[inHand];
    if (focus) this.#follow(focus);
  }

  /** Scrolls a board that is wider than its panel to where the search is. @param {SearchNode} node */
  #follow(node) {
    const view = this.element.parentElement;
    const { x } = this.#centre(node);
    if (view && (x - this.#size < view.scrollLeft || x + this.#size > view.scrollLeft + view.clientWidth))
      view.scrollLeft = x - view.clientWidth / 2;
  }

  /** What the step does to the node in hand. @param {Moment} moment @param {SearchNode} node */
  #action({ trace, step, lost }, node) {
    const from = this.#centre(node);
    const on = (/** @type {number} */ cell) => this.#centre({ ...node, cell });
    const moves = addedBy(step).map((id) => this.#move(node, trace.nodes[id]));
    const refused = step.kind === "expand" ? step.refused.map((cell) => this.#barrier(from, on(cell))) : [];
    if (lost.length > 0) this.#under.append(polyline([from, ...lost.map(on)], "lost"));
    return [this.#shape(node).frame(), ...moves, ...refused];
  }

  /** A line within each layer, and an arc for each drop. @param {SearchNode[]} trail @param {boolean} final */
  #trail(trail, final) {
    return trail.flatMap((node, index) => {
      const before = trail[index - 1];
      if (before && this.#layer(before) === this.#layer(node)) return [];
      const run = trail.filter((other) => this.#layer(other) === this.#layer(node));
      const line = polyline(
        run.map((other) => this.#centre(other)),
        final ? "trail final" : "trail",
      );
      line.setAttribute("stroke-width", String(this.#size * 0.3));
      return before && final ? [line, this.#move(before, node)] : [line];
    });
  }

  /** A short arrow to a neighbour, or an arc to the next layer. @param {SearchNode} from @param {SearchNode} to */
  #move(from, to) {
    const [start, end] = [this.#centre(from), this.#centre(to)];
    const drops = this.#layer(from) !== this.#layer(to);
    const middle = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 };
    const lift = Math.min(Math.abs(end.x - start.x) * 0.35, 60);
    const bend = drops ? { x: middle.x + (lift < 20 ? 40 : 0), y: middle.y - lift } : middle;
    const [tail, tip] = [towards(start, bend, this.#size * 0.3), towards(end, bend, this.#size * 0.3)];
    const back = towards(tip, bend, Math.min(8, this.#size * 0.22));
    const wing = { x: (tip.y - back.y) * 0.7, y: (back.x - tip.x) * 0.7 };
    const head = `M${back.x + wing.x} ${back.y + wing.y}L${tip.x} ${tip.y}L${back.x - wing.x} ${back.y - wing.y}`;
    const d = `M${tail.x} ${tail.y}Q${bend.x} ${bend.y} ${tip.x} ${tip.y}${head}`;
    return svg("path", { d, class: drops ? "move drop" : "move" });
  }

  /** A cross on the edge between two cells. @param {Point} from @param {Point} to */
  #barrier(from, to) {
    const [x, y, arm] = [(from.x + to.x) / 2, (from.y + to.y) / 2, this.#size * 0.17];
    const d = `M${x - arm} ${y - arm}L${x + arm} ${y + arm}M${x + arm} ${y - arm}L${x - arm} ${y + arm}`;
    return svg("path", { d, class: "barrier" });
  }

  /** @param {number} layer */
  #numbers(layer) {
    const { rows, cols } = this.#maze;
    const { x, y } = this.#corner(0, layer);
    const every = this.#size >= 16 ? 1 : 2;
    const indices = (/** @type {number} */ count) => [...Array(count).keys()].filter((index) => index % every === 0);
    const along = (/** @type {number} */ index) => (index + 0.5) * this.#size;
    return [
      ...indices(rows).map((row) => svg("text", { x: x - 10, y: y + along(row), class: "index" }, String(row))),
      ...indices(cols).map((col) => svg("text", { x: x + along(col), y: y - 9, class: "index" }, String(col))),
    ];
  }

  /** A tag in the corner of each end, where it leaves room for the distance. @param {number} layer */
  #ends(layer) {
    const radius = Math.max(5.5, this.#size * 0.17);
    /** @type {(cell: number, letter: string, inset: number) => SVGElement} */
    const tag = (cell, letter, inset) => {
      const corner = this.#corner(cell, layer);
      const [x, y] = [corner.x + inset, corner.y + inset];
      const text = svg("text", { x, y, "font-size": radius * 1.45 }, letter);
      const outline = svg("rect", { ...corner, width: this.#size, height: this.#size, rx: 3 });
      return svg("g", { class: `end ${letter}` }, outline, svg("circle", { cx: x, cy: y, r: radius }), text);
    };
    return [
      ...(layer === 0 ? this.#maze.starts.map((cell) => tag(cell, "S", radius * 0.2)) : []),
      ...this.#maze.goals.map((cell) => tag(cell, "G", this.#size - radius * 0.3)),
    ];
  }

  #slot() {
    return { x: GUTTER + this.#maze.cols * this.#size + GAP, y: this.#top + this.#maze.rows * this.#size + GAP };
  }

  /** @param {number} cell @param {number} layer @returns {Point} */
  #corner(cell, layer) {
    const slot = this.#slot();
    return {
      x: (layer % this.#across) * slot.x + GUTTER + (cell % this.#maze.cols) * this.#size,
      y: Math.floor(layer / this.#across) * slot.y + this.#top + Math.floor(cell / this.#maze.cols) * this.#size,
    };
  }

  /** @param {SearchNode} node */
  #layer(node) {
    return this.#layered ? node.breaks : 0;
  }

  /** @param {SearchNode} node */
  #shape(node) {
    return this.#cells[this.#layer(node) * this.#maze.cells.length + node.cell];
  }

  /** @param {SearchNode} node @returns {Point} */
  #centre(node) {
    const { x, y } = this.#corner(node.cell, this.#layer(node));
    return { x: x + this.#size / 2, y: y + this.#size / 2 };
  }
}

/** @param {Point[]} points @param {string} look */
function polyline(points, look) {
  return svg("polyline", { points: points.map(({ x, y }) => `${x},${y}`).join(" "), class: look });
}

/** @param {Point} from @param {Point} to @param {number} length @returns {Point} */
function towards(from, to, length) {
  const share = length / Math.hypot(to.x - from.x, to.y - from.y);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}
