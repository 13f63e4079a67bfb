// Every search, against the plain one. Only here does the engines' WebAssembly SIMD meet a reference.

import assert from "node:assert/strict";
import test from "node:test";
import { Grid, init } from "mazebreak";
import * as reference from "./reference.js";
import { world } from "./worlds.js";

await init();

const SMALL = [3, 6, 9];

function testWorlds(name, count, sides, check) {
  test(name, () => {
    for (let seed = 1; seed <= count; seed++) {
      const made = world(seed, sides);
      try {
        check({ ...made, grid: new Grid(made.layers), start: made.cell(), goal: made.cell() });
      } catch (cause) {
        throw new Error(`seed ${seed}`, { cause });
      }
    }
  });
}

function assertClose(found, expected) {
  const isClose = (cost, index) => cost === expected[index] || Math.abs(cost - expected[index]) < 1e-8;
  assert.deepEqual(
    Array.from(found, (cost, index) => (isClose(cost, index) ? expected[index] : cost)),
    expected,
  );
}

function unpack(packed) {
  return Array.from({ length: packed.length / 2 }, (_, at) => ({ row: packed[2 * at], col: packed[2 * at + 1] }));
}

function everyCell({ rows, cols }) {
  return Array.from({ length: rows * cols }, (_, index) => ({ row: Math.floor(index / cols), col: index % cols }));
}

/** Walks the route, which must obey the rules and cost the least. */
function assertBest(route, layers, rules, [start, goal], least = reference.cost(layers, rules, start, goal)) {
  if (least === Infinity) return assert.equal(route, null);
  const path = unpack(route.path);
  const step = (from, { row, col }) => reference.move(layers, rules, from, row, col) ?? assert.fail("a forbidden move");
  const end = path.slice(1).reduce(step, reference.startingAt(start));
  const broken = path.slice(1).filter(({ row, col }) => layers.walls[row * layers.cols + col]);
  assertClose([route.cost, end.cost], [least, least]);
  assert.deepEqual([path[0], path.at(-1), route.steps, route.breaks], [start, goal, path.length - 1, end.spent]);
  assert.deepEqual(unpack(route.broken), broken);
}

testWorlds("solve, field, reach, distances and routes", 300, undefined, ({ grid, layers, rules, start, cell }) => {
  const field = reference.field(layers, rules, start);
  assertClose(grid.field(start, rules), field);

  const goals = Array.from({ length: 20 }, cell);
  const least = goals.map(({ row, col }) => field[row * layers.cols + col]);
  assertClose(grid.distances(start, goals, rules), least);
  for (const [index, route] of grid.routes(start, goals, rules).entries()) {
    assertBest(route, layers, rules, [start, goals[index]], least[index]);
    assertBest(grid.solve(start, goals[index], rules), layers, rules, [start, goals[index]], least[index]);
  }
  assertClose([grid.solve(start, goals, rules)?.cost ?? Infinity], [Math.min(...least)]);

  const { cells, costs } = grid.reach(start, { ...rules, maxCost: 9 });
  const isNear = (_, index) => field[index] <= 9;
  assert.deepEqual(unpack(cells), everyCell(layers).filter(isNear));
  assertClose(costs, field.filter(isNear));
});

testWorlds("a grid that has been preprocessed for many queries", 24, [70], ({ grid, layers, rules, start, cell }) => {
  const field = reference.field(layers, rules, start);
  for (const goal of Array.from({ length: 400 }, cell)) {
    assertBest(grid.solve(start, goal, rules), layers, rules, [start, goal], field[goal.row * layers.cols + goal.col]);
  }
});

testWorlds("tradeoff and the fewest breaks", 60, [9, 17, 33], ({ grid, layers, rules, start, goal }) => {
  const costs = [0, 1, 2, 3].map((breaks) => reference.cost(layers, { ...rules, breaks }, start, goal));
  const budgets = [0, 1, 2, 3].filter((breaks) => costs[breaks] < (costs[breaks - 1] ?? Infinity) - 1e-8);
  const routes = grid.tradeoff(start, goal, { ...rules, breaks: 3 });
  assert.equal(routes.length, budgets.length);
  for (const [index, breaks] of budgets.entries()) {
    assertBest(routes[index], layers, { ...rules, breaks }, [start, goal], costs[breaks]);
  }
  assert.equal(grid.solve(start, goal, { ...rules, breaks: 3, minimize: "breaks" })?.breaks, budgets[0]);
});

testWorlds("matrix", 40, SMALL, ({ grid, layers, rules, cell }) => {
  const [starts, goals] = [3, 2].map((length) => Array.from({ length }, cell));
  const costs = starts.flatMap((start) => goals.map((goal) => reference.cost(layers, rules, start, goal)));
  assertClose(grid.matrix(starts, goals, rules), costs);
});

testWorlds(
  "flows, and fields to a goal",
  40,
  SMALL,
  ({ grid, layers, rules: { breakDepth, ...rules }, start, goal }) => {
    const plain = { ...rules, breakDepth: 1 };
    const costs = everyCell(layers).map((cell) => reference.cost(layers, plain, cell, goal));
    const flow = grid.flow(goal, rules);
    assertClose(grid.field(null, { ...rules, goal }), costs);
    assertClose(flow.costs(), costs);
    assertBest(flow.route(start), layers, plain, [start, goal]);

    const least = costs[start.row * layers.cols + start.col];
    let agent = reference.startingAt(start);
    while (least < Infinity && (agent.row !== goal.row || agent.col !== goal.col)) {
      const { row, col } = flow.next(agent, rules.breaks - agent.spent);
      agent = reference.move(layers, plain, agent, row, col);
    }
    assertClose([agent.cost], [least < Infinity ? least : 0]);
  },
);

testWorlds("shortcuts and chokepoints", 60, SMALL, ({ grid, layers, rules, start, goal }) => {
  const { moves, corners, diagonalCost } = rules;
  const plain = { ...rules, breaks: 0, breakDepth: 1, breakCost: 0 };
  const base = reference.cost(layers, plain, start, goal);
  const withBreak = reference.cost(layers, { ...plain, breaks: 1 }, start, goal);
  const shortcuts = grid.shortcuts(start, goal, { moves, corners, diagonalCost });
  assertClose([shortcuts.base ?? Infinity, shortcuts.costs[0] ?? base], [base, withBreak]);
  assert.deepEqual(shortcuts.broken.flatMap(unpack), unpack(shortcuts.walls));

  const { cells, costs } = grid.chokepoints(start, goal, { moves, corners, diagonalCost });
  const indexOf = ({ row, col }) => row * layers.cols + col;
  const listed = new Map(unpack(cells).map((cell, rank) => [indexOf(cell), costs[rank]]));
  for (const index of layers.walls.keys()) {
    if (layers.walls[index] || index === indexOf(start) || index === indexOf(goal)) continue;
    const solid = (layers.solid ?? new Uint8Array(layers.walls.length)).with(index, 1);
    assertClose([listed.get(index) ?? base], [reference.cost({ ...layers, solid }, plain, start, goal)]);
  }
});
