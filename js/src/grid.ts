import type { Chokepoints, NoRoute, Reach, Route, Shortcuts } from "./answers.js";
import { oneOrEach } from "./arrays.js";
import { between, check, checkKeys, oneOf, wholeBetween } from "./checks.js";
import { Flow } from "./flow.js";
import { build, type GridInit } from "./layers.js";
import type { ChokepointsOptions, FlowOptions, SearchOptions, ShortcutsOptions, SolveOptions } from "./options.js";
import { Bounds, type Pos, type Positions } from "./positions.js";
import { type Question, question, type Search } from "./question.js";
import { Cells } from "./wasm/mazebreak_wasm.js";

/** An open cell is free to enter, a wall spends breaks, and a solid cell is never entered. */
export type CellKind = "open" | "wall" | "solid";

/** A square whose position is its top-left cell, or the cells whose centres lie within a radius of its position's. */
export type Agent = { size: number; radius?: undefined } | { radius: number; size?: undefined };

const KIND = oneOf("open", "wall", "solid");

/**
 * Rows and columns of cells, and the searches over them. Await `init()` before making one.
 *
 * ```js
 * const grid = new Grid({ rows: 1, cols: 3, walls: [0, 1, 0] });
 * grid.solve({ row: 0, col: 0 }, { row: 0, col: 2 }, { breaks: 1 }).steps; // 2
 * ```
 */
export class Grid {
  #held: Cells | undefined;
  readonly #rows: number;
  readonly #cols: number;
  readonly #bounds: Bounds;

  constructor(layers: GridInit);
  /** @internal */
  constructor(size: GridInit, cells: Cells);
  constructor(layers: GridInit, cells?: Cells) {
    this.#held = cells instanceof Cells ? cells : build(layers);
    this.#rows = layers.rows;
    this.#cols = layers.cols;
    this.#bounds = new Bounds(layers.rows, layers.cols);
  }

  get rows(): number {
    return this.#rows;
  }

  get cols(): number {
    return this.#cols;
  }

  /** A new copy, row by row, in which 1 is a wall. */
  get walls(): Uint8Array {
    return this.#cells.mask("wall");
  }

  /** A new copy, row by row, in which 1 is a solid cell. */
  get solid(): Uint8Array {
    return this.#cells.mask("solid");
  }

  /** A new copy, row by row, of the cost of entering each cell, with Infinity for a solid one. */
  get costs(): Float64Array {
    return this.#cells.costs();
  }

  /** A new copy, row by row, of each wall's hardness, with 0 for any other cell. */
  get hardness(): Uint8Array {
    return this.#cells.hardness();
  }

  /** What occupies a cell. */
  get(cell: Pos): CellKind {
    return this.#cells.get(...this.#bounds.one("cell", cell));
  }

  /** Changes one cell or many, and rebuilds nothing. A cell keeps its cost while it is solid. */
  set(cells: Positions, kind: CellKind): void {
    this.#cells.set(this.#bounds.many("cells", cells), check("kind", kind, KIND));
  }

  /** Gives cells one cost, or each its own. Infinity makes a cell solid. A bad cost changes nothing. */
  setCost(cells: Positions, cost: number | ArrayLike<number>): void {
    const places = this.#bounds.many("cells", cells);
    this.#cells.setCost(places, oneOrEach("cost", cost, places.length / 2));
  }

  /** Gives walls one hardness from 1 to 255, or each its own. It passes over any cell that is not a wall. */
  setHardness(cells: Positions, hardness: number | ArrayLike<number>): void {
    const places = this.#bounds.many("cells", cells);
    this.#cells.setHardness(places, oneOrEach("hardness", hardness, places.length / 2));
  }

