// A maze as text for an address. People keep links, so every release must go on reading every version.
//
// Version 1 is "1." and then base64url of a zlib stream, whose checksum shows damage. The stream holds the maze
// without its cells as a line of JSON, and then the cells.

import type { Pos } from "mazebreak";
import { contains, type Maze, MOST_SIDE, MOST_TILES } from "./maze.js";

const VERSION = "1.";
const NEWLINE = 10;
const MOST_BYTES = 2 * MOST_SIDE ** 2;

export async function encode({ cells, ...rest }: Maze): Promise<string> {
  const stream = new Blob([JSON.stringify(rest), "\n", cells.slice()]).stream();
  const bytes = await gather(stream.pipeThrough(new CompressionStream("deflate")));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return VERSION + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Gives undefined if the text is damaged in any way. */
export async function decode(text: string): Promise<Maze | undefined> {
  if (!text.startsWith(VERSION)) return undefined;
  try {
    const base64 = text.slice(VERSION.length).replaceAll("-", "+").replaceAll("_", "/");
    const stream = new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]).stream();
    const bytes = await gather(stream.pipeThrough(new DecompressionStream("deflate")));
    const end = bytes.indexOf(NEWLINE);
    const maze = { ...JSON.parse(new TextDecoder().decode(bytes.subarray(0, end))), cells: bytes.slice(end + 1) };
    return isSound(maze) ? maze : undefined;
  } catch {
    return undefined;
  }
}

/** A short address can unpack to gigabytes, so this gives up past the size of the largest maze. */
async function gather(stream: ReadableStream<Uint8Array>): Promise<Uint8Array> {
  let size = 0;
  const meter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      if (size > MOST_BYTES) throw new RangeError("the maze is too large");
      output.enqueue(chunk);
    },
  });
  return new Uint8Array(await new Response(stream.pipeThrough(meter)).arrayBuffer());
}

/** The value may be any JSON, so this may also throw. */
function isSound(maze: Maze): boolean {
  const { rows, cols, palette, cells, starts, goals, rules } = maze;
  const isEnd = (at: Pos) => isWhole(at.row, 0) && isWhole(at.col, 0) && contains(maze, at);
  return (
    [rows, cols].every((side) => isWhole(side, 1, MOST_SIDE)) &&
    palette.length <= MOST_TILES &&
    palette.every(({ hardness, cost }) => isWhole(hardness, 0, 255) && (cost === null || isBetween(cost, 0))) &&
    cells.length === rows * cols &&
    cells.every((cell) => cell < palette.length) &&
    [starts, goals].every((ends) => ends.length > 0 && ends.every(isEnd)) &&
    (rules.breaks === null || isWhole(rules.breaks, 0)) &&
    (rules.breakDepth === null || isWhole(rules.breakDepth, 1, 255)) &&
    [4, 8].includes(rules.moves) &&
    ["avoid", "cut", "squeeze"].includes(rules.corners) &&
    isBetween(rules.diagonalCost, 1, 2) &&
    ["cost", "breaks"].includes(rules.minimize) &&
    typeof maze.countsCells === "boolean"
  );
}

function isBetween(value: number, least: number, most = Number.MAX_SAFE_INTEGER): boolean {
  return typeof value === "number" && value >= least && value <= most;
}

function isWhole(value: number, least: number, most?: number): boolean {
  return Number.isInteger(value) && isBetween(value, least, most);
}
