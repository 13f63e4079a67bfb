import assert from "node:assert/strict";
import { test } from "node:test";
import { open, visit } from "./harness.js";

async function finalAnswer(page) {
  const lesson = page.frameLocator("#lesson");
  await lesson.locator("#scrub").fill(await lesson.locator("#scrub").getAttribute("max"));
  return lesson.locator(".answer").first().textContent();
}

test("the lessons replay the playground's maze, in the site's language and the judge's count", () =>
  visit({}, async (page) => {
    await open(page, "4 6\n110110\n110110\n111111\n111101\n", "--format boj-2178");
    await page.click("#to-lessons");
    assert.match(await finalAnswer(page), /\b9\b/);
    assert(await page.isHidden("#lesson-remark"));
    await page.click("header [data-language=ko]");
    await page.frameLocator("#lesson").locator("html[lang=ko]").waitFor();
  }));

test("a maze that the lessons do not cover is simplified or refused, with the reason", () =>
  visit({}, async (page) => {
    await open(page, "S~E\n...\n", "--symbol-cost ~=9");
    await page.click("#to-lessons");
    assert.match(await finalAnswer(page), /\b2\b/);
    assert.match(await page.textContent("#lesson-remark"), /simplified/);

    await page.click("#to-playground");
    await open(page, `S${".".repeat(50)}E`);
    await page.click("#to-lessons");
    await page.getByText("up to 50 × 50").waitFor();
    assert(await page.isHidden("#lesson"));
  }));
