// What the chosen tool does to the maze.

import type { Pos } from "mazebreak";
import { byId } from "../dom.js";
import { work } from "../history.js";
import { FLOOR, isSame, painted, type Role, SOLID, type Tile, WALL } from "../maze.js";

type Tool = "floor" | "wall" | "hardWall" | "solid" | "mud" | Role | "pan";

const form = byId<HTMLFormElement>("brush");
const setting = (name: string): string => (form.elements.namedItem(name) as HTMLInputElement).value;

export const tool = (): Tool => setting("tool") as Tool;

function tile(): Tile | undefined {
  const tiles: Partial<Record<Tool, Tile>> = {
    floor: FLOOR,
    wall: WALL,
    solid: SOLID,
    hardWall: { ...WALL, hardness: Number(setting("hardness")) },
    mud: { ...FLOOR, cost: Number(setting("cost")) },
  };
  return tiles[tool()];
}

/** Does nothing unless the tool is a paint. */
export function paint(places: Pos[], gesture: unknown, isErasing = false): void {
  const paint = isErasing ? FLOOR : tile();
  if (paint) work.change(painted(work.maze, places, Number(setting("size")), paint), gesture);
}

/** Moves one of the starts or goals. */
export function moveEnd(role: Role, index: number, to: Pos, gesture?: unknown): void {
  const ends = work.maze[role];
  if (!isSame(ends[index], to)) work.change({ ...work.maze, [role]: ends.with(index, to) }, gesture);
}
