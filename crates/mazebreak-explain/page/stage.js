// A lesson's searches, side by side and no taller than the screen, so that a step is seen with its sentence.

import { arrange } from "./arrangement.js";
import { byId } from "./dom.js";
import { Panel } from "./panel.js";
import { isLayered, momentOf } from "./replay.js";

/** The space kept clear above and below the searches. */
const MARGIN = 8;
/** On a screen too short even for this much board, the sentence wins. */
const LEAST_BOARD = 120;

export class Stage {
  #element = byId("panels");
  #lesson;
  #panels;
  #width;

  /** @param {Lesson} lesson @param {Words} words */
  constructor(lesson, words) {
    const { maze, traces } = lesson;
    const element = this.#element;
    this.#lesson = lesson;
    this.#panels = traces.map((trace) => new Panel(maze, trace, words));
    // Measuring shortens the page for a moment, which would move it.
    const scrolled = scrollY;
    element.removeAttribute("style");
    element.replaceChildren(...this.#panels.map((panel) => panel.element));
    this.#width = element.clientWidth;

    const { view, element: panel } = this.#panels[0];
    const [tallest, above] = [this.#boardRoom(), element.offsetTop];
    const heights = [tallest - above - byId("legend").offsetHeight, tallest - above, tallest];
    const layers = traces.map((trace) => (isLayered(maze, trace) ? maze.budget + 1 : 1));
    const boards = arrange(maze, layers, view.clientWidth - 1, heights);
    const edges = panel.offsetWidth - view.clientWidth;
    element.style.gridTemplateColumns = boards.map(({ width }) => `minmax(0, ${width + edges}fr)`).join(" ");
    for (const [side, { geometry }] of boards.entries()) this.#panels[side].addBoard(geometry);
    scrollTo(0, scrolled);
  }

  /** Whether it was laid out for another width. */
  get isStale() {
    return this.#element.clientWidth !== this.#width;
  }

  /** @param {number} frame @param {Voice} voice @param {boolean} reveal Whether to scroll the page to it. */
  show(frame, voice, reveal) {
    const wasInSight = this.#distanceFromSight() === 0;
    const moments = this.#panels.map((_, side) => momentOf(this.#lesson, side, frame));
    for (const [side, panel] of this.#panels.entries()) panel.show(moments[side], voice);
    // A long sentence takes its room from the boards.
    this.#element.style.setProperty("--board-height", `${this.#boardRoom()}px`);
    for (const [side, panel] of this.#panels.entries()) panel.board?.follow(moments[side]);
    // Not `scrollIntoView`, which would also scroll a page that holds this one in a frame.
    if (reveal || wasInSight) scrollBy(0, this.#distanceFromSight());
  }

  /** The height that the screen has left for the boards. */
  #boardRoom() {
    const rest = this.#element.offsetHeight - Math.max(...this.#panels.map(({ view }) => view.offsetHeight));
    return Math.max(LEAST_BOARD, floorLine() - 2 * MARGIN - rest);
  }

  /** How far the page must scroll to show all of it, or else its foot. */
  #distanceFromSight() {
    const { top, bottom } = this.#element.getBoundingClientRect();
    const [past, short] = [bottom + MARGIN - floorLine(), top - MARGIN];
    return Math.trunc(past > 0 ? past : Math.max(past, Math.min(short, 0)));
  }
}

/** Where the controls begin to cover the page. */
function floorLine() {
  return innerHeight - byId("controls").offsetHeight;
}
