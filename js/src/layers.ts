// The arrays that a grid is built from.

import { checkMask, numbers } from "./arrays.js";
import { check, checkKeys, wholeBetween } from "./checks.js";
import { checkLoaded } from "./init.js";
import { Cells } from "./wasm/mazebreak_wasm.js";

/** For each cell, row by row, 0 or 1, or false or true. A Uint8Array is the fastest. */
export type Mask = ArrayLike<number> | ArrayLike<boolean>;

/** What a grid is built from. Each array has a value for each cell, row by row, and is copied. */
export interface GridInit {
  rows: number;
  cols: number;
  /** True is a wall, which a break gets through. Without this or `passable`, there are no walls. */
  walls?: Mask;
  /** The opposite of `walls`. Give only one of them. */
  passable?: Mask;
  /** True is never entered, whatever the first mask says. */
  solid?: Mask;
  /** The cost of entering each cell, not negative. Infinity makes it solid, and a solid cell may have NaN. */
  costs?: ArrayLike<number>;
  /** The breaks that each wall takes, from 1 to 255. It is ignored where there is no wall. */
  hardness?: ArrayLike<number>;
}

const KEYS = ["rows", "cols", "walls", "passable", "solid", "costs", "hardness"];
const SIDE = wholeBetween(1, 2 ** 20);
/** WebAssembly counts in 32 bits, and the searches add a rim to a grid. */
const MAX_CELLS = 2 ** 30;

/** @internal */
export function build(layers: GridInit): Cells {
  checkLoaded();
  checkKeys("Grid's argument", layers, KEYS);
  const { rows, cols, walls, passable, solid, costs, hardness } = layers;
  const count = check("rows", rows, SIDE) * check("cols", cols, SIDE);
  if (count > MAX_CELLS) {
    throw new RangeError(`${rows} rows by ${cols} columns are too many cells: use at most ${MAX_CELLS} in all`);
  }
  for (const [name, mask] of Object.entries({ walls, passable, solid })) {
    if (mask !== undefined) checkMask(name, mask, count);
  }
  for (const [name, values] of Object.entries({ costs, hardness })) {
    if (values !== undefined) numbers(name, values, count);
  }
  if (walls && passable) throw new TypeError("walls and passable are opposites: give only one of them");
  if (hardness && !walls && !passable) throw new TypeError("hardness needs a mask: give walls or passable too");
  return new Cells(rows, cols, walls ?? passable, passable !== undefined, solid, costs, hardness);
}
