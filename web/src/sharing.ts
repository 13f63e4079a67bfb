// Keeps the visitor's maze between visits, and carries a maze in the address when it is shared.

import { decode, encode } from "./address.js";
import { field, setField } from "./fields.js";
import { work } from "./history.js";
import type { Maze } from "./maze.js";
import { notify } from "./notice.js";
import { keep, recall } from "./storage.js";

/** Chromium refuses an address of more than twice this. */
const MOST_LETTERS = 1_000_000;

/** The mazes that the visitor has only looked at, with their text in the address. These are not stored. */
const borrowed = new WeakMap<Maze, string | null>();
let own = work.maze;
let isSaving = false;

/** Shows a maze, which does not replace the visitor's own in storage until it is edited. */
export function borrow(maze: Maze, text: string | null = null): void {
  borrowed.set(maze, text);
  work.change(maze);
}

export async function share(): Promise<void> {
  const text = await encode(work.maze);
  if (text.length > MOST_LETTERS) return notify((words) => words.tooLargeToShare, [], true);
  setField("maze", text);
  try {
    await navigator.clipboard.writeText(location.href);
    notify((words) => words.shared);
  } catch {
    notify((words) => words.sharedUncopied);
  }
}

async function followAddress(): Promise<void> {
  const text = field("maze");
  if (text === (borrowed.get(work.maze) ?? null)) return;
  if (text === null) return work.change(own);
  const maze = await decode(text);
  if (maze) borrow(maze, text);
  else notify((words) => words.damagedAddress, [], true);
}

async function followMaze(): Promise<void> {
  setField("maze", borrowed.get(work.maze) ?? null);
  if (borrowed.has(work.maze)) return;
  own = work.maze;
  if (isSaving) return;
  isSaving = true;
  for (let saved: Maze | undefined; saved !== own; ) {
    saved = own;
    keep("maze", await encode(saved));
  }
  isSaving = false;
}

/** Restores the last visit's maze, and opens the address's over it, so that undo brings the first back. */
export async function restore(): Promise<void> {
  own = (await decode(recall("maze") ?? "")) ?? own;
  work.reset(own);
  work.onChange(followMaze);
  addEventListener("hashchange", followAddress);
  await followAddress();
}
