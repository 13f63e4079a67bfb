// The maze that every part of the site shows, with undo.

import dungeon from "../../examples/dungeon.txt";
import { type Maze, sketch } from "./maze.js";

/** The history is cut when its mazes have this many cells in all. */
const MOST_CELLS = 2 ** 27;

class History {
  #past: Maze[] = [];
  #future: Maze[] = [];
  #maze = sketch(dungeon);
  #gesture: unknown;
  readonly #listeners: (() => void)[] = [];

  get maze(): Maze {
    return this.#maze;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  onChange(listener: () => void): void {
    this.#listeners.push(listener);
  }

  /** Begins a history. */
  reset(maze: Maze): void {
    [this.#past, this.#future] = [[], []];
    this.#show(maze);
  }

  /** Changes in a row with the same `gesture`, such as one stroke, are undone together. */
  change(maze: Maze, gesture: unknown = {}): void {
    if (maze === this.#maze) return;
    if (gesture !== this.#gesture) this.#past.push(this.#maze);
    while (this.#past.reduce((sum, { cells }) => sum + cells.length, 0) > MOST_CELLS) this.#past.shift();
    this.#future = [];
    this.#show(maze, gesture);
  }

  /** Takes back a gesture that is still under way, and leaves nothing to redo. */
  abandon(gesture: unknown): void {
    if (gesture === this.#gesture) this.#move(this.#past, []);
  }

  undo(): void {
    this.#move(this.#past, this.#future);
  }

  redo(): void {
    this.#move(this.#future, this.#past);
  }

  #move(from: Maze[], to: Maze[]): void {
    const maze = from.pop();
    if (!maze) return;
    to.push(this.#maze);
    this.#show(maze);
  }

  #show(maze: Maze, gesture?: unknown): void {
    [this.#maze, this.#gesture] = [maze, gesture];
    for (const listener of this.#listeners) listener();
  }
}

export const work = new History();