  /** A new grid of the same size, as an agent larger than a cell meets it. Every search runs on it unchanged. */
  forAgent(agent: Agent): Grid {
    checkKeys("forAgent's argument", agent, ["size", "radius"]);
    const { size, radius } = agent;
    const { rows, cols } = this;
    if ((size === undefined) === (radius === undefined)) {
      throw new TypeError("an agent is a square or a disc: give exactly one of size and radius");
    }
    if (size === undefined) check("radius", radius, between(0, Infinity));
    else check("size", size, wholeBetween(1, Math.min(rows, cols)));
    return new Grid({ rows, cols }, this.#cells.forAgent(size, radius ?? 0));
  }

  /** The cheapest route within the budget, and of those the fewest breaks, or null. Of many ends, it uses the best. */
  solve(start: Positions, goal: Positions, options?: SolveOptions): Route | null {
    return this.#cells.solve(this.#between("solve", start, goal, options)) ?? null;
  }

  /** For a call to `solve` that gave null: how many breaks would do, and how near it can get. */
  whyNoRoute(start: Positions, goal: Positions, options?: SolveOptions): NoRoute {
    return this.#cells.whyNoRoute(this.#between("whyNoRoute", start, goal, options));
  }

  /** The least cost from one start or many to every cell, row by row, with Infinity for those out of reach. */
  field(start: Positions, options?: SearchOptions): Float64Array;
  /** The least cost from every cell to a goal. It is not the cost from the goal: a move pays for the cell it enters. */
  field(start: null, options: SearchOptions & { goal: Positions }): Float64Array;
  field(start: Positions | null, options?: SearchOptions & { goal?: Positions }): Float64Array {
    if (options?.goal === undefined) {
      return this.#cells.field(question("field", this.#bounds.ends("start", start), [], options), false);
    }
    if (start !== null && start !== undefined) {
      throw new TypeError("a field is from a start or to a goal: pass null as the start, or leave out goal");
    }
    return this.#cells.field(question("field", [], this.#bounds.ends("goal", options.goal), options), true);
  }

  /** What each further break buys: the best route of each budget, up to 10 by default, that beats every smaller one. */
  tradeoff(start: Positions, goal: Positions, options?: SearchOptions): Route[] {
    return this.#cells.tradeoff(this.#between("tradeoff", start, goal, options));
  }

  /** Every wall at which one break gives a cheaper route, or a route where there was none. */
  shortcuts(start: Positions, goal: Positions, options?: ShortcutsOptions): Shortcuts {
    return this.#cells.shortcuts(this.#between("shortcuts", start, goal, options));
  }

  /** Every open cell whose turning solid would make the route without breaks dearer. */
  chokepoints(start: Positions, goal: Positions, options?: ChokepointsOptions): Chokepoints {
    return this.#cells.chokepoints(this.#between("chokepoints", start, goal, options));
  }

  /**
   * The least cost from each start to its own goal, or Infinity. A single start or goal is paired with every other, and
   * pairs with an end in common share one search where that is faster.
   */
  distances(starts: Positions, goals: Positions, options?: SearchOptions): Float64Array {
    return this.#cells.distances(this.#pairs("distances", starts, goals, options));
  }

  /** A best route for each pair of `distances`, or null. Of routes that tie, it may not be `solve`'s. */
  routes(starts: Positions, goals: Positions, options?: SearchOptions): (Route | null)[] {
    return this.#cells.routes(this.#pairs("routes", starts, goals, options));
  }

  /** The least cost from each start to each goal, or Infinity: all of the first start's, then the second's. */
  matrix(starts: Positions, goals: Positions, options?: SearchOptions): Float64Array {
    return this.#cells.matrix(this.#pairs("matrix", starts, goals, options));
  }

  /** Where to step toward one goal or many, from every cell and with any number of breaks left. */
  flow(goal: Positions, options?: FlowOptions): Flow {
    const asked = question("flow", [], this.#bounds.ends("goal", goal), options);
    return new Flow(this.#cells.flow(asked), this.#bounds, asked.breaks);
  }

  /** The cells within `maxCost` of one start or many, in time that does not depend on the size of the grid. */
  reach(start: Positions, options?: SearchOptions): Reach {
    return this.#cells.reach(question("reach", this.#bounds.ends("start", start), [], options));
  }

  /** Frees its memory now, which is otherwise left to the garbage collector. Its answers and flows stay valid. */
  free(): void {
    this.#held?.free();
    this.#held = undefined;
  }

  get #cells(): Cells {
    if (!this.#held) throw new TypeError("this grid has been freed: call free() only after its last use");
    return this.#held;
  }

  #between(search: Search, start: Positions, goal: Positions, options?: SolveOptions): Question {
    return question(search, this.#bounds.ends("start", start), this.#bounds.ends("goal", goal), options);
  }

  #pairs(search: Search, starts: Positions, goals: Positions, options?: SearchOptions): Question {
    return question(search, this.#bounds.many("starts", starts), this.#bounds.many("goals", goals), options);
  }
}
