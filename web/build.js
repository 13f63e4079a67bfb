// Writes the site to target/web. scripts/build-web builds the WebAssembly first.

import { cpSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { notices } from "./notices.js";

const site = "../target/web";
const pyodide = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip"];

rmSync(site, { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: ["src/index.html", "src/main.ts", "src/style.css", "src/workers/*.ts", "src/wasm/*.wasm"],
  entryNames: "[name]",
  outdir: site,
  loader: { ".html": "copy", ".wasm": "copy", ".py": "text", ".txt": "text" },
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  charset: "utf8",
  metafile: true,
});
for (const file of pyodide) cpSync(`node_modules/pyodide/${file}`, `${site}/pyodide/${file}`);
writeFileSync(`${site}/notices.txt`, notices(Object.keys(metafile.inputs)));
