// Keeps the maze between visits, and carries it in the address when it is shared.

import { decode, encode } from "./address.js";
import { work } from "./history.js";
import type { Maze } from "./maze.js";
import { notify } from "./notice.js";
import { keep, recall } from "./storage.js";

/** Chromium refuses an address of more than twice this. */
const MOST_LETTERS = 1_000_000;

/** The maze that the address holds. Until it is edited, it does not replace the visitor's own in storage. */
let addressed: Maze | undefined;

/** The fields are after the `#`, which is never sent to a server. */
export const field = (name: "tab" | "maze"): string | null => new URLSearchParams(location.hash.slice(1)).get(name);

export function setField(name: "tab" | "maze", value: string | null): void {
  if (field(name) === value) return;
  const fields = new URLSearchParams(location.hash.slice(1));
  if (value === null) fields.delete(name);
  else fields.set(name, value);
  history.replaceState(null, "", `#${fields}`);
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

async function openAddress(): Promise<void> {
  const text = field("maze");
  if (text === null) return;
  addressed = await decode(text);
  if (addressed) work.change(addressed);
  else notify((words) => words.damagedAddress, [], true);
}

/** Restores the last visit's maze, and opens the address's over it, so that undo brings the first back. */
export async function restore(): Promise<void> {
  const kept = await decode(recall("maze") ?? "");
  if (kept) work.reset(kept);
  await openAddress();
  addEventListener("hashchange", openAddress);

  let isSaving = false;
  work.onChange(async () => {
    if (work.maze === addressed) return;
    setField("maze", null);
    if (isSaving) return;
    isSaving = true;
    for (let saved: Maze | undefined; saved !== work.maze && work.maze !== addressed; ) {
      saved = work.maze;
      keep("maze", await encode(saved));
    }
    isSaving = false;
  });
}
