// Draws a maze and its overlay, for the screen or for a file.

import type { Pos, Route } from "mazebreak";
import { indexOf, type Maze, tileAt } from "../maze.js";
import type { Camera } from "./camera.js";
import { css, heatColour, inkOn, mix, type Rgb, type Theme, tileColour } from "./colours.js";
import type { Overlay } from "./overlay.js";

type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** The pixels a cell from which grid lines, and numbers, are legible. */
const RULED = 8;
const NUMBERED = 16;

export class Drawing {
  readonly #tiles: Rgb[];

  constructor(
    private readonly pen: Pen,
    private readonly camera: Camera,
    private readonly maze: Maze,
    private readonly overlay: Overlay,
    private readonly theme: Theme,
  ) {
    this.#tiles = maze.palette.map((tile) => tileColour(tile, theme));
  }

  draw(cursor?: Pos): void {
    const { pen, camera, maze, overlay, theme } = this;
    const visible = [camera.nearestCell({ x: 0, y: 0 }), camera.nearestCell({ x: camera.width, y: camera.height })];
    Object.assign(pen, { textAlign: "center", textBaseline: "middle", lineCap: "round", lineJoin: "round" });
    this.#cells(visible);
    if (camera.scale >= RULED) this.#rules(visible);
    if (camera.scale >= NUMBERED) this.#numbers(visible);
    if (overlay.dashed) this.#route(overlay.dashed, true);
    if (overlay.route) this.#route(overlay.route, false);
    for (const at of maze.starts) this.#end(at, "S", theme.start);
    for (const at of maze.goals) this.#end(at, "G", theme.ink);
    if (overlay.ringed) this.#frame(overlay.ringed, theme.start);
    if (cursor) this.#frame(cursor, theme.alarm);
  }

  #colourAt(index: number): Rgb {
    const [share, kind] = [this.overlay.heat?.[index] ?? NaN, this.maze.cells[index]];
    if (Number.isNaN(share)) return this.#tiles[kind];
    // A field reaches into walls, which must still look like walls.
    const heat = heatColour(share, this.theme);
    return this.overlay.numbers && this.maze.palette[kind].hardness ? mix(this.#tiles[kind], heat, 0.2) : heat;
  }

  /** A pixel a cell, stretched. */
  #cells([first, last]: Pos[]): void {
    const { pen, camera, maze } = this;
    const image = new ImageData(last.col - first.col + 1, last.row - first.row + 1);
    const pixels = image.data.fill(255);
    for (let row = first.row, at = 0; row <= last.row; row++) {
      for (let col = first.col; col <= last.col; col++, at += 4) {
        const colour = this.#colourAt(row * maze.cols + col);
        pixels[at] = colour[0];
        pixels[at + 1] = colour[1];
        pixels[at + 2] = colour[2];
      }
    }
    const layer = new OffscreenCanvas(image.width, image.height);
    layer.getContext("2d")?.putImageData(image, 0, 0);
    const [{ x, y }, { scale }] = [camera.centreOf(first), camera];
    pen.imageSmoothingEnabled = scale < 2;
    pen.drawImage(layer, x - scale / 2, y - scale / 2, image.width * scale, image.height * scale);
  }

  #rules([first, last]: Pos[]): void {
    const { pen, camera } = this;
    const corner = (row: number, col: number) => camera.centreOf({ row: row - 0.5, col: col - 0.5 });
    const [near, far] = [corner(first.row, first.col), corner(last.row + 1, last.col + 1)];
    const lines = new Path2D();
    for (let row = first.row; row <= last.row + 1; row++) lines.rect(near.x, corner(row, 0).y - 0.5, far.x - near.x, 1);
    for (let col = first.col; col <= last.col + 1; col++) lines.rect(corner(0, col).x - 0.5, near.y, 1, far.y - near.y);
    // One of the two shows on any colour.
    for (const colour of ["#00000020", "#ffffff14"]) Object.assign(pen, { fillStyle: colour }).fill(lines);
  }

  /** The overlay's numbers if it has any, and else each hardness and cost other than 1. */
  #numbers([first, last]: Pos[]): void {
    const { pen, camera, maze, overlay } = this;
    pen.font = `${camera.scale * 0.45}px system-ui, sans-serif`;
    for (let row = first.row; row <= last.row; row++) {
      for (let col = first.col; col <= last.col; col++) {
        const [index, { hardness, cost }] = [indexOf(maze, { row, col }), tileAt(maze, { row, col })];
        const own = hardness > 1 ? hardness : cost === 1 ? null : cost;
        const value = overlay.numbers ? overlay.numbers[index] : own;
        if (value === null || value === Infinity) continue;
        const { x, y } = camera.centreOf({ row, col });
        pen.fillStyle = inkOn(this.#colourAt(index));
        pen.fillText(`${Number(value.toFixed(1))}`, x, y + 1, camera.scale * 0.9);
      }
    }
  }

  #route({ path, broken }: Route, isDashed: boolean): void {
    const { pen, camera, theme } = this;
    const width = Math.max(camera.scale * (isDashed ? 0.11 : 0.22), isDashed ? 1.5 : 2);
    const line = new Path2D();
    for (let at = 0; at < path.length; at += 2) {
      const isStraight = [at, at + 1].every((axis) => path[axis - 2] + path[axis + 2] === 2 * path[axis]);
      const { x, y } = camera.centreOf({ row: path[at], col: path[at + 1] });
      if (!isStraight) line.lineTo(x, y);
    }
    // A winding route on a large maze would have a hundred thousand dashes.
    pen.setLineDash(isDashed && camera.scale >= 4 ? [width * 1.5, width * 2.2] : []);
    this.#stroke(line, theme.route, width);
    pen.setLineDash([]);

    const [crosses, arm] = [new Path2D(), Math.max(camera.scale * 0.3, 4)];
    for (let at = 0; at < broken.length; at += 2) {
      const { x, y } = camera.centreOf({ row: broken[at], col: broken[at + 1] });
      for (const side of [-arm, arm]) {
        crosses.moveTo(x - arm, y - side);
        crosses.lineTo(x + arm, y + side);
      }
    }
    this.#stroke(crosses, theme.paper, arm * 0.5 + 3);
    this.#stroke(crosses, theme.alarm, arm * 0.5);
  }

  #end(at: Pos, letter: string, colour: Rgb): void {
    const { pen, camera, theme } = this;
    const [{ x, y }, disc] = [camera.centreOf(at), new Path2D()];
    disc.arc(x, y, camera.endRadius, 0, 2 * Math.PI);
    this.#stroke(disc, theme.paper, 2);
    pen.fillStyle = css(colour);
    pen.fill(disc);
    pen.font = `bold ${camera.endRadius * 1.3}px system-ui, sans-serif`;
    pen.fillStyle = css(theme.paper);
    pen.fillText(letter, x, y + 1);
  }

  #frame(at: Pos, colour: Rgb): void {
    const [{ x, y }, side, square] = [this.camera.centreOf(at), Math.max(this.camera.scale, 10) + 2, new Path2D()];
    square.rect(x - side / 2, y - side / 2, side, side);
    this.#stroke(square, this.theme.paper, 5);
    this.#stroke(square, colour, 3);
  }

  #stroke(path: Path2D, colour: Rgb, lineWidth: number): void {
    Object.assign(this.pen, { strokeStyle: css(colour), lineWidth }).stroke(path);
  }
}
