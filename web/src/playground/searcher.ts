// Keeps an answer up to date with a maze that is being drawn.

import type { Maze } from "../maze.js";
import { Helper } from "../remote.js";
import type { Answer, Search, View } from "../workers/search.js";

/** A search that has run this many milliseconds is ended once it is out of date. A new worker takes less. */
const PATIENCE = 400;

export class Searcher {
  readonly #helper = new Helper<Search>("search");
  #wanted?: [Maze, View];
  #isBusy = false;
  /** Ending a worker that is still loading would never let it load. */
  #isLoaded = false;

  constructor(
    private readonly onAnswer: (answer: Answer, maze: Maze, isLatest: boolean) => void,
    private readonly onFailure: (error: unknown) => void,
  ) {}

  /** Of the questions that arrive during a search, only the last is asked. */
  async ask(maze: Maze, view: View): Promise<void> {
    this.#wanted = [maze, view];
    if (this.#isBusy) return;
    this.#isBusy = true;
    while (this.#wanted) {
      const question = this.#wanted;
      this.#wanted = undefined;
      await this.#search(...question);
    }
    this.#isBusy = false;
  }

  async #search(maze: Maze, view: View): Promise<void> {
    const watch = setInterval(() => this.#wanted && this.#isLoaded && this.#helper.stop(), PATIENCE);
    try {
      const answer = await this.#helper.call<Answer>((search) => search(maze, view));
      this.#isLoaded = true;
      this.onAnswer(answer, maze, !this.#wanted);
    } catch (error) {
      this.onFailure(error);
    } finally {
      clearInterval(watch);
    }
  }
}
