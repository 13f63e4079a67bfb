// One search: its name and answer, its board, its queue or stack, and what it is doing.

import { Board } from "./board.js";
import { html } from "./dom.js";
import { counted, lengthText, narrate, placeText } from "./narration.js";
import { addedBy, isLayered } from "./replay.js";

export class Panel {
  view = html("div", { class: "board" });
  /** @type {Board | undefined} */
  board;
  #trace;
  #words;
  /** How many entries fit in a row. */
  #room = 0;
  #answer = html("p", { class: "answer" });
  #entries = html("ol", { class: "entries" });
  #sentence = html("p", { class: "sentence", "aria-live": "polite" });

  /**
   * It has no board yet, so that the room for one can be measured.
   * @param {Maze} maze @param {Trace} trace @param {Words} words
   */
  constructor(maze, trace, words) {
    this.#trace = trace;
    this.#words = words;
    const name = words.methods[isLayered(maze, trace) ? "layers" : trace.method];
    this.element = html(
      "section",
      { class: "panel" },
      html("div", { class: "heading" }, html("h2", {}, name), this.#answer),
      this.view,
      html("div", {}, html("h3", {}, trace.method === "depth" ? words.stack : words.queue), this.#entries),
      this.#sentence,
    );
  }

  /** The panel must have its final width. @param {Geometry} geometry */
  addBoard(geometry) {
    this.#room = Math.max(3, getComputedStyle(this.#entries).gridTemplateColumns.split(" ").length);
    this.board = new Board(this.view, geometry, this.#trace, this.#words);
  }

  /** @param {Moment} moment @param {Voice} voice */
  show(moment, voice) {
    this.board?.show(moment, voice);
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
  if (waiting.length === 0) return [html("li", { class: "empty" }, voice.words.empty)];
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
