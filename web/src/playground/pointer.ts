// Drawing, dragging and zooming by mouse, pen and touch.

import { work } from "../history.js";
import { line, type Role } from "../maze.js";
import type { Board } from "./board.js";
import { moveEnd, paint, tool } from "./brush.js";
import type { Camera, Point } from "./camera.js";

/** What a drag does at each of its steps. It also names the step in the undo history. */
type Gesture = (from: Point, to: Point) => void;

const [MIDDLE_BUTTON, RIGHT_BUTTON] = [1, 2];
const distance = (one: Point, other: Point): number => Math.hypot(one.x - other.x, one.y - other.y);

function grabbedEnd(camera: Camera, point: Point): [Role, number] | undefined {
  for (const role of ["goals", "starts"] as const) {
    const index = work.maze[role].findIndex((end) => distance(camera.centreOf(end), point) <= camera.endRadius + 2);
    if (index >= 0) return [role, index];
  }
  return undefined;
}

function begin(camera: Camera, point: Point, button: number): Gesture {
  const chosen = tool();
  const end =
    grabbedEnd(camera, point) ?? (chosen === "starts" || chosen === "goals" ? ([chosen, 0] as const) : undefined);
  const gesture: Gesture = (from, to) => {
    const cells = () => line(camera.cellAt(from), camera.cellAt(to));
    if (button === RIGHT_BUTTON) paint(cells(), gesture, true);
    else if (button === MIDDLE_BUTTON || (!end && chosen === "pan")) camera.pan(to.x - from.x, to.y - from.y);
    else if (end) moveEnd(end[0], end[1], camera.nearestCell(to), gesture);
    else paint(cells(), gesture);
  };
  return gesture;
}

export function watchPointers(board: Board): void {
  const { canvas, camera } = board;
  const fingers = new Map<number, Point>();
  const pointOf = ({ offsetX, offsetY }: MouseEvent): Point => ({ x: offsetX, y: offsetY });
  let gesture: Gesture | undefined;

  canvas.onpointerdown = (event) => {
    const point = pointOf(event);
    canvas.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, point);
    board.cursor = undefined;
    // The first finger of a pinch was not meant to paint.
    if (gesture) work.abandon(gesture);
    gesture = fingers.size === 1 ? begin(camera, point, event.button) : undefined;
    if (!grabbedEnd(camera, point)) gesture?.(point, point);
    board.redraw();
  };

  canvas.onpointermove = (event) => {
    const [from, to] = [fingers.get(event.pointerId), pointOf(event)];
    canvas.style.cursor = grabbedEnd(camera, to) || tool() === "pan" ? "grab" : "";
    if (!from) return;
    const pivot = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
    if (pivot) {
      camera.pan((to.x - from.x) / 2, (to.y - from.y) / 2);
      const middle = { x: (to.x + pivot.x) / 2, y: (to.y + pivot.y) / 2 };
      camera.zoom((distance(to, pivot) + 1) / (distance(from, pivot) + 1), middle);
    }
    gesture?.(from, to);
    fingers.set(event.pointerId, to);
    board.redraw();
  };

  canvas.onpointerup = canvas.onpointercancel = (event) => {
    fingers.delete(event.pointerId);
    gesture = undefined;
  };

  canvas.oncontextmenu = (event) => event.preventDefault();

  canvas.onwheel = (event) => {
    const before = camera.origin;
    // A touchpad's pinch arrives as Ctrl and the wheel.
    const isZoom = event.ctrlKey || event.metaKey;
    if (isZoom)
      camera.zoom(Math.exp((-Math.sign(event.deltaY) * Math.min(Math.abs(event.deltaY), 30)) / 100), pointOf(event));
    else camera.pan(-event.deltaX, -event.deltaY);
    // When the maze cannot scroll, the page does.
    if (isZoom || distance(before, camera.origin) > 0) event.preventDefault();
    board.redraw();
  };
}
