// As much of Node as programs for judges use: ways to read standard input, to print, and to exit.

import { Buffer } from "buffer/";
import { lines, stdin } from "./readable.js";
import type { Streams } from "./run.js";

export class Exit {
  constructor(readonly status: number) {}
}

/** A member that is not imitated counts as a missing library, so that the program gets no verdict for it. */
function partial<T extends object>(name: string, members: T): T {
  return new Proxy(members, {
    get(target, key) {
      if (key in target || typeof key === "symbol" || key === "then") return Reflect.get(target, key);
      throw new Error(`Cannot find module '${name}.${key}'`);
    },
  });
}

/** As `console.log` writes a value, near enough that no wrong answer becomes right. */
function inspect(value: unknown, depth = 0): string {
  if (typeof value === "string") return depth ? `'${value}'` : value;
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value !== "object" || value === null) return Object.is(value, -0) ? "-0" : String(value);
  if (depth > 2) return "[Object]";
  const inner = (item: unknown) => inspect(item, depth + 1);
  if (Symbol.iterator in value) return `[ ${Array.from(value as Iterable<unknown>, inner).join(", ")} ]`;
  const entries = Object.entries(value).map(([key, item]) => `${key}: ${inner(item)}`);
  return `{ ${entries.join(", ")} }`;
}

function format(values: unknown[]): string {
  const [first, ...rest] = values;
  const filled = typeof first === "string" ? first.replace(/%[sdi]/g, (mark) => `${rest.shift() ?? mark}`) : first;
  return `${(values.length ? [filled, ...rest] : []).map((value) => inspect(value)).join(" ")}\n`;
}

/** `finished` waits until the program has nothing left to do, and gives what ended it. */
export function nodeGlobals(input: string, streams: Streams, isQuiet: boolean) {
  const tasks: (() => void)[] = [];
  const later = (task: () => void) => tasks.push(task);
  let ending: { error: unknown } | undefined;

  /** The task runs at once, as far as its first `await`. */
  async function attempt(task: () => unknown): Promise<void> {
    try {
      const result = task();
      if (result instanceof Promise) await result;
    } catch (error) {
      ending ??= { error };
    }
  }

  async function finished(): Promise<{ error: unknown }> {
    globalThis.onunhandledrejection = (event) => {
      event.preventDefault();
      ending ??= { error: event.reason };
    };
    // A rejection is reported a turn after the promises have run.
    const turn = () => new Promise((resolve) => setTimeout(resolve));
    do {
      while (!ending && tasks.length) attempt(tasks.shift() as () => void);
      await turn().then(turn);
    } while (!ending && tasks.length);
    return ending ?? { error: new Exit(0) };
  }

  const complain = (text: unknown) => streams.complain(String(text));
  const print = isQuiet ? complain : (text: unknown) => ending || streams.print(String(text));
  const process = {
    platform: "linux",
    env: { ONLINE_JUDGE: "1" },
    argv: ["node", "solution.js"],
    stdin: partial("process.stdin", stdin(input, later)),
    stdout: { write: print, fd: 1 },
    stderr: { write: complain, fd: 2 },
    nextTick: later,
    exit(status = 0): never {
      ending ??= { error: new Exit(status) };
      throw ending.error;
    },
  };
  const modules: Record<string, object | undefined> = {
    process,
    fs: partial("fs", {
      readFileSync(path: unknown, encoding?: unknown): string | Buffer {
        if (path === 0 || /^(\.?\/)?dev\/stdin$/.test(`${path}`)) return encoding ? input : Buffer.from(input);
        throw new Error(`ENOENT: no such file or directory, open '${path}'`);
      },
      writeSync: (descriptor: number, text: string) => (descriptor === 1 ? print : complain)(text),
      existsSync: (path: string) => path === "/dev/stdin",
    }),
    os: partial("os", { EOL: "\n" }),
    readline: partial("readline", { createInterface: () => partial("readline", lines(input, later)) }),
  };
  const module = { exports: {} };

  function require(name: string): object {
    const found = modules[name.replace(/^node:/, "")];
    if (found) return found;
    throw new Error(`Cannot find module '${name}'`);
  }

  const log = (...values: unknown[]) => print(format(values));
  const error = (...values: unknown[]) => complain(format(values));
  const globals = {
    require: Object.assign(require, { main: module }),
    process,
    Buffer,
    console: { log, info: log, debug: log, table: log, error, warn: error },
    module,
    exports: module.exports,
    global: globalThis,
    setTimeout: later,
    setImmediate: later,
  };
  return { globals, finished, attempt };
}
