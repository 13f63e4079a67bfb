// Makes pages with the real binary, and opens them in headless Chromium.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const { MAZEBREAK_BIN, CHROMIUM } = process.env;
assert(MAZEBREAK_BIN && CHROMIUM, "MAZEBREAK_BIN and CHROMIUM must name the two programs: run scripts/test-page");

const folder = mkdtempSync(join(tmpdir(), "mazebreak-page-"));
let browser;
let pages = 0;

before(async () => {
  browser = await chromium.launch({ executablePath: CHROMIUM });
});

after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

/** Saves a maze, and returns its path. */
export function mazeFile(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

function run(...args) {
  const { status, stdout, stderr } = spawnSync(MAZEBREAK_BIN, args, { encoding: "utf8" });
  assert(status === 0 || status === 1, stderr);
  return stdout;
}

/** What a command answers in JSON. */
export function answer(...args) {
  return JSON.parse(run(...args, "--json"));
}

/** Hands `use` the page that a command writes. It must log nothing and request nothing but itself. */
export async function withPage(args, options, use) {
  const file = join(folder, `${pages++}.html`);
  run(...args, "-o", file);
  const url = pathToFileURL(file).href;
  const context = await browser.newContext({ locale: "en-US", offline: true, ...options });
  const page = await context.newPage();
  const complaints = [];
  page.on("console", (message) => complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("request", (request) => request.url() !== url && complaints.push(`requested ${request.url()}`));
  try {
    await page.goto(url);
    assert.deepEqual(complaints, []);
    await use(page);
    assert.deepEqual(complaints, []);
  } finally {
    await context.close();
  }
}

/** What each panel shows. `distances` are keyed by `layer:row,col`, and `entries` are `distance (row,col)`. */
export function panels(page) {
  return page.$$eval(".panel", (all) =>
    all.map((panel) => ({
      answer: panel.querySelector(".answer").textContent,
      sentence: panel.querySelector(".sentence").textContent,
      entries: [...panel.querySelectorAll(".entry")].map(({ children: [distance, place] }) =>
        [distance.textContent, place.textContent].join(" "),
      ),
      distances: Object.fromEntries(
        [...panel.querySelectorAll(".distance:not(:empty)")].map((cell) => [cell.dataset.at, Number(cell.textContent)]),
      ),
    })),
  );
}

/** Presses → until the lesson ends, and returns the panels of every frame. */
export async function stepThrough(page) {
  const frames = [await panels(page)];
  for (let left = Number(await page.getAttribute("#scrub", "max")); left > 0; left--) {
    await page.keyboard.press("ArrowRight");
    frames.push(await panels(page));
  }
  for (const { sentence } of frames.flat()) {
    assert(sentence.length > 15 && !/undefined|NaN|null/.test(sentence), sentence);
  }
  return frames;
}
