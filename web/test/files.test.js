import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname } from "node:path";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { answer, centres, choose, drag, open, saved, site, visit } from "./harness.js";

const { MAZEBREAK_BIN } = process.env;
assert(MAZEBREAK_BIN, "MAZEBREAK_BIN must name the command: run scripts/test-web");

const FORMATS = "../examples/formats";
/** Addresses that releases have written. Each must go on opening, so none may be changed or removed. */
const STORED = JSON.parse(readFileSync("test/addresses.json"));

const NEEDED = { "cellar.tmx": ["--layer", "Walls"], "room.pgm,room.yaml": ["--unknown", "open"] };

const inWords = ({ steps, breaks }) => `${steps} steps, ${breaks} break${breaks === 1 ? "" : "s"}`;

test("a file of each format gives the command's answer", () =>
  visit({}, async (page) => {
    const names =
      "blocks.txt cellar.tmx drawn.png marked.txt mask.npy room.pgm,room.yaml rows.json table.csv thin-wall.txt yard.map";
    for (const name of names.split(" ")) {
      const files = name.split(",").map((file) => `${FORMATS}/${file}`);
      const flags = ["--breaks", "any", ...(NEEDED[name] ?? [])];
      const printed = execFileSync(MAZEBREAK_BIN, ["solve", files.at(-1), ...flags, "--json"], { stdio: "pipe" });
      assert.equal(await open(page, files, flags.join(" ")), undefined, name);
      assert.equal(await answer(page), inWords(JSON.parse(printed)), name);
    }
  }));

test("a damaged or ambiguous file gets a message, and the drawing stays", () =>
  visit({}, async (page) => {
    const cut = {
      name: "cut.png",
      mimeType: "image/png",
      buffer: readFileSync(`${FORMATS}/drawn.png`).subarray(0, 60),
    };
    for (const source of [[cut], [`${FORMATS}/room.yaml`], "", "S.<b>\n..#.E", ".".repeat(3000)]) {
      assert.match(await open(page, source), /could not be read.*: /s);
      assert.equal(await page.locator("#refusal b").count(), 0);
    }
    assert.match(await open(page, [`${FORMATS}/ones-open.csv`]), /add --walls 0/);
    assert.equal(await answer(page), "30 steps, 1 break");
    await open(page, [`${FORMATS}/ones-open.csv`], "--walls 0 --breaks 0");
    assert.equal(await answer(page), "6 steps, 0 breaks");
  }));

test("a maze can be pasted anywhere but in a dialog's field, and keeps the budget", () =>
  visit({ permissions: ["clipboard-read", "clipboard-write"] }, async (page) => {
    await page.evaluate(() => navigator.clipboard.writeText("S#E\n...\n"));
    await page.keyboard.press("Control+v");
    await page.waitForSelector("#notice");
    assert.equal(await answer(page), "2 steps, 1 break");

    await page.evaluate(() => navigator.clipboard.writeText("1010"));
    await page.click("#generate");
    await page.fill("[name=seed]", "");
    await page.keyboard.press("Control+v");
    assert.equal(await page.inputValue("[name=seed]"), "1010");
  }));

test("saved text opens again, and its last line solves it on the command line", () =>
  visit({}, async (page) => {
    await open(page, "S~2X\n.#~E\n", "--symbol-cost ~=2.5 --symbol-hardness 2=2 --solid X --breaks 3 --moves 8");
    const [text, before] = [`${await saved(page, "#save-text")}`, await answer(page)];
    const cwd = mkdtempSync(`${tmpdir()}/mazebreak-`);
    writeFileSync(`${cwd}/maze.txt`, text);
    const env = { PATH: dirname(MAZEBREAK_BIN) };
    const printed = execFileSync("/bin/sh", ["-c", `${text.trim().split("\n").at(-1)} --json`], { cwd, env });
    rmSync(cwd, { recursive: true });
    assert.equal(inWords(JSON.parse(printed)), before);
    await page.click("#undo");
    await open(page, text, "");
    assert.equal(`${await saved(page, "#save-text")}`, text);
  }));

test("a shared address opens the same maze elsewhere", () =>
  visit({}, async (page) => {
    await choose(page, "Hard wall");
    const at = await centres(page, 13, 29);
    await drag(page, at(1, 12), at(3, 12));
    await page.fill("#budget", "2");
    await page.click("#share");
    await page.waitForSelector("#notice");
    const text = await saved(page, "#save-text");
    await visit({ hash: new URL(page.url()).hash }, async (other) => {
      assert.deepEqual(await saved(other, "#save-text"), text);
    });
  }));

test("the addresses and the saved text of earlier releases open whole", async () => {
  assert(STORED.length > 0);
  for (const { hash, text } of STORED) {
    await visit({ hash }, async (page) => {
      const fromAddress = `${await saved(page, "#save-text")}`;
      assert.equal(fromAddress, text);
      await page.click("#undo");
      await open(page, text, "");
      assert.equal(`${await saved(page, "#save-text")}`, fromAddress);
    });
  }
});

test("a drawing survives a reload, a damaged address, and someone else's maze", () =>
  visit({}, async (page) => {
    await open(page, "S#E\n...\n");
    await page.waitForFunction(() => localStorage.getItem("mazebreak:maze"));
    const { hash } = STORED[0];
    const packed = (bytes) => `#maze=1.${deflateSync(bytes).toString("base64url")}`;
    const flipped = hash.slice(0, 40) + (hash[40] === "A" ? "B" : "A") + hash.slice(41);
    const unsound = ["null\n", '{"rows":1,"cols":1}\n\0', Buffer.alloc(2 ** 24)].map(packed);
    for (const damaged of [hash.slice(0, -5), flipped, "#maze=", "#maze=2.AAAA", "#maze=1.%3Cb%3E", ...unsound]) {
      await page.goto("about:blank");
      await page.goto(site + damaged);
      assert.match(await page.textContent("#notice.problem"), /damaged/);
      assert.equal(await answer(page), "4 steps, 0 breaks");
    }
    await page.goto("about:blank");
    await page.goto(site + hash);
    assert.notEqual(await answer(page), "4 steps, 0 breaks");
    await page.fill("#budget", "12");
    await page.click("#undo");
    assert.equal(page.url(), site + hash);
    await page.click("#undo");
    assert.equal(await answer(page), "4 steps, 0 breaks");

    await page.goto(site + hash);
    await page.click("#to-check");
    await page.goBack();
    await page.getByText("7 steps").waitFor();
    await page.goBack();
    await page.getByText("4 steps").waitFor();
    await page.reload();
    assert.equal(await answer(page), "4 steps, 0 breaks");
  }));
