// Reads, writes and generates mazes, and writes lessons. A maze crosses to Rust as JSON beside its cells.

import { expose } from "comlink";
import type { Maze } from "../maze.js";
import type { Language } from "../text/language.js";
import init, * as rust from "../wasm/mazes.js";

const parts = ({ cells, ...rest }: Maze): [string, Uint8Array] => [JSON.stringify(rest), cells];
const bytesOf = async (file: Blob) => new Uint8Array(await file.arrayBuffer());

/** `remarks` say how a file was read. */
function opened({ json, cells, remarks }: rust.Opened): { maze: Maze; remarks: string[] } {
  return { maze: { ...JSON.parse(json), cells }, remarks };
}

const mazes = {
  /** `image` is a ROS map's. `budget` applies if nothing else gives one, and is any if it is absent. */
  async read(file: Blob, image: Blob | undefined, options: string, budget?: number) {
    await init();
    return opened(rust.read(await bytesOf(file), image && (await bytesOf(image)), options, budget));
  },

  async generate(family: string, rows: number, cols: number, seed: number): Promise<Maze> {
    await init();
    return opened(rust.generate(family, rows, cols, seed)).maze;
  },

  async text(maze: Maze): Promise<string> {
    await init();
    return rust.text(...parts(maze));
  },

  /** Gives undefined if the maze is too large. */
  async lesson(maze: Maze, language: Language): Promise<{ html: string; isSimplified: boolean } | undefined> {
    await init();
    return JSON.parse(rust.lesson(...parts(maze), language === "ko")) ?? undefined;
  },
};

export type Mazes = typeof mazes;
expose(mazes);
