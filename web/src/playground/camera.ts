// Which part of the maze is on the canvas.

import type { Pos } from "mazebreak";

export interface Point {
  x: number;
  y: number;
}

/** Pixels a cell. */
const MOST_SCALE = 64;

/** All lengths are in CSS pixels. The maze is centred along any side on which it fits, and else fills the canvas. */
export class Camera {
  width = 0;
  height = 0;
  scale = 1;
  /** Where the maze's top left corner is. */
  origin: Point = { x: 0, y: 0 };
  #rows = 0;
  #cols = 0;

  /** `margin` leaves room round the whole maze for an end's disc. */
  constructor(private readonly margin: number) {}

  /** Shows the whole maze, unless it has been zoomed into and is still of the same size. */
  frame(width: number, height: number, { rows, cols }: { rows: number; cols: number }): void {
    const keepsZoom = rows === this.#rows && cols === this.#cols && this.scale > this.#whole;
    [this.width, this.height, this.#rows, this.#cols] = [width, height, rows, cols];
    this.zoom(keepsZoom ? 1 : 0);
  }

  /** The scale at which the maze just fits. */
  get #whole(): number {
    return Math.min((this.width - 2 * this.margin) / this.#cols, (this.height - 2 * this.margin) / this.#rows);
  }

  /** Keeps `about` where it is. A factor of 0 shows the whole maze. */
  zoom(factor: number, about: Point = { x: this.width / 2, y: this.height / 2 }): void {
    const scale = Math.min(Math.max(this.scale * factor, this.#whole, 0.01), MOST_SCALE);
    const shrink = 1 - scale / this.scale;
    this.scale = scale;
    this.pan((about.x - this.origin.x) * shrink, (about.y - this.origin.y) * shrink);
  }

  pan(right: number, down: number): void {
    const settle = (at: number, spare: number) => (spare >= 0 ? spare / 2 : Math.min(Math.max(at, spare), 0));
    this.origin = {
      x: settle(this.origin.x + right, this.width - this.#cols * this.scale),
      y: settle(this.origin.y + down, this.height - this.#rows * this.scale),
    };
  }

  /** Pans just far enough to show a cell. */
  reveal(at: Pos): void {
    const { x, y } = this.centreOf(at);
    const shift = (at: number, side: number) => Math.min(Math.max(at, this.scale), side - this.scale) - at;
    this.pan(shift(x, this.width), shift(y, this.height));
  }

  centreOf({ row, col }: Pos): Point {
    return { x: this.origin.x + (col + 0.5) * this.scale, y: this.origin.y + (row + 0.5) * this.scale };
  }

  /** The result may be off the maze. */
  cellAt({ x, y }: Point): Pos {
    return { row: Math.floor((y - this.origin.y) / this.scale), col: Math.floor((x - this.origin.x) / this.scale) };
  }

  nearestCell(point: Point): Pos {
    const { row, col } = this.cellAt(point);
    return { row: Math.min(Math.max(row, 0), this.#rows - 1), col: Math.min(Math.max(col, 0), this.#cols - 1) };
  }

  /** The radius of an end's disc, which stays large enough to grab when cells are tiny. */
  get endRadius(): number {
    return Math.max(this.scale * 0.42, 8);
  }
}
