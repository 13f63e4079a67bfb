// Draws a search's distance array, with one copy of the maze for each layer.

import { html, svg } from "./dom.js";
import { arc, arrow, cellShape, cross, endTag, polyline } from "./marks.js";
import { counted } from "./narration.js";
import { addedBy, isLayered, nodeInHand } from "./replay.js";
import { rulers } from "./rulers.js";

/** @type {Record<string, string>} */
const KINDS = { ".": "open", "#": "wall", X: "solid" };

export class Board {
  #maze;
  #layered;
  #geometry;
  #view;
  /** Layer by layer. @type {ReturnType<typeof cellShape>[]} */
  #cells = [];
  #under = svg("g");
  #over = svg("g");

  /**
   * Draws into `view`, which scrolls.
   * @param {HTMLElement} view @param {Geometry} geometry @param {Trace} trace @param {Words} words
   */
  constructor(view, geometry, trace, words) {
    const { maze, size, extent } = geometry;
    this.#maze = maze;
    this.#layered = isLayered(maze, trace);
    this.#geometry = geometry;
    this.#view = view;

    const [squares, labels, ends] = [svg("g"), svg("g", { "font-size": Math.min(size * 0.34 + 4, 18) }), svg("g")];
    const drawing = svg("svg", { ...extent, class: "marks" }, squares, this.#under, labels, this.#over, ends);
    const sheet = html("div", { class: "sheet", "aria-hidden": "true" }, drawing);
    for (let layer = 0; layer < geometry.layers; layer++) {
      for (let cell = 0; cell < maze.cells.length; cell++) {
        const shape = cellShape(geometry.corner(cell, layer), size);
        shape.label.setAttribute("data-at", `${layer}:${Math.floor(cell / maze.cols)},${cell % maze.cols}`);
        this.#cells.push(shape);
        squares.append(shape.square);
        labels.append(shape.label);
      }
      ends.append(...maze.goals.map((cell) => endTag("G", geometry.corner(cell, layer), size)));
      const caption = this.#layered ? words.layer(layer) : words.allLayers;
      sheet.append(rulers(geometry, layer, maze.budget > 0 ? caption : null));
    }
    ends.append(...maze.starts.map((cell) => endTag("S", geometry.corner(cell, 0), size)));
    view.append(sheet);
    view.addEventListener("scroll", () => view.classList.toggle("scrolled", view.scrollLeft + view.scrollTop > 0));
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
  }

  /** Scrolls a board that is larger than its view to where the search is. @param {Moment} moment */
  follow({ trace, trail, seen }) {
    const node = trail.at(-1) ?? trace.nodes[seen[seen.length - 1]];
    if (!node) return;
    const [view, { size, inset }, { x, y }] = [this.#view, this.#geometry, this.#centre(node)];
    // It keeps still while the cell and its neighbours are in view, and clear of the labels.
    /** @type {(at: number, from: number, labels: number, length: number) => number} */
    const scrolled = (at, from, labels, length) =>
      at - 1.5 * size >= from + labels && at + 1.5 * size <= from + length ? from : at - (labels + length) / 2;
    view.scrollTo(
      scrolled(x, view.scrollLeft, inset.x, view.clientWidth),
      scrolled(y, view.scrollTop, inset.y, view.clientHeight),
    );
  }

  /** What the step does to the node in hand. @param {Moment} moment @param {SearchNode} node */
  #action({ trace, step, lost }, node) {
    const from = this.#centre(node);
    const on = (/** @type {number} */ cell) => this.#centre({ ...node, cell });
    const moves = addedBy(step).map((id) => this.#move(node, trace.nodes[id]));
    const refused =
      step.kind === "expand" ? step.refused.map((cell) => cross(from, on(cell), this.#geometry.size)) : [];
    if (lost.length > 0) this.#under.append(polyline([from, ...lost.map(on)], "lost", 4));
    return [this.#shape(node).frame(), ...moves, ...refused];
  }

  /** A line within each layer, and an arc for each drop. @param {SearchNode[]} trail @param {boolean} final */
  #trail(trail, final) {
    return trail.flatMap((node, index) => {
      const before = trail[index - 1];
      if (before && this.#layer(before) === this.#layer(node)) return [];
      const run = trail.filter((other) => this.#layer(other) === this.#layer(node));
      const points = run.map((other) => this.#centre(other));
      const line = polyline(points, final ? "trail final" : "trail", this.#geometry.size * 0.3);
      return before && final ? [line, this.#move(before, node)] : [line];
    });
  }

  /** @param {SearchNode} from @param {SearchNode} to */
  #move(from, to) {
    const mark = this.#layer(from) === this.#layer(to) ? arrow : arc;
    return mark(this.#centre(from), this.#centre(to), this.#geometry.size);
  }

  /** @param {SearchNode} node */
  #layer(node) {
    return this.#layered ? node.breaks : 0;
  }

  /** @param {SearchNode} node */
  #shape(node) {
    return this.#cells[this.#layer(node) * this.#maze.cells.length + node.cell];
  }

  /** @param {SearchNode} node */
  #centre(node) {
    return this.#geometry.centre(node.cell, this.#layer(node));
  }
}
