// Serves the built site on loopback, and visits it in headless Chromium.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before } from "node:test";
import { context as esbuild } from "esbuild";
import { chromium } from "playwright-core";

const { CHROMIUM } = process.env;
assert(CHROMIUM, "CHROMIUM must name the browser: run scripts/test-web");

export const PHONE = { viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true };

let browser;
let server;
/** It is not at the server's root, as it would not be on a shared host. */
export let site;

before(async () => {
  server = await esbuild({});
  const { port } = await server.serve({ servedir: "../target", host: "127.0.0.1", port: 0 });
  site = `http://127.0.0.1:${port}/web/`;
  browser = await chromium.launch({ executablePath: CHROMIUM });
});

after(() => Promise.all([browser?.close(), server?.dispose()]));

/** Hands `use` a page and the files that it has loaded. It must log nothing, and ask nothing of any other site. */
export async function visit({ hash = "", ...options }, use) {
  const context = await browser.newContext({ locale: "en-US", viewport: { width: 1280, height: 800 }, ...options });
  const [complaints, files] = [[], new Set()];
  context.on("console", (message) => complaints.push(message.text()));
  context.on("weberror", (error) => complaints.push(error.error().message));
  await context.route("**", (route) => {
    const url = route.request().url();
    if (!url.startsWith(site)) {
      complaints.push(`requested ${url}`);
      return route.abort();
    }
    files.add(url.slice(site.length) || "index.html");
    return route.continue();
  });
  try {
    const page = await context.newPage();
    await page.goto(site + hash);
    await page.locator("#loading").waitFor({ state: "detached" });
    await use(page, files);
    assert.deepEqual(complaints, []);
  } finally {
    await context.close();
  }
}

/** The playground's answer, once it is up to date. */
export const answer = (page) => page.textContent('#answer[aria-busy="false"]');

export const choose = (page, name) => page.locator(".chips").getByText(name, { exact: true }).click();

/** Opens a maze's text, or files, through the dialog. Returns the refusal, if there is one. */
export async function open(page, source, options = "--breaks 0") {
  if (!(await page.isVisible("#opening"))) await page.click("#open");
  await (typeof source === "string" ? page.fill("#pasted", source) : page.setInputFiles("#file", source));
  await page.fill("#options", options);
  await page.$eval("#refusal", (refusal) => refusal.toggleAttribute("hidden", true));
  await page.click("#source .primary");
  await page.waitForSelector("#opening:not([open]), #refusal:not([hidden])", { state: "attached" });
  const refusal = (await page.isVisible("#refusal")) ? await page.textContent("#refusal") : undefined;
  if (!refusal) await page.click("#notice-close");
  await page.evaluate(() => new Promise(requestAnimationFrame));
  return refusal;
}

/** Gives a function from a cell to its centre on the page, while the whole maze is shown. */
export async function centres(page, rows, cols) {
  const { x, y, width, height } = await page.locator("#board").boundingBox();
  const scale = Math.min(width / cols, height / rows, 64);
  return (row, col) => [
    x + width / 2 + (col + 0.5 - cols / 2) * scale,
    y + height / 2 + (row + 0.5 - rows / 2) * scale,
  ];
}

export async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to);
  await page.mouse.up();
}

export async function saved(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(button)]);
  return readFileSync(await download.path());
}
