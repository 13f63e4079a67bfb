import type { Route } from "./answers.js";
import { oneOrEach } from "./arrays.js";
import { check, type Domain, isList, wholeBetween } from "./checks.js";
import type { Bounds, Pos, Positions } from "./positions.js";
import type * as wasm from "./wasm/mazebreak_wasm.js";

/**
 * Where each agent should step, as `Grid.flow` returns it. Later changes to the grid do not reach it.
 *
 * An agent that follows `next`, and takes the hardness of each wall that it enters from its breaks, comes to a goal at
 * the least cost. `breaksLeft` is at most the flow's budget, and is that unless given.
 */
export class Flow {
  #held: wasm.Flow | undefined;
  readonly #bounds: Bounds;
  readonly #budget: number;
  readonly #breaksLeft: Domain<number>;

  /** @internal */
  constructor(flow: wasm.Flow, bounds: Bounds, budget: number) {
    this.#held = flow;
    this.#bounds = bounds;
    this.#budget = budget;
    this.#breaksLeft = wholeBetween(0, budget);
  }

  /** The least cost from each cell to a goal, row by row, with Infinity where there is no route. */
  costs(breaksLeft?: number): Float64Array {
    return this.#flow.costs(check("breaksLeft", breaksLeft ?? this.#budget, this.#breaksLeft));
  }

  /** Where an agent steps. That is its own cell at a goal, or if it has no route. */
  next(cell: Pos, breaksLeft?: number): Pos;
  /** Where many agents step, as row, col, row, col and so on. `breaksLeft` may give each its own. */
  next(cells: readonly Pos[] | Int32Array, breaksLeft?: number | ArrayLike<number>): Int32Array;
  next(cells: Positions, breaksLeft?: number | ArrayLike<number>): Pos | Int32Array {
    const agents = this.#bounds.many("cells", cells);
    const left = oneOrEach("breaksLeft", breaksLeft ?? this.#budget, agents.length / 2, this.#breaksLeft);
    const steps = this.#flow.next(agents, left);
    return isList(cells) ? steps : { row: steps[0], col: steps[1] };
  }

  /** The best route from a cell on the whole budget, or null. */
  route(start: Pos): Route | null {
    return this.#flow.route(...this.#bounds.one("start", start)) ?? null;
  }

  /** Frees its memory now, which is otherwise left to the garbage collector. It cannot be used afterwards. */
  free(): void {
    this.#held?.free();
    this.#held = undefined;
  }

  get #flow(): wasm.Flow {
    if (!this.#held) throw new TypeError("this flow has been freed: call free() only after its last use");
    return this.#held;
  }
}
