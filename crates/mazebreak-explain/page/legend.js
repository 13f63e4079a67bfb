// Says what each mark means, for those that a lesson can show.

import { html, svg } from "./dom.js";
import { arc, arrow, cellShape, cross, polyline } from "./marks.js";

/** @param {Lesson} lesson @param {Words} words */
export function legendEntries({ maze, traces }, { legend }) {
  /** @type {(label: string, width: number, ...marks: SVGElement[]) => HTMLElement} */
  const entry = (label, width, ...marks) =>
    html("li", {}, svg("svg", { width, height: 20, class: "marks", "aria-hidden": "true" }, ...marks), label);
  /** @type {(label: string, look: string, mark?: "frame" | "ring" | "notch") => HTMLElement} */
  const cell = (label, look, mark) => {
    const shape = cellShape({ x: 1, y: 1 }, 18);
    shape.square.setAttribute("class", look);
    return entry(label, 20, shape.square, ...(mark ? [shape[mark]()] : []));
  };
  const at = (/** @type {number} */ x, y = 10) => ({ x, y });

  const usual = [
    cell(legend.current, "done", "frame"),
    cell(legend.waiting, "waiting", "ring"),
    cell(legend.done, "done"),
    cell(legend.wall, "wall"),
    ...(maze.cells.includes("X") ? [cell(legend.solid, "solid")] : []),
    entry(legend.trail, 26, polyline([at(4), at(22)], "trail final", 7)),
    entry(traces[1]?.method === "depth" ? legend.pushed : legend.queued, 20, arrow(at(-5), at(25), 24)),
  ];
  const ofBreaks = [
    cell(legend.broken, "broken"),
    cell(legend.spent, "done", "notch"),
    entry(legend.drop, 30, arc(at(-4, 17), at(34, 17), 22)),
    entry(legend.skipped, 16, cross(at(0), at(16), 28)),
    entry(legend.lost, 28, polyline([at(3), at(25)], "lost", 4)),
  ];
  return [...usual, ...(maze.budget > 0 ? ofBreaks : []), html("li", {}, legend.ends)];
}
