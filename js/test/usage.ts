// Must type-check against the installed package, with an error wherever one is expected.

import { type Flow, Grid, init, type Pos, type Route } from "mazebreak";

await init();
const at: Pos = { row: 0, col: 0 };
const grid = new Grid({ rows: 1, cols: 2, walls: [false, true], costs: new Float32Array(2) });
const flow: Flow = grid.flow([at], { breaks: Infinity });

grid.solve(at, new Int32Array(2), { moves: 8, minimize: "breaks" }) satisfies Route | null;
grid.field(null, { goal: at }) satisfies Float64Array;
flow.next(at) satisfies Pos;
flow.next([at], [1]) satisfies Int32Array;

// @ts-expect-error: there may be no route.
grid.solve(at, at).steps;
// @ts-expect-error: there are 4 moves or 8.
grid.solve(at, at, { moves: 6 });
// @ts-expect-error: shortcuts take no budget.
grid.shortcuts(at, at, { breaks: 1 });
// @ts-expect-error: a field has a start or a goal.
grid.field(at, { goal: at });
// @ts-expect-error: an agent has one shape.
grid.forAgent({ size: 1, radius: 1 });
