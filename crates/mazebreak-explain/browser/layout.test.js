// What is on the screen, on a laptop and on a phone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { courseOf, dungeon, example, mazeFile, trap } from "./command.js";
import { withPage } from "./harness.js";

const SCREENS = { laptop: { width: 1280, height: 800 }, phone: { width: 390, height: 740 } };

const largest = [mazeFile("largest.txt", `${".".repeat(50)}\n`.repeat(50)), "--breaks", "2"];
const judged = [example("boj-2206.in"), "--format", "boj-2206"];

/** Of the elements that match, how many there are, and how many are cut off or under the controls. */
function sight(page, selector) {
  return page.$$eval(selector, (elements) => {
    const screen = {
      left: 0,
      top: 0,
      right: innerWidth,
      bottom: document.querySelector("footer").getBoundingClientRect().top,
    };
    const isWithin = (box, outer) =>
      box.left >= outer.left - 1 &&
      box.top >= outer.top - 1 &&
      box.right <= outer.right + 1 &&
      box.bottom <= outer.bottom + 1;
    const hidden = elements.filter((element) => {
      const views = [screen, element.closest(".board")?.getBoundingClientRect() ?? screen];
      return !views.every((view) => isWithin(element.getBoundingClientRect(), view));
    });
    return { all: elements.length, hidden: hidden.length };
  });
}

async function assertInSight(page, selector) {
  const { all, hidden } = await sight(page, selector);
  assert(all > 0 && hidden === 0, `${hidden} of ${all} ${selector} hidden at ${await page.textContent("#position")}`);
}

/** Each cell in hand is in sight, with its layer's name and the numbers of its row and column. */
async function assertFollowed(page) {
  await assertInSight(page, ".panel .frame");
  const missing = await page.$$eval(".panel .frame", (frames) =>
    frames.flatMap((frame) => {
      const board = frame.closest(".board");
      const [cell, view] = [frame, board].map((element) => element.getBoundingClientRect());
      const shown = (selector) =>
        [...board.querySelectorAll(selector)]
          .map((label) => label.getBoundingClientRect())
          .filter((box) => box.left >= view.left - 1 && box.top >= view.top - 1);
      const [x, y] = [cell.x + cell.width / 2, cell.y + cell.height / 2];
      const found = {
        row: shown(".rows span").some((box) => box.top < y && y < box.bottom && box.right <= cell.left),
        column: shown(".columns span").some((box) => box.left < x && x < box.right && box.bottom <= cell.top),
        layer: !board.querySelector(".caption") || shown(".caption").some((box) => box.bottom <= cell.top),
      };
      return Object.keys(found).filter((label) => !found[label]);
    }),
  );
  assert.deepEqual(missing, []);
}

for (const [screen, viewport] of Object.entries(SCREENS)) {
  test(`on a ${screen}, playing pauses at the mistake with both searches in sight`, async () => {
    for (const maze of [judged, [...dungeon, "--breaks", "1"]]) {
      const { lessons } = courseOf(maze);
      for (const locale of ["en-US", "ko-KR"]) {
        await withPage(["explain", ...maze], { viewport, locale }, async (page) => {
          await page.selectOption("#speed", "64");
          for (const index of [1, 2]) {
            const { own, spare } = lessons[index];
            const { frame } = (spare ?? own).mistake;
            await page.keyboard.press(String(index + 1));
            if (spare) await page.click("#swap");
            await page.fill("#scrub", String(frame - 3));
            await page.evaluate(() => scrollTo(0, 0));
            await page.keyboard.press("Space");
            await page.waitForFunction((at) => document.querySelector("#scrub").valueAsNumber === at, frame);
            await assertInSight(page, ".panel");
            await assertInSight(page, ".sentence");
            const [left, right] = await page.$$eval(".panel", (all) => all.map((panel) => panel.offsetTop));
            assert.equal(left, right);
          }
        });
      }
    }
  });

  test(`on a ${screen}, a large board follows the step and keeps its labels`, async () => {
    for (const maze of [[...dungeon, "--breaks", "2"], largest]) {
      await withPage(["explain", ...maze], { viewport }, async (page) => {
        for (const key of ["1", "2", "3"]) {
          await page.keyboard.press(key);
          const last = Number(await page.getAttribute("#scrub", "max"));
          for (const share of [0.9, 0.1, 0.5]) {
            await page.fill("#scrub", String(Math.floor(last * share)));
            await assertFollowed(page);
            await assertInSight(page, ".sentence");
          }
          await page.keyboard.press("End");
          const goals = await sight(page, ".panel:first-child .end.G circle");
          assert(goals.hidden < goals.all, "no goal is in sight");
          await page.keyboard.press("Home");
          await assertInSight(page, ".panel .end.S circle");
        }
      });
    }
  });
}

test("on a laptop the first lesson opens with all of it in sight", () =>
  withPage(["explain", ...dungeon], { viewport: SCREENS.laptop }, async (page) => {
    for (const part of ["h1", ".panel", "#legend"]) await assertInSight(page, part);
  }));

test("the page ends with its controls, and using them does not move it", () =>
  withPage(["explain", ...trap], { viewport: SCREENS.laptop }, async (page) => {
    await page.focus("#speed");
    const { y, height } = await page.locator("footer").boundingBox();
    assert.deepEqual([await page.evaluate(() => scrollY), Math.round(y + height)], [0, SCREENS.laptop.height]);
    assert.equal(await page.$eval("html", (root) => root.scrollHeight - document.body.offsetHeight), 0);
  }));

test("playing leaves a reader alone who has scrolled away", () =>
  withPage(["explain", ...dungeon], { viewport: { width: 390, height: 600 } }, async (page) => {
    await page.clock.install();
    await page.keyboard.press("Space");
    assert((await page.evaluate(() => scrollY)) > 0);
    await page.evaluate(() => scrollTo(0, 0));
    await page.clock.runFor(5000);
    assert.equal(await page.evaluate(() => scrollY), 0);
  }));

test("it fits a small phone, and is dark in dark mode", async () => {
  const options = { viewport: { width: 320, height: 640 }, colorScheme: "dark" };
  for (const maze of [trap, [...dungeon, "--breaks", "2"]]) {
    await withPage(["explain", ...maze], options, async (page) => {
      for (const key of ["1", "2", "3"]) {
        await page.keyboard.press(key);
        await page.fill("#scrub", "3");
        const spills = (all) => all.filter((each) => each.scrollWidth > each.clientWidth).length;
        assert.equal(await page.$$eval("html, .panel, .entries", spills), 0);
      }
      assert.equal(await page.$eval("html", (root) => getComputedStyle(root).backgroundColor), "rgb(16, 19, 24)");
    });
  }
});
