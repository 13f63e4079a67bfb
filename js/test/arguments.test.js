// A bad argument throws an error that says what to do, and the module stays usable.

import assert from "node:assert/strict";
import test from "node:test";
import { Grid, init } from "mazebreak";

const SIZE = { rows: 1, cols: 3 };
assert.throws(() => new Grid(SIZE), /await init\(\)/);
await Promise.all([init(), init()]);

const grid = new Grid({ ...SIZE, walls: [0, 1, 0] });
const [start, wall, goal] = [0, 1, 2].map((col) => ({ row: 0, col }));
const flow = grid.flow(goal, { breaks: 1 });
const build = (layers) => new Grid({ ...SIZE, ...layers });
const solve = (options) => grid.solve(start, goal, options);

function freed(owner) {
  owner.free();
  owner.free();
  return owner;
}

const REFUSALS = [
  [() => new Grid(), TypeError, "Grid's argument is undefined: use an object with any of rows, cols, walls"],
  [() => new Grid([[0, 1]]), TypeError, "Grid's argument is an Array"],
  [() => new Grid({ cols: 3 }), TypeError, "rows is undefined: use a whole number from 1 to 1048576"],
  [() => build({ wall: [0, 0, 0] }), TypeError, 'Grid\'s argument has no "wall"'],
  [() => build({ cols: 0 }), RangeError, "cols is 0"],
  [() => build({ rows: 2 ** 16, cols: 2 ** 16 }), RangeError, "65536 rows by 65536 columns are too many cells"],
  [() => build({ walls: [0, 1] }), RangeError, "walls has 2 values for 3 cells"],
  [() => build({ walls: [[0, 1, 0]] }), TypeError, "walls is an array of rows: pass walls.flat()"],
  [() => build({ walls: "010" }), TypeError, 'walls is "010"'],
  [() => build({ solid: [0, 255, 0] }), RangeError, "solid[1] is 255: a mask holds only 0 and 1"],
  [() => build({ walls: new Array(3) }), TypeError, "walls[0] is undefined"],
  [() => build({ walls: [0, 0, 0], passable: [1, 1, 1] }), TypeError, "walls and passable are opposites"],
  [() => build({ costs: [1, "2", 1] }), TypeError, 'costs[1] is "2": use a number'],
  [() => build({ costs: new BigInt64Array(3) }), TypeError, "costs[0] is 0n"],
  [() => build({ costs: [1, NaN, 1] }), RangeError, "the cost of cell 0,1 is NaN"],
  [() => build({ hardness: [1, 1, 1] }), TypeError, "hardness needs a mask"],
  [() => build({ walls: [0, 1, 0], hardness: [0, 257, 0] }), RangeError, "the hardness of the wall at 0,1 is 257"],
  [() => grid.solve(start), TypeError, "goal is undefined: use a position such as { row: 0, col: 0 }"],
  [() => grid.solve([0, 0], goal), TypeError, "start[0] is 0: use a position"],
  [() => grid.solve({ x: 0, y: 0 }, goal), TypeError, "start.row is undefined"],
  [() => grid.solve(start, { row: 0, col: 3 }), RangeError, "goal.col is 3: use a whole number from 0 to 2"],
  [() => grid.solve(start, { row: 2 ** 32, col: 0 }), RangeError, "goal.row is 4294967296"],
  [() => grid.solve(start, [goal, { row: 0, col: 0.5 }]), RangeError, "goal[1].col is 0.5"],
  [() => grid.solve(Int32Array.of(0, -1), goal), RangeError, "start[1] is -1"],
  [() => grid.solve(Int32Array.of(0, 0, 0), goal), RangeError, "start has 3 numbers"],
  [() => grid.solve([], goal), RangeError, "start is empty"],
  [() => solve(1), TypeError, "solve's options argument is 1"],
  [
    () => solve({ max_cost: 1 }),
    TypeError,
    'solve\'s options argument has no "max_cost": use minimize, breaks, maxCost',
  ],
  [() => solve({ breaks: -1 }), RangeError, "breaks is -1: use a whole number from 0 up, or Infinity for no limit"],
  [() => solve({ breaks: 1.5 }), RangeError, "breaks is 1.5"],
  [() => solve({ breaks: "1" }), TypeError, 'breaks is "1"'],
  [() => solve({ moves: 6 }), RangeError, "moves is 6: use one of 4, 8"],
  [() => solve({ corners: "clip" }), RangeError, 'corners is "clip": use one of "avoid", "cut", "squeeze"'],
  [() => solve({ diagonalCost: 3 }), RangeError, "diagonalCost is 3: use a number from 1 to 2"],
  [() => solve({ breakDepth: 256 }), RangeError, "breakDepth is 256"],
  [() => solve({ timeout: NaN }), RangeError, "timeout is NaN"],
  [() => grid.shortcuts(start, goal, { breaks: 1 }), TypeError, 'shortcuts\'s options argument has no "breaks"'],
  [() => grid.flow(goal, { breakDepth: 2 }), TypeError, 'flow\'s options argument has no "breakDepth"'],
  [() => grid.field(start, { goal }), TypeError, "a field is from a start or to a goal"],
  [() => grid.distances([start, goal], [start, wall, goal]), RangeError, "there are 2 starts and 3 goals"],
  [() => grid.get([start]), TypeError, "cell is an Array"],
  [() => grid.set(wall, "floor"), RangeError, 'kind is "floor"'],
  [() => grid.setCost(wall, []), RangeError, "cost has 0 values for 1 cells"],
  [() => grid.setHardness(wall, 0), RangeError, "the hardness of the wall at 0,1 is 0"],
  [() => grid.forAgent({}), TypeError, "an agent is a square or a disc"],
  [() => grid.forAgent({ size: 2 }), RangeError, "size is 2"],
  [() => grid.forAgent({ radius: 9 }), RangeError, "an agent with a radius of 9.0 cells does not fit"],
  [() => flow.next(start, 2), RangeError, "breaksLeft is 2: use a whole number from 0 to 1"],
  [() => freed(build()).solve(start, goal), TypeError, "this grid has been freed"],
  [() => freed(grid.flow(goal)).costs(), TypeError, "this flow has been freed"],
];

