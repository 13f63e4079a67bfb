// Every sentence against its frame: on seeded mazes, in every lesson, language and way of counting.

import assert from "node:assert/strict";
import { test } from "node:test";
import { english } from "../page/english.js";
import { korean } from "../page/korean.js";
import { narrate } from "../page/narration.js";
import { momentOf } from "../page/replay.js";
import { CLAIMS, claimsIn } from "./claims.js";
import { courseOf, example, mazeFile, sample } from "./command.js";
import { stepThrough, withPage } from "./harness.js";

const LANGUAGES = { en: english, ko: korean };
const MOVES = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] };

/** The far goal is popped first, through the wall, and the near one wins the tie. */
const twoGoals = [mazeFile("goals.txt", "G#S.G\n"), "--breaks", "1"];
const reported = [sample, [example("boj-2206.in"), "--format", "boj-2206"], twoGoals];

/** Small mazes with solid cells, several ends, and ends on walls. */
function* randomMazes(count) {
  let seed = 16;
  const below = (bound) => {
    seed = (seed * 48271) % 2147483647;
    return seed % bound;
  };
  for (let index = 0; index < count; index++) {
    const [rows, cols, density] = [2 + below(5), 2 + below(5), 3 + below(8)];
    const cell = (roll) => (roll === 19 ? "X" : roll < density ? "#" : ".");
    const row = () => Array.from({ length: cols }, () => cell(below(20))).join("");
    const file = mazeFile(`${index}.txt`, `${Array.from({ length: rows }, row).join("\n")}\n`);
    const ends = (flag, corner) => {
      const more = Array.from({ length: Math.max(0, below(5) - 2) }, () => `${below(rows)},${below(cols)}`);
      return [corner, ...more].flatMap((end) => [flag, end]);
    };
    const reading = [file, "--walls", "#", "--solid", "X", "--breaks", String(1 + below(3))];
    yield [...reading, ...ends("--from", "0,0"), ...ends("--to", `${rows - 1},${cols - 1}`)];
  }
}

/**
 * What a reader can see of one search at each frame, and what has changed since the frame before.
 * Places are written out and distances counted, as on the page. No step's own account of itself is used.
 */
function framesOf(lesson, side, count) {
  const { maze, traces } = lesson;
  const { method, nodes } = traces[side];
  const placeOf = (cell) => `(${Math.floor(cell / maze.cols)},${cell % maze.cols})`;
  const kinds = new Map([...maze.cells].map((kind, cell) => [placeOf(cell), kind]));
  const kindOf = (place) => kinds.get(place);
  const counted = (steps) => steps + (count === "cells" ? 1 : 0);
  const answerOf = (trace) => (trace.answer === null ? null : counted(trace.nodes[trace.answer].distance));
  const entries = nodes.map(({ cell, breaks, distance }) => {
    const [row, col] = [Math.floor(cell / maze.cols), cell % maze.cols];
    const neighbours = maze.order.map((way) => `(${row + MOVES[way][0]},${col + MOVES[way][1]})`).filter(kindOf);
    return { place: placeOf(cell), breaks, distance: counted(distance), neighbours };
  });
  const fixed = {
    method,
    kindOf,
    budget: maze.budget,
    layered: method === "breadth" && maze.budget > 0,
    starts: maze.starts.map(placeOf),
    goals: maze.goals.map(placeOf),
    best: answerOf(traces[0]),
    found: answerOf(traces[side]),
  };

  let before = { seen: [], waiting: [] };
  return lesson.frames.map((_, index) => {
    const moment = momentOf(lesson, side, index);
    const [seen, waiting] = [moment.seen, moment.waiting].map((ids) => ids.map((id) => entries[id]));
    const hand = before.waiting.at(method === "depth" ? -1 : 0);
    const left = before.waiting.find((entry) => !waiting.includes(entry));
    const flagOn = (place) => before.seen.find((entry) => entry.place === place);
    const isSkipped = (place) => flagOn(place)?.breaks > hand.breaks + (kindOf(place) === "#" ? 1 : 0);
    const frame = {
      ...fixed,
      moment,
      before,
      seen,
      waiting,
      hand,
      left,
      joined: waiting.filter((entry) => !before.waiting.includes(entry)),
      unvisited: hand?.neighbours.filter((place) => kindOf(place) === "." && !flagOn(place)),
      skipped: method === "flag" && left && !moment.finished ? hand.neighbours.filter(isSkipped) : [],
      end: entries[nodes.indexOf(moment.trail.at(-1))],
      lost: moment.lost.map(placeOf),
    };
    // A search that has ended goes on showing its last frame.
    if (!moment.finished) before = { seen, waiting };
    return frame;
  });
}

/** Checks a frame's narration, and returns the claims that it makes. */
function check(frame, language, count) {
  const text = narrate(frame.moment, { words: LANGUAGES[language], count }).join(" ");
  const { cells, cols } = frame.moment.maze;
  const where = `${frame.method} on ${cells}, ${cols} wide: ${text}`;
  const said = claimsIn(text, language);
  assert(said.length > 0, `nothing is said: ${where}`);
  for (const { claim, slots } of said) assert(claim.holds(slots, frame), `"${claim.name}" is false: ${where}`);
  for (const place of [...frame.joined.map((entry) => entry.place), ...frame.skipped]) {
    assert(text.includes(place), `${place} is left out: ${where}`);
  }
  assert.doesNotMatch(text, count === "cells" ? /\d( step|걸음)/ : /\d( cell|칸)/);
  return said.map(({ claim }) => claim.name);
}

test("every sentence is true of its frame, and names every cell that joins or is skipped", () => {
  const unsaid = new Set(CLAIMS.map((claim) => claim.name));
  for (const maze of [...reported, ...randomMazes(250)]) {
    for (const { own } of courseOf(maze).lessons) {
      for (const count of ["steps", "cells"]) {
        const sides = own.traces.map((_, side) => framesOf(own, side, count));
        for (const [side, frames] of sides.entries()) {
          for (const [index, frame] of frames.entries()) {
            const other = sides[1 - side]?.[index];
            const [en, ko] = ["en", "ko"].map((language) => check({ ...frame, other }, language, count));
            assert.deepEqual(ko, en);
            for (const name of en) unsaid.delete(name);
          }
        }
      }
    }
  }
  assert.deepEqual([...unsaid], []);
});

test("the page shows those very frames and sentences", async () => {
  for (const maze of reported) {
    const { lessons, count } = courseOf(maze);
    await withPage(["explain", ...maze], {}, async (page) => {
      for (const [index, { own }] of lessons.entries()) {
        await page.keyboard.press(String(index + 1));
        const shown = await stepThrough(page);
        for (const side of own.traces.keys()) {
          for (const [at, { moment, seen, waiting, layered }] of framesOf(own, side, count).entries()) {
            const { sentence, entries, distances } = shown[at][side];
            const key = ({ place, breaks }) => `${layered ? breaks : 0}:${place.slice(1, -1)}`;
            const all = waiting.map(({ distance, place }) => `${distance} ${place}`);
            assert.equal(sentence, narrate(moment, { words: english, count }).join(" "));
            assert.deepEqual(distances, Object.fromEntries(seen.map((entry) => [key(entry), entry.distance])));
            // A long queue shows only its two ends.
            assert.deepEqual([entries[0], entries.at(-1)], [all[0], all.at(-1)]);
          }
        }
      }
    });
  }
});
