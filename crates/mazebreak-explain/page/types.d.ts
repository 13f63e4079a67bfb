// What src/json.rs writes. A cell is `row * cols + col`, and a node is named by its place in `nodes`.

interface Course {
  title: string;
  /** Null to follow the browser. */
  language: string | null;
  count: Count;
  /** Null for an unlimited budget. */
  askedBreaks: number | null;
  /** A spare is the same lesson on a built-in maze, for when the user's own shows no mistake. */
  lessons: { own: Lesson; spare: Lesson | null }[];
}

interface Lesson {
  maze: Maze;
  traces: Trace[];
  /** For each moment, the last step that each trace has taken. */
  frames: number[][];
  mistake: { frame: number; lost: number[] } | null;
}

type Direction = "up" | "down" | "left" | "right";

interface Maze {
  rows: number;
  cols: number;
  /** `.` is open, `#` a wall and `X` solid. */
  cells: string;
  starts: number[];
  goals: number[];
  budget: number;
  order: Direction[];
}

interface Trace {
  method: "breadth" | "depth" | "flag";
  nodes: SearchNode[];
  steps: Step[];
  answer: number | null;
}

interface SearchNode {
  cell: number;
  breaks: number;
  distance: number;
  parent: number | null;
}

type Expansion = { kind: "expand"; node: number; added: number[]; blocked: number[]; refused: number[] };

type Step =
  | Expansion
  | { kind: "begin"; added: number[] }
  | { kind: "descend"; node: number; added: number[] }
  | { kind: "backtrack"; node: number }
  | { kind: "arrive"; node: number }
  | { kind: "exhaust" };

// What the page derives from it.

/** One search at one frame. */
interface Moment {
  maze: Maze;
  trace: Trace;
  step: Step;
  /** Every node added so far. */
  seen: number[];
  /** The queue from its front, or the stack from its bottom. */
  waiting: number[];
  /** The route to the node in hand, or to the answer. */
  trail: SearchNode[];
  finished: boolean;
  /** It took no step in this frame. */
  idle: boolean;
  /** The best route's steps, if there is one. */
  best: number | null;
  /** The cells of the route thrown away, in the frame of that mistake. */
  lost: number[];
}

type Point = { x: number; y: number };
type Room = { width: number; height: number };
type Geometry = import("./geometry.js").Geometry;

type Count = "steps" | "cells";
type Words = typeof import("./english.js").english;

/** How the reader wants things put. */
interface Voice {
  words: Words;
  count: Count;
}
