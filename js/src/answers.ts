// What searches return. The WebAssembly module makes each with the function below it.

import type { Pos } from "./positions.js";

/** A way from a start to a goal. */
export interface Route {
  /** The number of moves: one fewer than the cells. */
  steps: number;
  /** The sum of the costs of the moves and the breaks. */
  cost: number;
  /** How much of the budget it spends. */
  breaks: number;
  /** Every cell in order, both ends included, as row, col, row, col and so on. */
  path: Int32Array;
  /** The walls that it enters, in order, as row, col, row, col and so on. */
  broken: Int32Array;
}

export function route(path: Int32Array, broken: Int32Array, cost: number, breaks: number): Route {
  return { steps: path.length / 2 - 1, cost, breaks, path, broken };
}

/** What stands in the way of a route. */
export interface NoRoute {
  /** The best route on the least budget that has one, or null if no budget has. */
  needed: Route | null;
  /** The best route to a cell as near to a goal as `nearest`, or null if every start is solid. */
  partial: Route | null;
  /** The cell reached that is nearest to a goal by rows plus columns, and of those the first. */
  nearest: Pos | null;
}

export function noRoute(needed?: Route, partial?: Route, row?: number, col?: number): NoRoute {
  const nearest = row === undefined || col === undefined ? null : { row, col };
  return { needed: needed ?? null, partial: partial ?? null, nearest };
}

/** Every wall that is worth breaking by itself, best first. */
export interface Shortcuts {
  /** The cost of the best route without a break, or null if there is none. */
  base: number | null;
  /** Row, col, row, col and so on, by cost and then by position. */
  walls: Int32Array;
  /** For each wall, the cost of the best route whose one break begins there. */
  costs: Float64Array;
  /** For each wall, the run of walls that its break gets through. */
  broken: Int32Array[];
}

export function shortcuts(
  base: number | undefined,
  walls: Int32Array,
  costs: Float64Array,
  broken: Int32Array[],
): Shortcuts {
  return { base: base ?? null, walls, costs, broken };
}

/** Every open cell that the best route cannot do without. */
export interface Chokepoints {
  /** The cost of the best route without a break, or null if there is none. */
  base: number | null;
  /** Row, col, row, col and so on, the dearest first and then by position. */
  cells: Int32Array;
  /** For each cell, the cost of the best route if it were solid, or Infinity if none would be left. */
  costs: Float64Array;
}

export function chokepoints(base: number | undefined, cells: Int32Array, costs: Float64Array): Chokepoints {
  return { base: base ?? null, cells, costs };
}

/** The cells that can be reached. */
export interface Reach {
  /** Row, col, row, col and so on, in row order. */
  cells: Int32Array;
  /** The least cost of each. */
  costs: Float64Array;
}

export function reach(cells: Int32Array, costs: Float64Array): Reach {
  return { cells, costs };
}
