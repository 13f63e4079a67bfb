// Turns the options of a search into what the WebAssembly module reads.

import { between, check, checkKeys, type Domain, oneOf, wholeBetween } from "./checks.js";
import type { SolveOptions } from "./options.js";

type Rules = { [Name in keyof SolveOptions]-?: NonNullable<SolveOptions[Name]> };

export interface Question extends Rules {
  starts: ArrayLike<number>;
  goals: ArrayLike<number>;
}

const CHOKEPOINTS = ["moves", "corners", "diagonalCost", "timeout"];
const SHORTCUTS = ["breakCost", "breakDepth", ...CHOKEPOINTS];
const SEARCH = ["breaks", "maxCost", ...SHORTCUTS];
const SOLVE = ["minimize", ...SEARCH];

const OPTIONS_OF = {
  solve: SOLVE,
  whyNoRoute: SOLVE,
  field: ["goal", ...SEARCH],
  tradeoff: SEARCH,
  shortcuts: SHORTCUTS,
  chokepoints: CHOKEPOINTS,
  distances: SEARCH,
  routes: SEARCH,
  matrix: SEARCH,
  flow: SEARCH.filter((name) => name !== "breakDepth"),
  reach: SEARCH,
};

export type Search = keyof typeof OPTIONS_OF;

const BREAKS = orNoLimit(wholeBetween(0, Infinity));
const BREAK_DEPTH = orNoLimit(wholeBetween(1, 255));
const LIMIT = orNoLimit(between(0, Infinity));
const MINIMIZE = oneOf("cost", "breaks");
const MOVES = oneOf(4, 8);
const CORNERS = oneOf("avoid", "cut", "squeeze");
const DIAGONAL_COST = between(1, 2);
const BREAK_COST = between(0, 1e280);

export function question(
  search: Search,
  starts: ArrayLike<number>,
  goals: ArrayLike<number>,
  options: SolveOptions = {},
): Question {
  checkKeys(`${search}'s options argument`, options, OPTIONS_OF[search]);
  const {
    minimize = "cost",
    breaks = search === "tradeoff" ? 10 : minimize === "breaks" ? Infinity : 0,
    moves = 4,
    corners = "avoid",
    diagonalCost = Math.SQRT2,
    breakCost = 0,
    breakDepth = 1,
    maxCost,
    timeout,
  } = options;
  return {
    starts,
    goals,
    minimize: check("minimize", minimize, MINIMIZE),
    breaks: check("breaks", breaks ?? Infinity, BREAKS),
    moves: check("moves", moves, MOVES),
    corners: check("corners", corners, CORNERS),
    diagonalCost: check("diagonalCost", diagonalCost, DIAGONAL_COST),
    breakCost: check("breakCost", breakCost, BREAK_COST),
    breakDepth: check("breakDepth", breakDepth ?? Infinity, BREAK_DEPTH),
    maxCost: check("maxCost", maxCost ?? Infinity, LIMIT),
    timeout: check("timeout", timeout ?? Infinity, LIMIT),
  };
}

function orNoLimit({ type, has, remedy }: Domain<number>): Domain<number> {
  return { type, has: (value) => value === Infinity || has(value), remedy: `${remedy}, or Infinity for no limit` };
}
