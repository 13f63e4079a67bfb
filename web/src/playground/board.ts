// The canvas that shows the maze.

import type { Pos } from "mazebreak";
import { byId } from "../dom.js";
import { work } from "../history.js";
import { Camera } from "./camera.js";
import { css, readTheme } from "./colours.js";
import { Drawing } from "./drawing.js";
import type { Overlay } from "./overlay.js";

/** A saved picture is about this many pixels on its longer side. */
const PICTURE_SIDE = 1600;

export class Board {
  readonly canvas = byId<HTMLCanvasElement>("board");
  readonly camera = new Camera(8);
  overlay: Overlay = {};
  /** The keyboard's cell, once a key has been used. */
  cursor?: Pos;
  #theme = readTheme();
  #isDue = false;

  constructor() {
    new ResizeObserver(() => this.redraw()).observe(this.canvas);
    matchMedia("(prefers-color-scheme: dark)").onchange = () => {
      this.#theme = readTheme();
      this.redraw();
    };
  }

  /** However often this is called, the board is drawn once a frame. */
  redraw(): void {
    if (!this.#isDue) requestAnimationFrame(() => this.#draw());
    this.#isDue = true;
  }

  /** The whole maze and its overlay, as a PNG. */
  picture(): Promise<Blob> {
    const [{ maze }, camera] = [work, new Camera(0)];
    const scale = Math.min(Math.ceil(PICTURE_SIDE / Math.max(maze.rows, maze.cols)), 64);
    camera.frame(maze.cols * scale, maze.rows * scale, maze);
    const canvas = new OffscreenCanvas(camera.width, camera.height);
    new Drawing(
      canvas.getContext("2d") as OffscreenCanvasRenderingContext2D,
      camera,
      maze,
      this.overlay,
      this.#theme,
    ).draw();
    return canvas.convertToBlob();
  }

  #draw(): void {
    this.#isDue = false;
    const { canvas, camera } = this;
    const [pen, { clientWidth, clientHeight }] = [canvas.getContext("2d"), canvas];
    if (!pen || clientWidth === 0) return;
    camera.frame(clientWidth, clientHeight, work.maze);
    [canvas.width, canvas.height] = [clientWidth, clientHeight].map((side) => Math.round(side * devicePixelRatio));
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.fillStyle = css(this.#theme.page);
    pen.fillRect(0, 0, clientWidth, clientHeight);
    const cursor = document.activeElement === canvas ? this.cursor : undefined;
    new Drawing(pen, camera, work.maze, this.overlay, this.#theme).draw(cursor);
  }
}
