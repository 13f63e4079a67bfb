// JavaScript, in the worker's own engine.

import { Exit, nodeGlobals } from "./node.js";
import type { Program, Runtime, Streams } from "./run.js";

export function javascript(program: Program): Runtime {
  // The program may declare any of these names again, so it has a scope of its own within theirs.
  const names = "{ require, process, Buffer, console, module, exports, global, setTimeout, setImmediate }";
  const body = `${asCommonJs(program.text.replace(/^#!/, "//"))}\n;return ${program.function ?? "undefined"};`;
  let start: (globals: object) => Promise<(...parameters: unknown[]) => unknown>;
  try {
    start = new Function(names, `return (async function () {${body}\n})();\n//# sourceURL=solution.js`) as typeof start;
  } catch (error) {
    return { syntaxError: String(error), run: () => Promise.reject(error) };
  }

  async function run(input: string, streams: Streams): Promise<number> {
    const before = new Set(Object.keys(globalThis));
    // The site judges what a function returns, whatever it prints.
    const { globals, finished, attempt } = nodeGlobals(input, streams, program.function !== null);
    attempt(async () => {
      const call = await start(globals);
      if (!program.function) return;
      const lines = input.trim().split("\n");
      const answer = call(...lines.map((line) => JSON.parse(line)));
      streams.print(`${typeof answer === "object" ? JSON.stringify(answer) : answer}\n`);
    });
    const failure = await finished();
    // An undeclared variable must not outlive its run.
    for (const name of Object.keys(globalThis)) if (!before.has(name)) Reflect.deleteProperty(globalThis, name);
    if (failure.error instanceof Exit) return failure.error.status;
    streams.complain(describe(failure.error));
    return 1;
  }
  return { run };
}

function describe(error: unknown): string {
  const line = error instanceof Error && error.stack?.match(/solution\.js:(\d+)/)?.[1];
  // `Function` puts two lines of its own first.
  return line ? `${error}\n    at solution.js:${Number(line) - 2}\n` : `${error}\n`;
}

/** The imports of a module, as calls of `require`. */
function asCommonJs(text: string): string {
  const imports = /^[ \t]*import\s+(?:\*\s+as\s+)?(\w+|\{[^}]*\})\s+from\s+(["'][^"']+["'])/gm;
  return text.replace(imports, (_, names, from) => `const ${names.replaceAll(" as ", ": ")} = require(${from})`);
}
