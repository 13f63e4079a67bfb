// What the runtimes share: one run of a learner's program, and its streams.

/** A program, as the judge has prepared it. */
export interface Program {
  language: "python" | "javascript";
  text: string;
  /** What to call with the input's lines of JSON, where the judge takes no whole program. */
  function: string | null;
  isLeetCode: boolean;
}

export interface Run {
  ending: "success" | "crash" | "over-time" | "over-output";
  /** The exit status of a crash. */
  status: number;
  seconds: number;
  stdout: string;
  stderr: string;
}

export interface Runtime {
  /** The message for a program that does not compile. */
  syntaxError?: string;
  /** Gives the exit status. */
  run(input: string, streams: Streams): Promise<number>;
}

const MOST_STDERR = 2 ** 16;

/** Collects what a run prints. */
export class Streams {
  stdout = "";
  stderr = "";

  /** `onFlood` cannot throw to stop the program, which might catch that. So it has the worker ended. */
  constructor(
    private readonly mostOutput: number,
    private readonly onFlood: () => void,
  ) {}

  print(text: string): void {
    if (this.stdout.length > this.mostOutput) return;
    this.stdout += text;
    if (this.stdout.length > this.mostOutput) this.onFlood();
  }

  /** Keeps the end, which names an error. */
  complain(text: string): void {
    this.stderr += text;
    if (this.stderr.length > 2 * MOST_STDERR) this.stderr = this.stderr.slice(-MOST_STDERR);
  }
}
