// A layer's name and its row and column numbers. They lie over the board, and stick to its edges as it scrolls.

import { html } from "./dom.js";

/** @param {Geometry} geometry @param {number} layer @param {string | null} caption */
export function rulers(geometry, layer, caption) {
  const { maze, size, inset, slot } = geometry;
  const { x, y } = geometry.origin(layer);
  const numbers = (/** @type {number} */ length) => Array.from({ length }, (_, index) => html("span", {}, `${index}`));
  const lengths = { left: x, top: y, width: slot.x, height: slot.y, "--cell": size, "--gutter": inset.x };
  return html(
    "div",
    { class: "rulers", style: inPixels(lengths) },
    html(
      "div",
      { class: "head", style: inPixels({ height: inset.y }) },
      ...(caption === null ? [] : [html("div", { class: "caption" }, caption)]),
      html("div", { class: "columns" }, ...numbers(maze.cols)),
    ),
    html("div", { class: "rows" }, ...numbers(maze.rows)),
  );
}

/** @param {Record<string, number>} lengths */
function inPixels(lengths) {
  return Object.entries(lengths)
    .map(([property, length]) => `${property}: ${length}px`)
    .join("; ");
}
