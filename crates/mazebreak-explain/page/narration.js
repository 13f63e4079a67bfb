// Says what a step does, and why.

import { isLayered } from "./replay.js";

/** A distance as the reader counts it. @param {number} steps @param {Voice} voice */
export function counted(steps, voice) {
  return voice.count === "cells" ? steps + 1 : steps;
}

/** @param {number} steps @param {Voice} voice */
export function lengthText(steps, voice) {
  return voice.words.length(counted(steps, voice), voice.count);
}

/** @param {Maze} maze @param {number} cell */
export function placeText(maze, cell) {
  return `(${Math.floor(cell / maze.cols)},${cell % maze.cols})`;
}

/** @param {Moment} moment @param {Voice} voice @returns {string[]} */
export function narrate(moment, voice) {
  const { maze, trace, step, best } = moment;
  const { words } = voice;
  const place = (/** @type {number} */ node) => placeText(maze, trace.nodes[node].cell);
  if (moment.idle && !moment.finished) return [words.idle];
  switch (step.kind) {
    case "begin":
      if (step.added.length === 0) return [words.noStart];
      return [words.begin(step.added.map(place), voice.count, trace.method === "depth")];
    case "expand":
      return narrateExpansion(moment, step, voice);
    case "descend": {
      const [next] = step.added;
      return [words.descend(place(step.node), place(next), counted(trace.nodes[next].distance, voice))];
    }
    case "backtrack": {
      const { parent } = trace.nodes[step.node];
      return [words.backtrack(place(step.node), parent === null ? null : place(parent))];
    }
    case "arrive":
      return narrateArrival(moment, trace.nodes[step.node], voice);
    case "exhaust":
      return [
        words.exhaust,
        best === null ? words.exhaustRight(maze.budget) : words.exhaustWrong(lengthText(best, voice)),
      ];
  }
}

/** @param {Moment} moment @param {Expansion} step @param {Voice} voice */
function narrateExpansion(moment, step, voice) {
  const { maze, trace, lost } = moment;
  const { words } = voice;
  const from = trace.nodes[step.node];
  const distance = counted(from.distance, voice);
  const layered = isLayered(maze, trace);
  const places = (/** @type {number[]} */ cells) => cells.map((cell) => placeText(maze, cell));
  const added = step.added.map((id) => trace.nodes[id]);
  const addedWith = (/** @type {number} */ breaks) =>
    places(added.filter((node) => node.breaks === breaks).map((node) => node.cell));
  const [open, walls] = [addedWith(from.breaks), addedWith(from.breaks + 1)];
  // The cell that loses the best route has a sentence of its own.
  const refused = step.refused.filter((cell) => cell !== lost[0]);

  const said = [words.take(placeText(maze, from.cell), distance, layered ? from.breaks : null)];
  if (open.length > 0) said.push(words.add(open, distance + 1, layered));
  if (open.length > 0 && maze.budget === 0) said.push(words.addWhy(distance));
  if (walls.length > 0) {
    said.push(layered ? words.drop(walls, distance + 1, from.breaks + 1) : words.breakInto(walls, distance + 1));
  }
  said.push(...narrateRevisits(moment, added, words));
  if (step.blocked.length > 0 && maze.budget > 0) said.push(words.blocked(places(step.blocked)));
  if (refused.length > 0) said.push(words.refused(places(refused)));
  if (added.length === 0) said.push(words.addNone);
  if (lost.length > 0) said.push(words.fatal(placeText(maze, lost[0])));
  return said;
}

/**
 * Cells that join though they were reached with more breaks. Those reached in the same layers share a sentence.
 * @param {Moment} moment @param {SearchNode[]} added @param {Words} words
 */
function narrateRevisits({ maze, trace, seen }, added, words) {
  const reached = seen.map((id) => trace.nodes[id]);
  /** @type {Map<string, { places: string[], layers: number[] }>} */
  const groups = new Map();
  for (const { cell, breaks } of added) {
    const earlier = reached.filter((node) => node.cell === cell && node.breaks > breaks);
    const layers = earlier.map((node) => node.breaks).sort((one, other) => one - other);
    const places = [...(groups.get(String(layers))?.places ?? []), placeText(maze, cell)];
    if (layers.length > 0) groups.set(String(layers), { places, layers });
  }
  return [...groups.values()].map(({ places, layers }) => words.keep(places, layers));
}

/**
 * The route drawn need not end at the entry taken: one as short with fewer breaks may be waiting behind it.
 * @param {Moment} moment @param {SearchNode} taken @param {Voice} voice
 */
function narrateArrival({ maze, trace, trail, best }, taken, voice) {
  const { words } = voice;
  const goal = trail[trail.length - 1];
  const said = [words.arrive(placeText(maze, goal.cell), lengthText(goal.distance, voice))];
  if (best !== null && goal.distance > best) said.push(words.arriveLong(lengthText(best, voice)));
  else said.push(trace.method === "breadth" ? words.arriveBest : words.arriveLucky);
  if (goal !== taken) said.push(words.arriveTie(placeText(maze, taken.cell), taken.breaks, goal.breaks));
  return said;
}
