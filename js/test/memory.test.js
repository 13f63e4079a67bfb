import assert from "node:assert/strict";
import test from "node:test";
import { setTimeout } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { Grid, init } from "mazebreak";
import instantiate from "../dist/wasm/mazebreak_wasm.js";

const MEGABYTE = 2 ** 20;

setFlagsFromString("--expose-gc");
setFlagsFromString(`--wasm-max-mem-pages=${(64 * MEGABYTE) / 2 ** 16}`);
const collectGarbage = runInNewContext("gc");

await init();
const { memory } = await instantiate();

const layers = { rows: 3, cols: 3, walls: Uint8Array.of(0, 1, 0, 0, 1, 0, 0, 0, 0) };
const [start, wall, goal] = [0, 1, 2].map((col) => ({ row: 0, col }));
const square = (side, more) => new Grid({ rows: side, cols: side, ...more });

async function settle() {
  collectGarbage();
  await setTimeout(10);
}

/** Twenty calls, of every kind. */
function round() {
  const grid = new Grid(layers);
  grid.set(wall, "wall");
  grid.setHardness(wall, 2);
  grid.solve(start, goal, { breaks: 2, timeout: 60 });
  grid.whyNoRoute(start, wall);
  grid.field(start);
  grid.tradeoff(start, goal);
  grid.shortcuts(start, goal);
  grid.chokepoints(start, goal);
  grid.routes(start, [wall, goal], { moves: 8 });
  grid.matrix(start, goal);
  grid.reach(start);
  assert.throws(() => grid.setCost(start, -1), RangeError);
  assert.throws(() => grid.solve(start, goal, { timeout: 0 }), { name: "TimeoutError" });
  grid.forAgent({ size: 2 }).free();
  const flow = grid.flow(goal);
  flow.next(start);
  flow.free();
  grid.free();
}

async function sizesAfter(rounds) {
  for (let left = rounds; left > 0; left--) round();
  await settle();
  await settle();
  return { module: memory.buffer.byteLength, heap: process.memoryUsage().heapUsed };
}

test("memory does not grow over a million calls", async () => {
  const before = await sizesAfter(2_000);
  const after = await sizesAfter(50_000);
  assert.equal(after.module, before.module);
  assert(after.heap - before.heap < MEGABYTE, `the heap grew from ${before.heap} to ${after.heap} bytes`);
});

test("the garbage collector frees a grid that is dropped", async () => {
  const costs = new Float64Array(1000 * 1000).fill(2);
  // Together they would take 160 MB.
  for (let count = 0; count < 20; count++) {
    assert.equal(square(1000, { costs }).get(start), "open");
    await settle();
  }
});

test("refused memory is an error, and the module stays usable", () => {
  const grid = square(4000);
  const calls = [
    () => square(30_000),
    () => square(9000, { walls: new Uint8Array(9000 * 9000) }),
    () => grid.costs,
    () => grid.setCost(start, 2),
    () => grid.field(start),
    () => grid.field(start, { moves: 8, breaks: 3 }),
    () => grid.flow(goal),
    () => grid.reach(start),
    () => grid.chokepoints(start, goal),
    () => grid.solve(new Int32Array(20e6), goal),
    () => grid.matrix(new Int32Array(8000), new Int32Array(8000)),
  ];
  for (const call of calls) {
    assert.throws(call, { name: "MemoryError", message: /^out of memory: free other grids/ }, `${call}`);
    assert.equal(grid.solve(start, goal).steps, 2);
  }
});
