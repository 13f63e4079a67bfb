// node race.js CONTESTANT MOVES WARM_UP_SECONDS MAP SCENARIO
// Prints the length of each route, or -1, and on standard error the seconds that the searches took.

import { readFileSync } from "node:fs";
import { CONTESTANTS } from "./contestants.js";

const [name, moves, warmUp, mapFile, scenarioFile] = process.argv.slice(2);
const map = lines(mapFile, 4).map((row) => [...row].map((symbol) => (".GS".includes(symbol) ? 0 : 1)));
const queries = lines(scenarioFile, 1)
  .map((line) => line.split(/\s+/).slice(4, 8).map(Number))
  .map(([x0, y0, x1, y1]) => [at(y0, x0), at(y1, x1)])
  // The rivals do not agree on a route that goes nowhere, or that has an end in a wall.
  .filter(([start, goal]) => start.row !== goal.row || start.col !== goal.col)
  .filter((ends) => ends.every(({ row, col }) => map[row][col] === 0));

function lines(file, skipped) {
  return readFileSync(file, "utf8").trim().split(/\r?\n/).slice(skipped);
}

function at(row, col) {
  return { row, col };
}

function run({ prepare, find, cells }, [start, goal]) {
  prepare?.();
  const began = performance.now();
  const found = find(start, goal);
  const seconds = (performance.now() - began) / 1000;
  return { seconds, length: lengthOf(cells(found)) };
}

function lengthOf(cells) {
  const steps = cells.slice(1).map(([row, col], before) => Math.hypot(row - cells[before][0], col - cells[before][1]));
  return cells.length === 0 ? -1 : sum(steps);
}

function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}

// The compiler warms up on a grid of its own, so that nothing that was learnt about the map is kept.
const rehearsal = CONTESTANTS[name](map, Number(moves));
const end = performance.now() + 1000 * warmUp;
for (let turn = 0; performance.now() < end; turn++) run(rehearsal, queries[turn % queries.length]);

const contestant = CONTESTANTS[name](map, Number(moves));
const outcomes = queries.map((query) => run(contestant, query));
console.log(outcomes.map(({ length }) => length.toFixed(10)).join("\n"));
console.error("seconds", sum(outcomes.map(({ seconds }) => seconds)));
