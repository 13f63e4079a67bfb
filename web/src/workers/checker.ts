// The judge, which has a second worker run the program.

import { expose, proxy } from "comlink";
import type { ProblemInfo, Report } from "../check/report.js";
import { Helper } from "../remote.js";
import type { Program, Run } from "../runtimes/run.js";
import type { Bilingual } from "../text/language.js";
import init, * as rust from "../wasm/checker.js";
import type { ProgramWorker } from "./program.js";

class Cutoff extends Error {
  constructor(readonly ending: Run["ending"]) {
    super("");
  }
}

/** What the judge calls. Its arguments and results are JSON, but for the long texts. */
class Runner {
  readonly #helper = new Helper<ProgramWorker>("program");
  #program?: Program;
  #loaded?: Promise<string | undefined>;

  constructor(private readonly onProgress: (text: Bilingual) => void) {}

  progress(text: string): void {
    this.onProgress(JSON.parse(text));
  }

  /** Gives the message for a program that does not compile. */
  build(program: string): Promise<string | undefined> {
    this.#program = JSON.parse(program);
    return this.#load();
  }

  async run(input: string, seconds: number, mostOutput: number): Promise<Run> {
    await this.#load();
    const timer = setTimeout(() => this.#helper.stop(new Cutoff("over-time")), seconds * 1000);
    try {
      return await this.#helper.call((worker) => worker.run(input, mostOutput));
    } catch (error) {
      // It was cut off, or its runtime broke, as Pyodide does when the stack overflows.
      this.stop();
      const [ending, stderr] = error instanceof Cutoff ? [error.ending, ""] : ["crash" as const, String(error)];
      return { ending, status: 1, seconds, stdout: "", stderr };
    } finally {
      clearTimeout(timer);
    }
  }

  stop(): void {
    this.#helper.stop();
    this.#loaded = undefined;
  }

  #load(): Promise<string | undefined> {
    const flooded = () => this.#helper.stop(new Cutoff("over-output"));
    this.#loaded ??= this.#helper.call((worker) => worker.load(this.#program as Program, proxy(flooded)));
    return this.#loaded;
  }
}

const checker = {
  async problems(): Promise<ProblemInfo[]> {
    await init();
    return JSON.parse(rust.problems());
  },

  async check(problem: string, language: string, text: string, progress: (text: Bilingual) => void): Promise<Report> {
    await init();
    const runner = new Runner(progress);
    try {
      return JSON.parse(await rust.check(problem, language === "python", text, runner));
    } finally {
      runner.stop();
    }
  },
};

export type Checker = typeof checker;
expose(checker);
