// Applies recorded steps. Nothing here looks at the maze or decides where a search goes.

/**
 * The state of one of a lesson's searches at a frame.
 * @param {Lesson} lesson @param {number} side @param {number} frame @returns {Moment}
 */
export function momentOf(lesson, side, frame) {
  const trace = lesson.traces[side];
  const last = lesson.frames[frame][side];
  /** @type {number[]} */
  const seen = [];
  /** @type {Set<number>} */
  const waiting = new Set();
  for (const step of trace.steps.slice(0, last + 1)) {
    const leaves = step.kind === "arrive" ? trace.method !== "depth" : step.kind !== "descend";
    if ("node" in step && leaves) waiting.delete(step.node);
    for (const node of addedBy(step)) {
      seen.push(node);
      waiting.add(node);
    }
  }
  const step = trace.steps[last];
  const finished = last === trace.steps.length - 1;
  return {
    maze: lesson.maze,
    trace,
    step,
    seen,
    waiting: [...waiting],
    trail: trailTo(trace, finished ? trace.answer : nodeInHand(step)),
    finished,
    idle: frame > 0 && lesson.frames[frame - 1][side] === last,
    best: lengthOf(lesson.traces[0]),
    lost: side > 0 && lesson.mistake?.frame === frame ? lesson.mistake.lost : [],
  };
}

/** @param {Step} step */
export function addedBy(step) {
  return "added" in step ? step.added : [];
}

/** @param {Step} step */
export function nodeInHand(step) {
  return "node" in step ? step.node : null;
}

/** The steps of the route that a search returns. @param {Trace} trace */
export function lengthOf(trace) {
  return trace.answer === null ? null : trace.nodes[trace.answer].distance;
}

/** Whether a search keeps a layer for each number of breaks. @param {Maze} maze @param {Trace} trace */
export function isLayered(maze, trace) {
  return trace.method === "breadth" && maze.budget > 0;
}

/** @param {Trace} trace @param {number | null} end */
function trailTo(trace, end) {
  const trail = [];
  for (let node = end; node !== null; node = trace.nodes[node].parent) trail.push(trace.nodes[node]);
  return trail.reverse();
}
