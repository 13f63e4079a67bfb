// Opens pages in headless Chromium, and reads them as a learner would.

import assert from "node:assert/strict";
import { after, before } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { pageFile } from "./command.js";

const { CHROMIUM } = process.env;
assert(CHROMIUM, "CHROMIUM must name the browser: run scripts/test-page");

let browser;

before(async () => {
  browser = await chromium.launch({ executablePath: CHROMIUM });
});

after(() => browser?.close());

/** Hands `use` the page that a command writes. */
export function withPage(args, options, use) {
  return withFile(pageFile(args), options, use);
}

export function withFile(file, options, use) {
  return visit(pathToFileURL(file).href, options, use);
}

/** Hands `use` a page of a site. Unlike a file it has an origin, which its frames can share. No server is needed. */
export function withSite(body, options, use) {
  return visit("http://localhost/", options, use, (route) => route.fulfill({ contentType: "text/html", body }));
}

/** The page must log nothing, and request nothing but itself and its own blobs. */
async function visit(url, options, use, serve) {
  const context = await browser.newContext({ locale: "en-US", offline: true, ...options });
  if (serve) await context.route(url, serve);
  const page = await context.newPage();
  const complaints = [];
  page.on("console", (message) => complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("request", (request) => {
    if (request.url() !== url && !request.url().startsWith("blob:")) complaints.push(`requested ${request.url()}`);
  });
  try {
    await page.goto(url);
    assert.deepEqual(complaints, []);
    await use(page);
    assert.deepEqual(complaints, []);
  } finally {
    await context.close();
  }
}

export const position = (page) => page.textContent("#position");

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
