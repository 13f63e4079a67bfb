// The packed package, as installed in a project outside the checkout.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import test from "node:test";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { chromium } from "playwright-core";

const { MAZEBREAK_PROJECT: PROJECT, CHROMIUM } = process.env;
assert(PROJECT && CHROMIUM, "MAZEBREAK_PROJECT and CHROMIUM must be set: run scripts/test-web");

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const PAGES = ["README.md", "js/README.md", ...readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`)];

/** A page's snippets are one program, which prints the comment after each `console.log`. */
function programOf(page) {
  const blocks = readFileSync(join(ROOT, page), "utf8").matchAll(/^```js\n(.*?)^```$/gms);
  const source = Array.from(blocks, (block) => block[1]).join("");
  return { source, printed: Array.from(source.matchAll(/console\.log\(.*\); \/\/ (.*)/g), (line) => line[1]) };
}

function node(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: PROJECT, encoding: "utf8" });
  assert.equal(status, 0, stdout + stderr);
  return stdout.split("\n").slice(0, -1);
}

for (const page of PAGES.filter((page) => page.endsWith(".md") && programOf(page).source)) {
  test(`the snippets of ${page}, in Node`, () => {
    const { source, printed } = programOf(page);
    assert.deepEqual(node("--input-type=module", "--eval", source), printed);
  });
}

test("it has its README and licences", () => {
  const files = readdirSync(join(PROJECT, "node_modules/mazebreak")).sort();
  assert.deepEqual(files, ["LICENSE-APACHE", "LICENSE-MIT", "NOTICES.txt", "README.md", "dist", "package.json"]);
});

test("its types", () => {
  copyFileSync(join(ROOT, "js/test/usage.ts"), join(PROJECT, "usage.ts"));
  const flags = ["--noEmit", "--strict", "--module", "nodenext", "--lib", "es2022"];
  assert.deepEqual(node(join(ROOT, "js/node_modules/typescript/bin/tsc"), ...flags, "usage.ts"), []);
});

// wasm-bindgen repeats a key of its imports if two functions of one file need no conversion of their arguments.
test("a bundler has nothing to warn of", () => {
  const entryPoints = [join(ROOT, "js/dist/index.js")];
  assert.deepEqual(buildSync({ entryPoints, bundle: true, format: "esm", write: false }).warnings, []);
});

/** Serves some pages, and the project's scripts, on loopback. */
async function serve(pages) {
  const server = createServer(async ({ url }, response) => {
    const body = pages[url] ?? (await readFile(join(PROJECT, url)).catch(() => ""));
    response.writeHead(body ? 200 : 404, { "Content-Type": url in pages ? "text/html" : "text/javascript" }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}

test("in Chromium, as it is and bundled", async (context) => {
  const { source, printed } = programOf("js/README.md");
  const stdin = { contents: source, resolveDir: PROJECT };
  buildSync({ stdin, bundle: true, minify: true, format: "esm", outfile: join(PROJECT, "bundle.js") });
  const imports = JSON.stringify({ imports: { mazebreak: "/node_modules/mazebreak/dist/index.js" } });
  const head = '<!doctype html><link rel="icon" href="data:,">';
  const pages = {
    "/plain": `${head}<script type="importmap">${imports}</script><script type="module">${source}</script>`,
    "/bundled": `${head}<script type="module" src="/bundle.js"></script>`,
  };
  const server = await serve(pages);
  context.after(() => server.close());
  const browser = await chromium.launch({ executablePath: CHROMIUM });
  context.after(() => browser.close());

  for (const path of Object.keys(pages)) {
    const page = await browser.newPage();
    const logged = [];
    page.on("console", (message) => logged.push(message.text()));
    page.on("pageerror", (error) => logged.push(error.message));
    await page.goto(`http://127.0.0.1:${server.address().port}${path}`);
    while (logged.length < printed.length) await page.waitForEvent("console").catch(() => assert.fail(`${logged}`));
    assert.deepEqual(logged, printed);
  }
});
