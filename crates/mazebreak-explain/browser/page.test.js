// What each lesson teaches, and the controls.

import assert from "node:assert/strict";
import { test } from "node:test";
import { answer, corridor, dungeon, mazeFile, sample, trap } from "./command.js";
import { panels, position, stepThrough, withPage } from "./harness.js";

test("breadth first fills in the field's distances, and ends on solve's answer", () =>
  withPage(["explain", ...sample], {}, async (page) => {
    await page.click("text=Count steps");
    const frames = (await stepThrough(page)).map(([panel]) => panel);
    const { costs } = answer("field", ...sample);
    assert.deepEqual(frames[0].entries, ["0 (0,0)"]);
    assert.deepEqual(frames[1].entries, ["1 (1,0)", "1 (0,1)"]);
    assert.deepEqual(frames[2].entries, ["1 (0,1)", "2 (2,0)", "2 (1,1)"]);
    const last = frames.at(-1);
    assert.equal(Object.keys(last.distances).length, costs.flat().filter((cost) => cost !== null).length);
    for (const [at, distance] of frames.flatMap((frame) => Object.entries(frame.distances))) {
      const [, row, col] = at.split(/[:,]/);
      assert.equal(distance, costs[row][col], at);
    }
    assert.equal(last.answer, `${answer("solve", ...sample).steps} steps`);

    await page.click("text=Count cells");
    const [counted] = await panels(page);
    assert.deepEqual([counted.answer, counted.distances["0:0,0"], counted.distances["0:3,5"]], ["9 cells", 1, 9]);
  }));

test("a judge's problem is counted as that judge counts", () =>
  withPage(["explain", ...sample], {}, async (page) => {
    await page.keyboard.press("End");
    assert.equal((await panels(page))[0].answer, "9 cells");
  }));

test("depth first returns a longer route, which is its stack", () =>
  withPage(["explain", ...sample], {}, async (page) => {
    await page.click("text=Count steps");
    await page.click("text=2. Queue or stack");
    const frames = await stepThrough(page);
    const [queue, stack] = frames.at(-1);
    assert.deepEqual([queue.answer, stack.answer], [`${answer("solve", ...sample).steps} steps`, "16 steps"]);
    assert.deepEqual([stack.entries[0], stack.entries.at(-1)], ["0 (0,0)", "16 (3,5)"]);
    assert(frames.some(([, { sentence }]) => sentence.includes("dead end")));
    assert.match(await page.textContent("#notice-text"), /returns 16 steps, and the best is 8 steps/);
  }));

test("one flag per cell throws the route away at the step shown, where the layers keep it", () =>
  withPage(["explain", ...trap], {}, async (page) => {
    await page.keyboard.press("3");
    const frames = await stepThrough(page);
    const { steps, breaks } = answer("solve", ...trap);
    assert.deepEqual(
      frames.at(-1).map((panel) => panel.answer),
      [`${steps} steps, ${breaks} break`, "No route"],
    );
    assert.match(frames[1][0].sentence, /Breaking \(1,0\) drops to layer 1/);
    assert.equal(await page.locator(".panel .drop").count(), breaks);

    await page.click("text=Go to that step");
    const [layers, flags] = await panels(page);
    assert.match(flags.sentence, /^Take \(0,1\).* Here is the mistake\. \(1,1\) was flagged/);
    assert.match(layers.sentence, /\(1,1\) was already reached in layer 1/);
    assert.deepEqual([layers.distances["0:1,1"], layers.distances["1:1,1"]], [2, 2]);
    assert.deepEqual([layers.entries.includes("2 (1,1)"), await page.locator(".panel .lost").count()], [true, 1]);
    assert.equal(frames.filter(([, { sentence }]) => sentence.includes("Here is the mistake")).length, 1);
  }));

test("every lesson on the dungeon agrees with solve, for each budget", async () => {
  for (const breaks of ["1", "3"]) {
    await withPage(["solve", ...dungeon, "--breaks", breaks], {}, async (page) => {
      for (const [key, budget] of Object.entries({ 1: "0", 2: "0", 3: breaks })) {
        await page.keyboard.press(key);
        await page.keyboard.press("End");
        const best = answer("solve", ...dungeon, "--breaks", budget);
        const shown = (await panels(page))[0].answer.match(/\d+/g).map(Number);
        assert.deepEqual(shown, key === "3" ? [best.steps, best.breaks] : [best.steps]);
      }
    });
  }
});

test("a maze that shows no mistake says so, and offers one that does", () =>
  withPage(["explain", ...corridor], {}, async (page) => {
    for (const key of ["2", "3"]) {
      await page.keyboard.press(key);
      assert.match(await page.textContent("#notice-text"), /does not show the mistake/);
      await page.click("text=Try a maze that shows it");
      const [right, wrong] = (await stepThrough(page)).at(-1);
      assert.notEqual(right.answer, wrong.answer);
      await page.click("text=Back to your maze");
      assert.match(await page.textContent("#title"), /corridor\.txt$/);
    }
    assert.match(await page.textContent("#rules"), /allows no break, so this lesson allows one/);
  }));

