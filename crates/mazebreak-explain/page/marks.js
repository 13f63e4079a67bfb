// The shapes that a board and its legend are drawn with.

import { svg } from "./dom.js";

/** A square that can show a distance and each state of a cell. @param {Point} corner @param {number} size */
export function cellShape({ x, y }, size) {
  const middle = { x: x + size / 2, y: y + size / 2 };
  return {
    square: svg("rect", { x, y, width: size, height: size }),
    label: svg("text", { ...middle, class: "distance" }),
    ring: () => svg("circle", { cx: middle.x, cy: middle.y, r: size * 0.4, class: "ring" }),
    frame: () => svg("rect", { x: x + 1, y: y + 1, width: size - 2, height: size - 2, class: "frame" }),
    notch: () => svg("path", { d: `M${x + size} ${y}v${size * 0.3}l${-size * 0.3} ${-size * 0.3}z`, class: "notch" }),
  };
}

/** A short arrow between the centres of neighbours. @param {Point} from @param {Point} to @param {number} size */
export function arrow(from, to, size) {
  return svg("path", { d: curve(from, midway(from, to), to, size), class: "move" });
}

/** An arc to a cell of the next layer. @param {Point} from @param {Point} to @param {number} size */
export function arc(from, to, size) {
  const { x, y } = midway(from, to);
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const bend = across > down ? { x, y: y - Math.min(across * 0.35, 60) } : { x: x + 40, y };
  return svg("path", { d: curve(from, bend, to, size), class: "move drop" });
}

/** A cross on the edge between two cells. @param {Point} from @param {Point} to @param {number} size */
export function cross(from, to, size) {
  const { x, y } = midway(from, to);
  const arm = Math.max(4, size * 0.17);
  const d = `M${x - arm} ${y - arm}L${x + arm} ${y + arm}M${x + arm} ${y - arm}L${x - arm} ${y + arm}`;
  return svg("path", { d, class: "barrier" });
}

/** @param {Point[]} points @param {string} look @param {number} width */
export function polyline(points, look, width) {
  return svg("polyline", {
    points: points.map(({ x, y }) => `${x},${y}`).join(" "),
    class: look,
    "stroke-width": width,
  });
}

/**
 * An outline, with a letter in a corner, where it leaves room for the distance.
 * @param {"S" | "G"} letter @param {Point} corner @param {number} size
 */
export function endTag(letter, corner, size) {
  const radius = Math.max(5.5, size * 0.17);
  const inset = letter === "S" ? radius * 0.2 : size - radius * 0.3;
  const [x, y] = [corner.x + inset, corner.y + inset];
  return svg(
    "g",
    { class: `end ${letter}` },
    svg("rect", { ...corner, width: size, height: size, rx: 3 }),
    svg("circle", { cx: x, cy: y, r: radius }),
    svg("text", { x, y, "font-size": radius * 1.45 }, letter),
  );
}

/**
 * The path of an arrow that stops short of the numbers at both its ends.
 * @param {Point} from @param {Point} bend @param {Point} to @param {number} size
 */
function curve(from, bend, to, size) {
  const [tail, tip] = [towards(from, bend, size * 0.3), towards(to, bend, size * 0.3)];
  const back = towards(tip, bend, Math.min(8, size * 0.22));
  const wing = { x: (tip.y - back.y) * 0.7, y: (back.x - tip.x) * 0.7 };
  const head = `M${back.x + wing.x} ${back.y + wing.y}L${tip.x} ${tip.y}L${back.x - wing.x} ${back.y - wing.y}`;
  return `M${tail.x} ${tail.y}Q${bend.x} ${bend.y} ${tip.x} ${tip.y}${head}`;
}

/** @param {Point} from @param {Point} to @returns {Point} */
function midway(from, to) {
  return { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
}

/** @param {Point} from @param {Point} to @param {number} length @returns {Point} */
function towards(from, to, length) {
  const share = length / Math.hypot(to.x - from.x, to.y - from.y);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}
