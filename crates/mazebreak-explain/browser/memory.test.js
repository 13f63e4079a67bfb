// What survives a reload, alone and in another page's frame.

import assert from "node:assert/strict";
import { copyFileSync } from "node:fs";
import { test } from "node:test";
import { corridor, pageFile, pageText, sample, trap } from "./command.js";
import { panels, position, withFile, withPage, withSite } from "./harness.js";

const languageOf = (page) => page.getAttribute("html", "lang");

test("reloading keeps the place and every choice", () =>
  withPage(["explain", ...corridor], {}, async (page) => {
    await page.keyboard.press("3");
    for (const button of ["#swap", "#jump", "text=Count cells", "text=한국어"]) await page.click(button);
    await page.selectOption("#speed", "0.5");
    const state = () => Promise.all([position(page), panels(page), languageOf(page), page.inputValue("#speed")]);
    const before = await state();
    await page.reload();
    assert.deepEqual(await state(), before);
  }));

test("a page that is written again for another maze starts afresh, in the same language", () => {
  const file = pageFile(["explain", ...trap]);
  return withFile(file, {}, async (page) => {
    await page.click("text=한국어");
    await page.keyboard.press("3");
    await page.keyboard.press("End");
    copyFileSync(pageFile(["explain", ...sample]), file);
    await page.reload();
    assert.deepEqual([await position(page), await languageOf(page)], ["0 / 19", "ko"]);
    assert.deepEqual((await panels(page))[0].entries, ["1 (0,0)"]);
  });
});

/** Puts a page in a frame at the foot of a long host page, in place of any earlier frame. */
async function embed(host, text, { source, sandbox }) {
  const element = await host.evaluateHandle(
    ([text, source, sandbox]) => {
      const frame = Object.assign(document.createElement("iframe"), { width: 900, height: 500 });
      if (sandbox) frame.sandbox = sandbox;
      frame[source] = source === "src" ? URL.createObjectURL(new Blob([text], { type: "text/html" })) : text;
      document.querySelector("main").replaceChildren(frame);
      return new Promise((resolve) => frame.addEventListener("load", () => resolve(frame)));
    },
    [text, source, sandbox],
  );
  return element.contentFrame();
}

const host = '<!DOCTYPE html><link rel="icon" href="data:,"><main style="padding-top: 400px"></main>';

for (const source of ["srcdoc", "src"]) {
  for (const sandbox of [null, "allow-scripts"]) {
    const kind = `${sandbox ? "a sandboxed" : "a"} frame with ${source === "src" ? "a blob" : "srcdoc"}`;
    test(`it works in ${kind}, and leaves the host alone`, () =>
      withSite(host, {}, async (page) => {
        const text = pageText(sample);
        const frame = await embed(page, text, { source, sandbox });
        for (const button of ['[data-language="ko"]', "#last"]) await frame.dispatchEvent(button, "click");
        assert.equal((await panels(frame))[0].answer, "9칸");
        assert.deepEqual(await page.evaluate(() => [scrollY, location.hash]), [0, ""]);

        const again = await embed(page, text, { source, sandbox });
        assert.deepEqual(
          [await position(again), await languageOf(again)],
          sandbox ? ["0 / 19", "en"] : ["19 / 19", "ko"],
        );
      }));
  }
}

test("a host's choice of language overrides the browser's and an earlier one, and keeps the place", () =>
  withSite(host, { locale: "ko-KR" }, async (page) => {
    const text = pageText(sample);
    const frame = await embed(page, text, { source: "srcdoc" });
    for (const button of ['[data-language="ko"]', "#last"]) await frame.click(button);
    const inEnglish = await embed(page, text.replace('"language":null', '"language":"en"'), { source: "srcdoc" });
    assert.deepEqual([await position(inEnglish), await languageOf(inEnglish)], ["19 / 19", "en"]);
  }));
