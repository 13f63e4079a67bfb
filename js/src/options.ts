// The options of each search.

export interface ChokepointsOptions {
  /** The directions in which a route may move. The default is 4. */
  moves?: 4 | 8;
  /** A diagonal needs both cells beside it open ("avoid", the default), one ("cut") or none ("squeeze"). */
  corners?: "avoid" | "cut" | "squeeze";
  /** The length of a diagonal, from 1 to 2. The default is √2. */
  diagonalCost?: number;
  /** The seconds after which to throw an error named "TimeoutError". By default there is no limit. */
  timeout?: number | null;
}

export interface ShortcutsOptions extends ChokepointsOptions {
  /** What each break adds to the cost. The default is 0. */
  breakCost?: number;
  /** How much hardness one break gets through: 1 (the default) to 255, or Infinity or null for any run of walls. */
  breakDepth?: number | null;
}

export interface SearchOptions extends ShortcutsOptions {
  /** How many breaks may be spent, or Infinity or null for any number. The default is 0, or 10 for `tradeoff`. */
  breaks?: number | null;
  /** Routes that cost more do not exist. By default there is no limit. */
  maxCost?: number | null;
}

export interface SolveOptions extends SearchOptions {
  /** What comes first; the other breaks ties. The default is "cost". With "breaks", the default budget is unlimited. */
  minimize?: "cost" | "breaks";
}

export type FlowOptions = Omit<SearchOptions, "breakDepth">;
