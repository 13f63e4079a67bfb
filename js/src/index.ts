export type { Chokepoints, NoRoute, Reach, Route, Shortcuts } from "./answers.js";
export type { Flow } from "./flow.js";
export { type Agent, type CellKind, Grid } from "./grid.js";
export { init } from "./init.js";
export type { GridInit, Mask } from "./layers.js";
export type {
  ChokepointsOptions,
  FlowOptions,
  SearchOptions,
  ShortcutsOptions,
  SolveOptions,
} from "./options.js";
export type { Pos, Positions } from "./positions.js";
