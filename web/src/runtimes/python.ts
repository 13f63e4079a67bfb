// Python, as Pyodide.

import type { loadPyodide } from "pyodide";
import call from "../../../crates/mazebreak-stress/src/program/harness/call.py";
import harness from "./harness.py";
import type { Program, Runtime, Streams } from "./run.js";

export async function python(program: Program): Promise<Runtime> {
  // It is large, so it is no part of a bundle.
  const folder = new URL("pyodide/", import.meta.url).href;
  const module: { loadPyodide: typeof loadPyodide } = await import(`${folder}pyodide.mjs`);
  const pyodide = await module.loadPyodide({ indexURL: folder, packageBaseUrl: folder });

  let streams: Streams | undefined;
  const writer = (stream: "print" | "complain") => {
    const decoder = new TextDecoder();
    return {
      write(bytes: Uint8Array): number {
        streams?.[stream](decoder.decode(bytes, { stream: true }));
        return bytes.length;
      },
    };
  };
  pyodide.setStdout(writer("print"));
  pyodide.setStderr(writer("complain"));
  pyodide.FS.writeFile("solution.py", program.text);
  pyodide.FS.writeFile("call.py", call);
  pyodide.FS.writeFile("harness.py", harness);

  const { syntax_error, run } = pyodide.pyimport("harness");
  const site = program.isLeetCode ? "leetcode" : "other";
  const command = program.function ? ["call.py", "solution.py", program.function, site] : ["solution.py"];
  return {
    syntaxError: syntax_error("solution.py"),
    async run(input, runStreams) {
      streams = runStreams;
      return run(input, ...command);
    },
  };
}
