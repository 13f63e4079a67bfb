// Runs a learner's program. The judge's worker ends this one if a run takes too long, or prints too much.

import { expose } from "comlink";
import { javascript } from "../runtimes/javascript.js";
import { python } from "../runtimes/python.js";
import { type Program, type Run, type Runtime, Streams } from "../runtimes/run.js";

let runtime: Runtime;
let onFlood: () => void;

const worker = {
  /** Gives the message for a program that does not compile. */
  async load(program: Program, flooded: () => void): Promise<string | undefined> {
    runtime = program.language === "python" ? await python(program) : javascript(program);
    onFlood = flooded;
    return runtime.syntaxError;
  },

  async run(input: string, mostOutput: number): Promise<Run> {
    const [streams, began] = [new Streams(mostOutput, onFlood), performance.now()];
    const status = await runtime.run(input, streams);
    const [{ stdout, stderr }, seconds] = [streams, (performance.now() - began) / 1000];
    const ending = stdout.length > mostOutput ? "over-output" : status ? "crash" : "success";
    return { ending, status, seconds, stdout, stderr };
  },
};

export type ProgramWorker = typeof worker;
expose(worker);
