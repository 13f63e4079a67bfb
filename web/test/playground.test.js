import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { answer, centres, choose, drag, open, PHONE, saved, visit } from "./harness.js";

const ROOM = ".....\nS...E\n.....\n";

const table = (page) =>
  page.$$eval("#answer-table tbody tr", (rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));
const grid = async (page) => `${await saved(page, "#save-text")}`.split("\n\n")[0];

test("it loads under 1 MB compressed", () =>
  visit({}, async (page, files) => {
    assert.equal(await answer(page), "30 steps, 1 break");
    const sizes = [...files].map((file) => gzipSync(readFileSync(`../target/web/${file}`)).length);
    assert(files.has("search.js"), [...files].join());
    assert(sizes.reduce((sum, size) => sum + size) < 1e6, `${[...files]} ${sizes}`);
  }));

test("the route follows the budget, and each view has the library's answer", () =>
  visit({}, async (page) => {
    await page.fill("#budget", "0");
    assert.equal(await answer(page), "50 steps, 0 breaks");
    await page.fill("#budget", "21");
    assert.equal(await answer(page), "18 steps, 3 breaks");
    assert.equal(await page.textContent("#budget-value"), "any");

    for (const [view, first] of [
      ["Trade-off", ["0", "50", "–"]],
      ["Shortcuts", ["2, 16", "30", "20"]],
      ["Chokepoints", ["2, 21", "–", "No route"]],
    ]) {
      await choose(page, view);
      await answer(page);
      assert.deepEqual((await table(page))[0], first);
    }
    await choose(page, "Field");
    assert.equal(await answer(page), "377 cells reached");
  }));

test("the mouse paints each kind of cell and drags the ends, and each stroke is undone whole", () =>
  visit({}, async (page) => {
    await open(page, ROOM, "--breaks 1");
    const at = await centres(page, 3, 5);
    const expected = {
      Wall: "4 steps, 1 break",
      "Hard wall": "No route",
      Solid: "No route",
      Costly: "4 steps, 0 breaks",
    };
    for (const [tool, result] of Object.entries(expected)) {
      await choose(page, tool);
      await drag(page, at(0, 2), at(2, 2));
      assert.equal(await answer(page), result, tool);
    }
    assert.equal(await page.textContent("#answer-about"), "It costs 6.");
    await drag(page, at(1, 4), at(0, 1));
    assert.equal(await answer(page), "2 steps, 0 breaks");
    for (let step = 0; step < 3; step++) await page.keyboard.press("Control+z");
    await answer(page);
    assert.match(await page.textContent("#answer-about"), /^2 breaks would do/);
    await page.click("#redo");
    assert.equal(await grid(page), "..X..\nS.X.E\n..X..");
  }));

test("the keyboard paints and places the ends", () =>
  visit({}, async (page) => {
    await open(page, ROOM);
    await page.focus("#board");
    for (const key of [
      "ArrowRight",
      "ArrowUp",
      "Shift+ArrowDown",
      "ArrowRight",
      "ArrowDown",
      "g",
      "ArrowRight",
      "Space",
    ]) {
      await page.keyboard.press(key);
    }
    assert.equal(await page.textContent("#cursor"), "Row 2, column 3: Wall");
    assert.equal(await grid(page), ".#...\nS#...\n..E#.");
  }));

test("a finger paints, a pinch does not, and nothing overflows a phone", () =>
  visit(PHONE, async (page) => {
    await open(page, ROOM);
    await page.evaluate(() => scrollTo(0, 0));
    const [at, session] = [await centres(page, 3, 5), await page.context().newCDPSession(page)];
    const touch = (type, ...points) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
    await touch("touchStart", at(0, 2));
    await touch("touchMove", at(1, 2));
    await touch("touchEnd");
    await touch("touchStart", at(2, 1));
    await touch("touchStart", at(2, 1), at(2, 3));
    await touch("touchMove", at(2, 0), at(2, 4));
    await touch("touchEnd");
    assert.equal(await answer(page), "6 steps, 0 breaks");
    for (const tab of ["playground", "lessons", "check"]) {
      await page.click(`#to-${tab}`);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390, tab);
    }
  }));

test("a generated 512x512 maze is searched again after a stroke", () =>
  visit({}, async (page) => {
    await page.click("#generate");
    await page.selectOption("[name=family]", "snake");
    for (const side of ["rows", "cols"]) await page.fill(`[name=${side}]`, "512");
    await page.click("#recipe .primary");
    await page.waitForFunction(() => /^\d{6} steps/.test(document.getElementById("answer").textContent));
    const at = await centres(page, 512, 512);
    await choose(page, "Floor");
    await page.selectOption("[name=size]", "27");
    await drag(page, at(1, 256), at(515, 256));
    assert.equal(await answer(page), "1022 steps, 0 breaks");
  }));

test("a picture of the maze is saved", () =>
  visit({}, async (page) => {
    await answer(page);
    const png = await saved(page, "#save-picture");
    assert.deepEqual([`${png.subarray(1, 4)}`, png.readUInt32BE(16) / png.readUInt32BE(20)], ["PNG", 29 / 13]);
  }));

test("the page follows the browser's language, and remembers a choice", () =>
  visit({ locale: "ko-KR" }, async (page) => {
    assert.equal(await answer(page), "30걸음, 1번 부숨");
    assert.deepEqual(await page.$$eval("[data-text]:empty", (all) => all.map((it) => it.outerHTML)), []);
    await page.click("[data-language=en]");
    await page.reload();
    assert.equal(await answer(page), "30 steps, 1 break");
  }));
