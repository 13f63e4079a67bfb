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
    case "backtrack":
      return [words.backtrack(place(step.node))];
    case "arrive":
      return narrateArrival(moment, trace.nodes[step.node], voice);
    case "exhaust":
      return [words.exhaust, best === null ? words.exhaustRight : words.exhaustWrong(lengthText(best, voice))];
  }
}

/** @param {Moment} moment @param {Expansion} step @param {Voice} voice */
function narrateExpansion({ maze, trace, seen, lost }, step, voice) {
  const { words } = voice;
  const from = trace.nodes[step.node];
  const distance = counted(from.distance, voice);
  const layered = isLayered(maze, trace);
  const places = (/** @type {number[]} */ cells) => cells.map((cell) => placeText(maze, cell));
  const addedWith = (/** @type {number} */ breaks) =>
    places(step.added.flatMap((node) => (trace.nodes[node].breaks === breaks ? [trace.nodes[node].cell] : [])));
  const [open, walls] = [addedWith(from.breaks), addedWith(from.breaks + 1)];

  const said = [words.take(placeText(maze, from.cell), distance, layered ? from.breaks : null)];
  if (lost.length > 0) return [...said, words.fatal(placeText(maze, lost[0]))];
  if (open.length > 0) said.push(words.add(open, distance + 1));
  if (open.length > 0 && maze.budget === 0) said.push(words.addWhy);
  const below = seen.map((id) => trace.nodes[id]).filter((node) => node.breaks > from.breaks);
  const kept = open.filter((place) => below.some((node) => placeText(maze, node.cell) === place));
  if (kept.length > 0) said.push(words.keep(kept));
  if (walls.length > 0) {
    said.push(layered ? words.drop(walls, distance + 1, from.breaks + 1) : words.breakInto(walls, distance + 1));
  }
  if (step.blocked.length > 0 && maze.budget > 0) said.push(words.blocked(places(step.blocked)));
  if (step.refused.length > 0) said.push(words.refused(places(step.refused)));
  else if (step.added.length === 0) said.push(words.addNone);
  return said;
}

/** @param {Moment} moment @param {SearchNode} goal @param {Voice} voice */
function narrateArrival({ maze, trace, trail, best }, goal, voice) {
  const { words } = voice;
  const arrival = words.arrive(placeText(maze, goal.cell), lengthText(goal.distance, voice));
  if (best !== null && goal.distance > best) return [arrival, words.arriveLong(lengthText(best, voice))];
  if (trace.method !== "breadth") return [arrival, words.arriveLucky];
  const { breaks } = trail[trail.length - 1];
  return [arrival, words.arriveBest, ...(breaks < goal.breaks ? [words.arriveTie(breaks)] : [])];
}
