// Shows an answer: its words beside the board, and its marks on it.

import { byId, fill, make } from "../dom.js";
import type { Board } from "./board.js";
import type { Presentation } from "./overlay.js";

export function showAnswer({ title, about, overlay, table }: Presentation, board: Board): void {
  byId("answer").textContent = title;
  byId("answer-about").textContent = about;

  const rows = (table?.rows ?? []).map(({ cells: [first, ...rest] }, index) => {
    const button = make("button", { type: "button" }, first);
    const cells = [button, ...rest].map((cell) => make("td", {}, cell));
    return make("tr", { onclick: () => pick(index, true) }, ...cells);
  });
  const head = make("tr", {}, ...(table?.columns ?? []).map((column) => make("th", { scope: "col" }, column)));
  fill(byId("answer-table"), make("thead", {}, head), make("tbody", {}, ...rows)).hidden = rows.length === 0;

  function pick(picked: number, isAsked: boolean): void {
    rows.forEach((row, index) => {
      row.querySelector("button")?.setAttribute("aria-pressed", String(index === picked));
    });
    board.overlay = { ...overlay, ...table?.rows[picked]?.marks };
    if (isAsked && board.overlay.ringed) board.camera.reveal(board.overlay.ringed);
    board.redraw();
  }
  // The best of a ranking is its first row, and of a trade-off its last.
  pick(table?.rows[0]?.marks.route ? rows.length - 1 : 0, false);
}