test("no route, a solid start and a start on the goal all replay", async () => {
  const cases = [
    [[trap[0], "--breaks", "any"], "No route"],
    [[mazeFile("solid.txt", "X.\n..\n"), "--solid", "X"], "No route"],
    [[...corridor, "--to", "0,0"], "0 steps"],
  ];
  for (const [maze, expected] of cases) {
    await withPage(["explain", ...maze], {}, async (page) => {
      for (const key of ["3", "2", "1"]) {
        await page.keyboard.press(key);
        await stepThrough(page);
      }
      assert.equal((await panels(page))[0].answer, expected);
    });
  }
});

test("it plays, pauses, steps both ways and scrubs", () =>
  withPage(["explain", ...sample], {}, async (page) => {
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.keyboard.press("Space");
    await page.clock.runFor(2500);
    assert.deepEqual([await position(page), await page.textContent("#play")], ["3 / 19", "Pause"]);
    await page.click("#play");
    await page.clock.runFor(5000);
    assert.deepEqual([await position(page), await page.textContent("#play")], ["3 / 19", "Play"]);

    const before = await panels(page);
    await page.click("#forward");
    assert.notDeepEqual(await panels(page), before);
    await page.keyboard.press("ArrowLeft");
    assert.deepEqual(await panels(page), before);
    await page.fill("#scrub", "11");
    await page.click("#back");
    assert.equal(await position(page), "10 / 19");
    await page.keyboard.press("Home");
    await page.keyboard.press("ArrowLeft");
    assert.equal(await position(page), "0 / 19");

    await page.selectOption("#speed", "16");
    await page.click("#play");
    await page.clock.runFor(2000);
    assert.deepEqual([await position(page), await page.textContent("#play")], ["19 / 19", "Play"]);
  }));

test("it follows a Korean browser, and switches without losing its place", () =>
  withPage(["explain", ...trap], { locale: "ko-KR" }, async (page) => {
    assert.equal(await page.getAttribute("html", "lang"), "ko");
    for (const key of ["1", "2", "3"]) {
      await page.keyboard.press(key);
      for (const { sentence } of (await stepThrough(page)).flat()) assert.doesNotMatch(sentence, /[a-z]/);
    }
    assert.equal((await panels(page))[0].answer, "4걸음, 1번 부숨");
    await page.click("text=English");
    assert.equal((await panels(page))[0].answer, "4 steps, 1 break");
  }));

test("a slow speed takes longer over each step", () =>
  withPage(["explain", ...sample], {}, async (page) => {
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.selectOption("#speed", "0.25");
    await page.click("#play");
    await page.clock.runFor(5000);
    assert.equal(await position(page), "2 / 19");
  }));

test("the keys work whichever control has the focus", () =>
  withPage(["explain", ...sample], {}, async (page) => {
    await page.selectOption("#speed", "0.5");
    for (const control of ["#speed", "#scrub"]) {
      await page.focus(control);
      const reached = [];
      for (const key of ["1", "End", "ArrowLeft", "Home", "ArrowRight", "Space", "Space"]) {
        await page.keyboard.press(key);
        reached.push(Number(await page.inputValue("#scrub")));
      }
      assert.deepEqual([reached, await page.inputValue("#speed")], [[0, 19, 18, 0, 1, 2, 2], "0.5"]);
    }
    await page.press("#speed", "ArrowDown");
    assert.equal(await page.inputValue("#speed"), "1");
  }));

test("the legend has every mark that a lesson draws", () =>
  withPage(["explain", ...trap], {}, async (page) => {
    const looks = (within) =>
      page.$$eval(`${within} :is(rect, circle, path, polyline)[class]`, (marks) =>
        marks.map((mark) => mark.classList.value.replace(" final", "")),
      );
    const drawn = new Set();
    for (const key of ["1", "2", "3"]) {
      await page.keyboard.press(key);
      const explained = ["open", ...(await looks("#legend"))];
      for (let frame = Number(await page.getAttribute("#scrub", "max")); frame >= 0; frame--) {
        await page.fill("#scrub", String(frame));
        for (const look of await looks("#panels")) {
          assert(explained.includes(look), `lesson ${key} does not explain "${look}"`);
          drawn.add(look);
        }
      }
    }
    assert(["barrier", "move", "move drop", "lost"].every((look) => drawn.has(look)));
  }));

test("a file's name stays text", () => {
  const name = "<!--<script> <b>&amp; \"미로\" $& '1'.txt";
  return withPage(["explain", mazeFile(name, "S.G\n")], {}, async (page) => {
    assert.deepEqual([await page.textContent("#title"), await page.locator("#title *").count()], [name, 0]);
    assert((await page.title()).startsWith(name));
  });
});
