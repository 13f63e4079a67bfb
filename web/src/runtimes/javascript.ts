// JavaScript, in the worker's own engine.

import { Exit, nodeGlobals } from "./node.js";
import type { Program, Runtime, Streams } from "./run.js";

export function javascript(program: Program): Runtime {
  // The program may declare any of these names again, so it has a scope of its own within theirs.
  const names = "{ require, process, console, module, exports, global, setTimeout, setImmediate }";
  const body = `${asCommonJs(program.text)}\n;return ${program.function ?? "undefined"};`;
  let start: (globals: object) => (...parameters: unknown[]) => unknown;
  try {
    start = new Function(names, `return (function () {${body}\n})();`) as typeof start;
  } catch (error) {
    return { syntaxError: String(error), run: () => Promise.reject(error) };
  }

  async function run(input: string, streams: Streams): Promise<number> {
    const before = new Set(Object.keys(globalThis));
    // The site judges what a function returns, whatever it prints.
    const { globals, finished, attempt } = nodeGlobals(input, streams, program.function !== null);
    attempt(() => {
      const call = start(globals);
      if (!program.function) return;
      const lines = input.trim().split("\n");
      const answer = call(...lines.map((line) => JSON.parse(line)));
      streams.print(`${typeof answer === "object" ? JSON.stringify(answer) : answer}\n`);
    });
    const failure = await finished();
    // An undeclared variable must not outlive its run.
    for (const name of Object.keys(globalThis)) if (!before.has(name)) Reflect.deleteProperty(globalThis, name);
    if (failure.error instanceof Exit) return failure.error.status;
    streams.complain(`${failure.error}\n`);
    return 1;
  }
  return { run };
}

/** The imports of a module, as calls of `require`. */
function asCommonJs(text: string): string {
  const imports = /^import\s+(?:\*\s+as\s+)?(\w+|\{[^}]*\})\s+from\s+(["'][^"']+["'])/gm;
  return text.replace(imports, (_, names, from) => `const ${names.replaceAll(" as ", ": ")} = require(${from})`);
}