for (const [call, type, beginning] of REFUSALS) {
  test(beginning, () => {
    assert.throws(call, (error) => {
      assert.deepEqual([error.constructor, error.message.slice(0, beginning.length)], [type, beginning]);
      return error.message.includes(": ");
    });
    assert.equal(solve({ breaks: 1 }).cost, 2);
  });
}

const NUMBERS = [NaN, -1, -0, 0.5, 255, 2 ** 31, 2 ** 32 - 2, 2 ** 53, 1e300, Infinity];
const ODDITIES = [...NUMBERS, undefined, null, true, "1", 1n, Symbol(), {}, [], [null], new Map(), () => {}];

function assertAnswersOrRefuses(call) {
  try {
    call();
  } catch (error) {
    assert.match(`${error}`, /^(TypeError|RangeError|TimeoutError): .+: ./);
  }
}

test("no value of any argument traps", () => {
  const options = "breaks minimize moves corners diagonalCost breakCost breakDepth maxCost timeout goal".split(" ");
  const pairs = "solve whyNoRoute tradeoff shortcuts chokepoints distances routes matrix".split(" ");
  for (const odd of ODDITIES) {
    for (const rules of [odd, ...options.flatMap((name) => [{ [name]: odd }, { breaks: 1, moves: 8, [name]: odd }])]) {
      for (const search of pairs) assertAnswersOrRefuses(() => grid[search](start, goal, rules));
      for (const search of ["field", "flow", "reach"]) assertAnswersOrRefuses(() => grid[search](start, rules));
    }
    for (const value of [odd, [odd], [odd, odd, odd], { row: odd, col: 0 }, { size: odd }, { radius: odd }]) {
      for (const name of ["rows", "walls", "solid", "costs", "hardness"]) {
        assertAnswersOrRefuses(() => build({ walls: [0, 1, 0], [name]: value }).field(start, { breaks: 1 }));
      }
      for (const method of ["get", "set", "setCost", "setHardness", "forAgent", ...pairs]) {
        assertAnswersOrRefuses(() => build({ walls: [0, 1, 0] })[method](value, goal));
        assertAnswersOrRefuses(() => build({ walls: [0, 1, 0] })[method](wall, value));
      }
      for (const method of ["costs", "next", "route"]) assertAnswersOrRefuses(() => flow[method](value));
      assertAnswersOrRefuses(() => flow.next(start, value));
    }
  }
  assert.equal(solve({ breaks: 1 }).cost, 2);
});
