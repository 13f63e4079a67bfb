// Drawing and zooming by keyboard, with each cell named for a screen reader.

import type { Pos } from "mazebreak";
import { byId } from "../dom.js";
import { work } from "../history.js";
import { contains, isSame, tileAt } from "../maze.js";
import { say } from "../text/language.js";
import type { Board } from "./board.js";
import { moveEnd, paint, tool } from "./brush.js";

const ARROWS: Record<string, Pos | undefined> = {
  ArrowUp: { row: -1, col: 0 },
  ArrowDown: { row: 1, col: 0 },
  ArrowLeft: { row: 0, col: -1 },
  ArrowRight: { row: 0, col: 1 },
};
const ZOOMS: Record<string, number | undefined> = { "+": 1.5, "=": 1.5, "-": 1 / 1.5, "0": 0 };

function describe(at: Pos): string {
  const [words, { maze }] = [say(), work];
  const { hardness, cost } = tileAt(maze, at);
  const parts = [
    maze.starts.some((end) => isSame(end, at)) && words.start,
    maze.goals.some((end) => isSame(end, at)) && words.goal,
    cost === null ? words.solid : hardness ? words.wall : words.floor,
    hardness > 1 && `${words.hardness} ${hardness}`,
    cost !== null && cost !== 1 && `${words.cost} ${cost}`,
  ];
  return words.cell(at.row, at.col, parts.filter(Boolean).join(", "));
}

export function watchKeys(board: Board): void {
  /** All that is drawn while Shift is held is undone together. */
  let stroke = {};

  function announce(): void {
    const { cursor } = board;
    byId("cursor").textContent = cursor && contains(work.maze, cursor) ? describe(cursor) : "";
  }

  board.canvas.onkeydown = (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [{ maze }, chosen] = [work, tool()];
    const [arrow, zoom] = [ARROWS[event.key], ZOOMS[event.key]];
    let at = board.cursor && contains(maze, board.cursor) ? board.cursor : maze.starts[0];
    if (!event.shiftKey || event.key === "Shift") stroke = {};
    if (arrow) {
      const next = { row: at.row + arrow.row, col: at.col + arrow.col };
      if (event.shiftKey) paint([at, next], stroke);
      if (contains(maze, next)) at = next;
    } else if (event.key === " " || event.key === "Enter") {
      if (chosen === "starts" || chosen === "goals") moveEnd(chosen, 0, at);
      else paint([at], {});
      // The key's place counts, not its letter, so that a Korean layout works too.
    } else if (event.code === "KeyS" || event.code === "KeyG") {
      moveEnd(event.code === "KeyS" ? "starts" : "goals", 0, at);
    } else if (zoom !== undefined) {
      board.camera.zoom(zoom);
    } else {
      return;
    }
    event.preventDefault();
    board.cursor = at;
    board.camera.reveal(at);
    board.redraw();
    announce();
  };

  work.onChange(announce);
  board.canvas.onfocus = board.canvas.onblur = () => board.redraw();
}
