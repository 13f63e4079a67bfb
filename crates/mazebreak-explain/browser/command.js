// Runs the real binary on mazes in a temporary folder.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const { MAZEBREAK_BIN } = process.env;
assert(MAZEBREAK_BIN, "MAZEBREAK_BIN must name the binary: run scripts/test-page");

const folder = mkdtempSync(join(tmpdir(), "mazebreak-page-"));
process.on("exit", () => rmSync(folder, { recursive: true }));
let pages = 0;

/** Saves a maze, and returns its path. */
export function mazeFile(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

export function example(name) {
  return fileURLToPath(new URL(`../../../examples/${name}`, import.meta.url));
}

export const sample = [mazeFile("sample.txt", "4 6\n110110\n110110\n111111\n111101\n"), "--format", "boj-2178"];
export const trap = [mazeFile("trap.txt", "00\n10\n11\n00\n"), "--breaks", "1"];
export const corridor = [mazeFile("corridor.txt", "S...G\n")];
export const dungeon = [example("dungeon.txt")];

function run(...args) {
  const { status, stdout, stderr } = spawnSync(MAZEBREAK_BIN, args, { encoding: "utf8" });
  assert(status === 0 || status === 1, stderr);
  return stdout;
}

/** What a command answers in JSON. */
export function answer(...args) {
  return JSON.parse(run(...args, "--json"));
}

/** The path of the page that a command writes. */
export function pageFile(args) {
  const file = join(folder, `${pages++}.html`);
  run(...args, "-o", file);
  return file;
}

export function pageText(maze) {
  return readFileSync(pageFile(["explain", ...maze]), "utf8");
}

/** The data in a maze's page. */
export function courseOf(maze) {
  return JSON.parse(pageText(maze).match(/id="course">(.*)<\/script>/)[1]);
}
