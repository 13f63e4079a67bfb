// A maze and its rules. A value is never changed, so the undo history can share its parts.

import type { Pos } from "mazebreak";

/** What a cell is made of. Hardness 0 is no wall, and a cost of null is solid. */
export interface Tile {
  hardness: number;
  cost: number | null;
}

/** The library's options, in which null is "any". */
export interface Rules {
  breaks: number | null;
  breakDepth: number | null;
  moves: 4 | 8;
  corners: "avoid" | "cut" | "squeeze";
  diagonalCost: number;
  minimize: "cost" | "breaks";
}

export type Role = "starts" | "goals";

export interface Maze extends Record<Role, Pos[]> {
  rows: number;
  cols: number;
  palette: Tile[];
  /** An index into `palette` for each cell, row by row. */
  cells: Uint8Array;
  rules: Rules;
  /** Whether it is the input of a judge that counts cells, not steps. */
  countsCells: boolean;
}

export const MOST_SIDE = 2048;
export const MOST_TILES = 256;
export const FLOOR: Tile = { hardness: 0, cost: 1 };
export const WALL: Tile = { hardness: 1, cost: 1 };
export const SOLID: Tile = { hardness: 0, cost: null };

const RULES: Rules = {
  breaks: 1,
  breakDepth: 1,
  moves: 4,
  corners: "avoid",
  diagonalCost: Math.SQRT2,
  minimize: "cost",
};

/** All floor, from corner to corner. */
export function emptyMaze(rows: number, cols: number): Maze {
  const ends = { starts: [{ row: 0, col: 0 }], goals: [{ row: rows - 1, col: cols - 1 }] };
  const cells = new Uint8Array(rows * cols);
  return { rows, cols, palette: [FLOOR, WALL], cells, ...ends, rules: RULES, countsCells: false };
}

/** From a picture in `#`, `S` and `E`. The readers of real files are a larger download. */
export function sketch(picture: string): Maze {
  const lines = picture.trim().split(/\s+/);
  const [symbols, maze] = [lines.join(""), emptyMaze(lines.length, lines[0].length)];
  const [starts, goals] = ["S", "E"].map((end) => [placeOf(maze, symbols.indexOf(end))]);
  return { ...maze, starts, goals, cells: Uint8Array.from(symbols, (symbol) => Number(symbol === "#")) };
}

export const indexOf = ({ cols }: Maze, { row, col }: Pos): number => row * cols + col;
export const placeOf = ({ cols }: Maze, index: number): Pos => ({ row: Math.floor(index / cols), col: index % cols });
export const tileAt = (maze: Maze, at: Pos): Tile => maze.palette[maze.cells[indexOf(maze, at)]];
export const isSame = (one: Pos, other: Pos): boolean => one.row === other.row && one.col === other.col;

export function contains({ rows, cols }: Maze, { row, col }: Pos): boolean {
  return row >= 0 && row < rows && col >= 0 && col < cols;
}

/** Paints a square of side `size` at each place. The ends stay clear. Returns the same maze if nothing changes. */
export function painted(maze: Maze, places: Pos[], size: number, tile: Tile): Maze {
  const known = maze.palette.findIndex(({ hardness, cost }) => hardness === tile.hardness && cost === tile.cost);
  const [palette, kind] = known < 0 ? [[...maze.palette, tile], maze.palette.length] : [maze.palette, known];
  if (kind === MOST_TILES) return maze;
  const [cells, before] = [maze.cells.slice(), (size - 1) >> 1];
  for (const at of places) {
    const [left, right] = [Math.max(at.col - before, 0), Math.min(at.col - before + size, maze.cols)];
    for (let row = Math.max(at.row - before, 0); row < Math.min(at.row - before + size, maze.rows); row++) {
      if (left < right) cells.fill(kind, row * maze.cols + left, row * maze.cols + right);
    }
  }
  for (const end of tile === FLOOR ? [] : [...maze.starts, ...maze.goals]) {
    cells[indexOf(maze, end)] = maze.cells[indexOf(maze, end)];
  }
  return cells.some((cell, index) => cell !== maze.cells[index]) ? { ...maze, palette, cells } : maze;
}

/** The cells from one place to another, each sharing a side with the last, so that a drawn wall has no gaps. */
export function line(from: Pos, to: Pos): Pos[] {
  const [down, across] = [Math.abs(to.row - from.row), Math.abs(to.col - from.col)];
  const places = [from];
  for (let rows = 0, cols = 0; rows + cols < down + across; ) {
    if ((rows + 0.5) * across < (cols + 0.5) * down) rows++;
    else cols++;
    places.push({
      row: from.row + rows * Math.sign(to.row - from.row),
      col: from.col + cols * Math.sign(to.col - from.col),
    });
  }
  return places;
}
