import assert from "node:assert/strict";
import test from "node:test";
import { Grid, init } from "mazebreak";

await init();

const at = (col, row = 0) => ({ row, col });
const corridor = (walls, more) => new Grid({ rows: 1, cols: walls.length, walls, ...more });

test("a route is a plain object, which outlives its grid", () => {
  const grid = corridor([0, 1, 0]);
  const route = grid.solve(at(0), at(2), { breaks: 1 });
  grid.free();
  const [path, broken] = [Int32Array.of(0, 0, 0, 1, 0, 2), Int32Array.of(0, 1)];
  assert.deepEqual(route, { steps: 2, cost: 2, breaks: 1, path, broken });
  assert.equal(route.path.buffer.byteLength, path.byteLength);
});

test("any kind of array makes the same grid", () => {
  const masks = [[false, true], Float32Array.of(0, 1), Uint8Array.of(1, 0, 1).subarray(1), Buffer.of(0, 1)];
  for (const mask of masks) {
    assert.deepEqual(corridor(mask).walls, Uint8Array.of(0, 1));
    assert.deepEqual(new Grid({ rows: 2, cols: 1, passable: mask }).walls, Uint8Array.of(1, 0));
  }
  assert.deepEqual(new Grid({ rows: 1, cols: 2 }).walls, Uint8Array.of(0, 0));
});

test("a grid gives back its layers", () => {
  const grid = corridor([0, 1, 1, 0], { solid: [0, 0, 1, 0], costs: [2, 3, NaN, Infinity], hardness: [0, 9, -1, 0.5] });
  assert.deepEqual([grid.rows, grid.cols], [1, 4]);
  assert.deepEqual(grid.walls, Uint8Array.of(0, 1, 0, 0));
  assert.deepEqual(grid.solid, Uint8Array.of(0, 0, 1, 1));
  assert.deepEqual(grid.costs, Float64Array.of(2, 3, Infinity, Infinity));
  assert.deepEqual(grid.hardness, Uint8Array.of(0, 9, 0, 0));
});

test("changes reach the next search, but not a flow", () => {
  const grid = corridor([0, 0, 0, 0]);
  const flow = grid.flow(at(3));
  grid.set([at(1), at(2)], "wall");
  grid.setHardness(Int32Array.of(0, 0, 0, 1), 3);
  grid.setCost([at(2), at(3)], [2, 0.5]);
  const { cost, breaks, broken } = grid.solve(at(0), at(3), { breaks: Infinity });
  assert.deepEqual([cost, breaks], [3.5, 4]);
  grid.set(broken, "open");
  grid.set(at(0), "solid");
  assert.deepEqual([grid.get(at(0)), grid.get(at(1))], ["solid", "open"]);
  grid.free();
  assert.equal(flow.route(at(0)).cost, 3);
});

test("a refused change changes nothing", () => {
  const grid = corridor([1, 1]);
  assert.throws(() => grid.setCost([at(0), at(1)], [5, -1]), RangeError);
  assert.throws(() => grid.setHardness([at(0), at(1)], [5, 256]), RangeError);
  assert.throws(() => grid.set([at(0), at(2)], "open"), RangeError);
  assert.deepEqual([...grid.costs, ...grid.hardness], [1, 1, 1, 1]);
});

test("the default budgets, and those without a limit", () => {
  const grid = corridor([0, 1, 1, 0]);
  assert.equal(grid.solve(at(0), at(3), { breaks: undefined }), null);
  for (const options of [{ breaks: null }, { breaks: Infinity }, { breaks: 2 ** 32 }, { minimize: "breaks" }]) {
    assert.equal(grid.solve(at(0), at(3), options).breaks, 2);
  }
  assert.equal(grid.solve(at(0), at(3), { breaks: 1, breakDepth: null }).breaks, 1);
  assert.equal(grid.tradeoff(at(0), at(3))[0].breaks, 2);
  assert.deepEqual(grid.flow(at(3), { breaks: null }).next(at(0)), at(1));
});

test("whyNoRoute", () => {
  const { needed, partial, nearest } = corridor([0, 0, 1, 1, 0]).whyNoRoute(at(0), at(4));
  assert.deepEqual([needed.breaks, partial.steps, nearest], [2, 1, at(1)]);
  const nothing = { needed: null, partial: null, nearest: null };
  assert.deepEqual(corridor([0, 0], { solid: [1, 0] }).whyNoRoute(at(0), at(1)), nothing);
});

test("a deep shortcut lists its run of walls", () => {
  assert.deepEqual(corridor([0, 1, 1, 0]).shortcuts(at(0), at(3), { breakDepth: 2 }), {
    base: null,
    walls: Int32Array.of(0, 1),
    costs: Float64Array.of(3),
    broken: [Int32Array.of(0, 1, 0, 2)],
  });
});

test("a flow steps many agents, each with its own breaks", () => {
  const flow = new Grid({ rows: 2, cols: 3, walls: [0, 1, 0, 0, 0, 0] }).flow(at(2), { breaks: 1 });
  assert.deepEqual(flow.next([at(0), at(0), at(2)], [1, 0, 0]), Int32Array.of(0, 1, 1, 0, 0, 2));
  assert.deepEqual(flow.next([]), Int32Array.of());
  assert.equal(flow.costs(0)[0], 4);
});

test("there may be no pairs", () => {
  const grid = corridor([0]);
  assert.deepEqual([grid.routes([], []), grid.distances(at(0), []).length, grid.matrix([], at(0)).length], [[], 0, 0]);
});

test("larger agents", () => {
  const grid = new Grid({ rows: 3, cols: 3, walls: [1, 0, 0, 0, 0, 0, 0, 0, 0] });
  assert.deepEqual(grid.forAgent({ size: 2 }).solid, Uint8Array.of(0, 0, 1, 0, 0, 1, 1, 1, 1));
  assert.equal(grid.forAgent({ radius: 1 }).get(at(1, 1)), "open");
  assert.equal(grid.forAgent({ radius: 1.5 }).get(at(1, 1)), "wall");
});

test("a time-out stops a search that is under way, and the grid stays usable", () => {
  const costs = Float64Array.from({ length: 4e6 }, (_, index) => 1 + ((index * index) % 97));
  const grid = new Grid({ rows: 2000, cols: 2000, costs });
  const began = performance.now();
  assert.throws(() => grid.field(at(0), { moves: 8, timeout: 0.02 }), { name: "TimeoutError" });
  assert(performance.now() - began >= 20);
  assert.equal(grid.solve(at(0), at(1), { timeout: 60 }).cost, 2);
});
