// Wires the playground's controls to the maze, and the maze to its answer.

import { byId, download } from "../dom.js";
import { work } from "../history.js";
import { notifyFailure } from "../notice.js";
import { share } from "../sharing.js";
import { currentTab } from "../tabs.js";
import { onLanguage, say } from "../text/language.js";
import type { View } from "../workers/search.js";
import { Board } from "./board.js";
import { bindGenerating, bindOpening, saveText } from "./files.js";
import { watchKeys } from "./keyboard.js";
import { present } from "./overlay.js";
import { showAnswer } from "./panel.js";
import { watchPointers } from "./pointer.js";
import { bindRules } from "./rules.js";
import { Searcher } from "./searcher.js";

export function startPlayground(): void {
  const board = new Board();
  watchPointers(board);
  watchKeys(board);
  bindRules();
  bindGenerating();
  bindOpening();
  bindButtons(board);
  followMaze(board);
}

function bindButtons(board: Board): void {
  const zoom = (factor: number) => () => {
    board.camera.zoom(factor);
    board.redraw();
  };
  const actions: Record<string, () => unknown> = {
    undo: () => work.undo(),
    redo: () => work.redo(),
    "save-text": saveText,
    "save-picture": async () => download("maze.png", await board.picture()),
    share,
    "zoom-in": zoom(1.5),
    "zoom-out": zoom(1 / 1.5),
    "zoom-fit": zoom(0),
  };
  for (const [id, action] of Object.entries(actions)) {
    byId(id).onclick = () => void Promise.resolve(action()).catch(notifyFailure);
  }
  for (const button of document.querySelectorAll("dialog .cancel")) {
    button.addEventListener("click", () => button.closest("dialog")?.close());
  }
  addEventListener("keydown", (event) => {
    const isInCharge = currentTab() === "playground" && !document.querySelector("dialog[open]");
    if (!isInCharge || !(event.ctrlKey || event.metaKey) || !["KeyZ", "KeyY"].includes(event.code)) return;
    event.preventDefault();
    actions[event.code === "KeyY" || event.shiftKey ? "redo" : "undo"]();
  });
}

function followMaze(board: Board): void {
  const [views, panel] = [byId<HTMLFormElement>("views"), byId("answer")];
  let drawn = work.maze;
  const fitsBoard = ({ rows, cols } = drawn) => rows === work.maze.rows && cols === work.maze.cols;
  const searcher = new Searcher((answer, maze, isLatest) => {
    if (fitsBoard(maze)) showAnswer(present(answer, maze, say()), board);
    panel.ariaBusy = String(!isLatest);
  }, notifyFailure);

  function update(): void {
    // The last answer stays until the next arrives, so that it does not flicker.
    if (!fitsBoard()) board.overlay = {};
    drawn = work.maze;
    byId("playground").style.setProperty("--tallness", `${drawn.rows / drawn.cols + 0.1}`);
    byId<HTMLButtonElement>("undo").disabled = !work.canUndo;
    byId<HTMLButtonElement>("redo").disabled = !work.canRedo;
    panel.ariaBusy = "true";
    board.redraw();
    void searcher.ask(work.maze, new FormData(views).get("view") as View);
  }
  views.onchange = update;
  work.onChange(update);
  onLanguage(update);
  update();
}
