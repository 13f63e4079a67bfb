// One search: its name and answer, its board, its queue or stack, and what it is doing.

import { Board, cellShape, cellSize, EASY_CELL, layerCount } from "./board.js";
import { html, svg } from "./dom.js";
import { counted, lengthText, narrate, placeText } from "./narration.js";
import { addedBy, isLayered } from "./replay.js";

/** A panel's padding and border, and the gap between two. They match page.css. */
const PANEL_EDGES = 26;
const PANEL_GAP = 12;
const LEAST_PANEL = 320;
const LEAST_CELL = 16;
const ENTRY_WIDTH = 56;

/**
 * Panels for a lesson's searches: side by side where their numbers stay readable, else one under another.
 * @param {Lesson} lesson @param {number} width @param {Words} words
 */
export function layOut({ maze, traces }, width, words) {
  const layers = traces.map((trace) => layerCount(maze, trace));
  const total = layers.reduce((sum, count) => sum + count);
  const room = width - PANEL_GAP * (traces.length - 1);
  const sizeIn = (/** @type {number[]} */ widths) =>
    Math.min(...widths.map((each, side) => cellSize(maze, layers[side], each - PANEL_EDGES)));
  const even = traces.map(() => room / traces.length);
  const narrow = Math.max(LEAST_PANEL, room / total);
  const uneven = traces.map((_, side) => (side === 0 ? room - narrow : narrow));
  const beside = sizeIn(even) >= sizeIn(uneven) ? even : uneven;
  const fitsBeside = traces.length > 1 && beside[0] >= LEAST_PANEL && sizeIn(beside) >= EASY_CELL;
  const widths = fitsBeside ? beside : traces.map(() => width);

  // Layers wrap rather than shrink past reading, and a single layer that is still too wide scrolls.
  const sizes = [...Array(layers[0]).keys()].map((fewer) => cellSize(maze, layers[0] - fewer, width - PANEL_EDGES));
  const wrapped = sizes.find((size) => size >= EASY_CELL) ?? Math.max(LEAST_CELL, ...sizes);
  const size = fitsBeside ? sizeIn(beside) : wrapped;
  return traces.map((trace, side) => new Panel(maze, trace, size, Math.floor(widths[side]), words));
}

export class Panel {
  #board;
  #room;
  #answer = html("p", { class: "answer" });
  #entries = html("ol", { class: "entries" });
  #sentence = html("p", { class: "sentence", "aria-live": "polite" });

  /** @param {Maze} maze @param {Trace} trace @param {number} size @param {number} width @param {Words} words */
  constructor(maze, trace, size, width, words) {
    this.#room = Math.max(3, Math.floor((width - PANEL_EDGES) / ENTRY_WIDTH));
    this.#board = new Board(maze, trace, size, width - PANEL_EDGES, words);
    const name = words.methods[isLayered(maze, trace) ? "layers" : trace.method];
    this.element = html(
      "section",
      { class: "panel", style: `width: ${width}px` },
      html("div", { class: "heading" }, html("h2", {}, name), this.#answer),
      html("div", { class: "board" }, this.#board.element),
      html("h3", {}, trace.method === "depth" ? words.stack : words.queue),
      this.#entries,
      this.#sentence,
    );
  }

  /** @param {Moment} moment @param {Voice} voice */
  show(moment, voice) {
    this.#board.show(moment, voice);
    this.#entries.replaceChildren(...waitingEntries(moment, this.#room, voice));
    this.#sentence.textContent = narrate(moment, voice).join(" ");
    this.#sentence.classList.toggle("fatal", moment.lost.length > 0);

    const end = moment.trail.at(-1);
    const breaks = end && moment.maze.budget > 0 ? `, ${voice.words.spent(end.breaks)}` : "";
    const answer = end ? lengthText(end.distance, voice) + breaks : voice.words.noRoute;
    this.#answer.textContent = moment.finished ? answer : "";
    this.#answer.classList.toggle("wrong", (end?.distance ?? null) !== moment.best);
  }
}

/**
 * Both ends of the queue or the stack, with a count of what there is no room for between them.
 * @param {Moment} moment @param {number} room @param {Voice} voice
 */
function waitingEntries({ maze, trace, step, waiting, idle }, room, voice) {
  if (waiting.length === 0) return [html("li", { class: "gap" }, voice.words.empty)];
  const entry = (/** @type {number} */ id) => {
    const node = trace.nodes[id];
    return html(
      "li",
      { class: addedBy(step).includes(id) && !idle ? "entry fresh" : "entry" },
      html("b", {}, String(counted(node.distance, voice))),
      html("span", {}, placeText(maze, node.cell)),
      ...(maze.budget > 0 ? [html("span", {}, voice.words.spent(node.breaks))] : []),
    );
  };
  if (waiting.length <= room) return waiting.map(entry);
  const back = Math.ceil((room - 1) / 2);
  const gap = html("li", { class: "gap" }, `+${waiting.length - room + 1}`);
  return [...waiting.slice(0, room - 1 - back).map(entry), gap, ...waiting.slice(-back).map(entry)];
}

/** What each look of a cell means, for those that a lesson can show. @param {Maze} maze @param {Words} words */
export function legendEntries(maze, words) {
  /** @type {(look: string, label: string, mark?: "frame" | "ring" | "notch") => HTMLElement} */
  const entry = (look, label, mark) => {
    const shape = cellShape({ x: 1, y: 1 }, 18);
    shape.square.setAttribute("class", look);
    const key = svg("svg", { width: 20, height: 20 }, shape.square, ...(mark ? [shape[mark]()] : []));
    return html("li", { class: "board" }, key, label);
  };
  const { legend } = words;
  return [
    entry("done", legend.current, "frame"),
    entry("waiting", legend.waiting, "ring"),
    entry("done", legend.done),
    entry("wall", legend.wall),
    ...(maze.cells.includes("X") ? [entry("solid", legend.solid)] : []),
    ...(maze.budget > 0 ? [entry("broken", legend.broken), entry("done", legend.spent, "notch")] : []),
    html("li", {}, legend.ends),
  ];
}
