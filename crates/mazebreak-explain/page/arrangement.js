// Chooses the size of a cell, how the layers wrap, and how two searches share the width.

import { fittingCell, Geometry } from "./geometry.js";

const LARGEST_CELL = 56;
/** The smallest cell in which a distance is easy to read, and the smallest in which it can be read. */
const EASY_CELL = 18;
const LEAST_CELL = 15;
/** The narrowest that a board's panel may become to make room for the other's layers. */
const LEAST_WIDTH = 340;

/**
 * A width and a geometry for each board. Boards that cannot be shown whole and legible are left to scroll.
 * @param {Maze} maze
 * @param {number[]} layers How many each board has. Only the first can have several.
 * @param {number} width Of each board, when they share alike.
 * @param {number[]} heights From the one that leaves most else in sight, to the greatest.
 */
export function arrange(maze, layers, width, heights) {
  const even = layers.map(() => width);
  const narrow = Math.min(width, Math.max(LEAST_WIDTH, (2 * width) / (layers[0] + 1)));
  const splits = layers.length > 1 ? [even, [2 * width - narrow, narrow]] : [even];
  const wraps = Array.from({ length: layers[0] }, (_, fewer) => layers[0] - fewer);
  const acrossOf = (/** @type {number} */ side, /** @type {number} */ across) => Math.min(layers[side], across);

  /** @param {number[]} widths @param {number} across @param {number} height */
  const plan = (widths, across, height) => {
    const sizes = widths.map((width, side) =>
      fittingCell(maze, layers[side], acrossOf(side, across), { width, height }),
    );
    return { widths, across, size: Math.min(LARGEST_CELL, ...sizes) };
  };
  const bests = heights.map((height) =>
    splits
      .flatMap((widths) => wraps.map((across) => plan(widths, across, height)))
      .reduce((best, next) => (next.size > best.size ? next : best)),
  );
  const largest = bests[bests.length - 1];
  const fitsAcross = wraps.find((across) => plan(even, across, Infinity).size >= EASY_CELL) ?? 1;
  const { widths, across, size } =
    largest.size < LEAST_CELL
      ? { widths: even, across: fitsAcross, size: EASY_CELL }
      : (bests.find(({ size }) => size >= Math.max(EASY_CELL, largest.size / 2)) ?? largest);
  return widths.map((width, side) => ({
    width,
    geometry: new Geometry(maze, layers[side], acrossOf(side, across), size),
  }));
}
