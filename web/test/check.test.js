import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { answer, visit } from "./harness.js";

const program = (name) => readFileSync(`../tests/programs/${name}`, "utf8");

/** Reads boj-2178's input from `text`, and leaves the answer in `best`. */
const PYTHON_SEARCH = `
rows = text.split()[2:]
seen, queue = {(0, 0): 1}, [(0, 0)]
for r, c in queue:
    for at in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
        if 0 <= at[0] < len(rows) and 0 <= at[1] < len(rows[0]) and rows[at[0]][at[1]] == "1" and at not in seen:
            seen[at] = seen[r, c] + 1
            queue.append(at)
best = seen[len(rows) - 1, len(rows[0]) - 1]
`;
const JAVASCRIPT_SEARCH = `
function solve(lines) {
  const rows = lines.slice(1).map((line) => [...line]), queue = [[0, 0, 1]];
  for (const [r, c, count] of queue) {
    if (r === rows.length - 1 && c === rows[0].length - 1) return count;
    for (const [y, x] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]])
      if (rows[y]?.[x] === "1") rows[y][x] = "0", queue.push([y, x, count + 1]);
  }
}
`;

const withChecker = (use) => visit({ hash: "#tab=check" }, use);

async function submit(page, problem, language, text) {
  await page.waitForSelector("#run:enabled");
  await page.selectOption("#problem", problem);
  await page.selectOption("#dialect", language);
  await page.fill("#program", text);
  await page.click("#run");
}

async function report(page) {
  await page.waitForSelector("#report .headline", { timeout: 300_000 });
  return page.innerText("#report");
}

async function check(page, ...submission) {
  await submit(page, ...submission);
  return report(page);
}

test("a wrong Python program gets its smallest input, a drawing, a diagnosis and a lesson", () =>
  withChecker(async (page, files) => {
    await page.waitForSelector("#run:enabled");
    await page.click("#example");
    assert(![...files].some((file) => file.includes("pyodide")));
    await page.click("#run");
    assert.match(await report(page), /^WA\s+wrong answer.*visited-ignores-breaks/s);
    assert.deepEqual(await page.locator("#report pre").allTextContents(), ["4 2\n00\n10\n01\n10\n", "5", "-1"]);
    assert.deepEqual(await page.locator(".drawing .visited").allTextContents(), ["S1", "2", "3", "#4", "G5"]);

    await page.click("header [data-language=ko]");
    assert.match(await report(page), /^WA\s+틀렸습니다/);
    await page.getByText("올바른 탐색 보기").click();
    await page.frameLocator("#lesson").locator(".panel").first().waitFor();
    await page.click("#to-playground");
    assert.equal(await answer(page), "4걸음, 1번 부숨");
    await page.reload();
    assert.equal(await answer(page), "30걸음, 1번 부숨");
  }));

test("a right Python program passes, however it reads, prints and ends", () =>
  withChecker(async (page) => {
    const habits = `import fileinput, os, random, sys, threading
text = random.choice([
    sys.stdin.read, lambda: open(0).read(), lambda: open("/dev/stdin").read(), lambda: sys.stdin.buffer.read().decode(),
    lambda: os.read(0, os.fstat(0).st_size).decode(), lambda: input() + "\\n" + "".join(sys.stdin),
    lambda: (head := next(f := fileinput.input())) + "".join(next(f) for _ in range(int(head.split()[0]))),
])()
${PYTHON_SEARCH}
random.choice([
    lambda: print(best), lambda: os.write(1, b"%d" % best), lambda: open(1, "w").write(str(best)),
    threading.Thread(target=print, args=[best]).start,
])()
random.choice([exit, sys.exit, sys.stdout.close, int])()`;
    assert.match(await check(page, "boj-2178", "python", habits), /^AC\s+right on all \d+ cases/);
  }));

test("an endless Python program is ended, and the page works meanwhile and afterwards", () =>
  withChecker(async (page) => {
    await submit(page, "boj-2206", "python", "while True:\n    pass\n");
    await page.click("#to-playground");
    await page.fill("#budget", "0");
    assert.equal(await answer(page), "50 steps, 0 breaks");
    await page.click("#to-check");
    assert.match(await report(page), /^TLE.*endless-loop/s);

    await page.click("#run");
    await page.getByText("fixed cases").waitFor();
    await page.click("#stop");
    await page.getByText("Stopped.").waitFor();
    assert.match(
      await check(page, "leetcode-994", "python", program("leetcode-994_minutes.py")),
      /^WA.*nothing-to-spread/s,
    );
  }));

test("a Python program that cannot run is told why", () =>
  withChecker(async (page) => {
    for (const [text, wanted] of [
      ["print(", /^CE.*line 1.*SyntaxError/s],
      ["x = 1\nprint([][x])", /^RE.*solution.py", line 2.*IndexError/s],
      ["import numpy", /^the program needs `numpy`/],
      ["open('input.txt')", /^the program opens the file "input.txt"/],
    ]) {
      assert.match(await check(page, "boj-2178", "python", text), wanted);
    }
  }));

test("JavaScript reads and prints as under Node", () =>
  withChecker(async (page) => {
    for (const main of [
      `const fs = require("fs"); console.log(solve(fs.readFileSync("/dev/stdin").toString().trim().split("\\n")))`,
      `const lines = []; require("readline").createInterface({ input: process.stdin })
        .on("line", (line) => lines.push(line)).on("close", () => { console.log("%d", solve(lines)); process.exit(); })`,
      `import * as readline from "node:readline"; (async () => { const lines = [];
        for await (const line of readline.createInterface({})) lines.push(line); process.stdout.write(solve(lines) + "\\n"); })()`,
      `#!/usr/bin/env node
        import { EOL } from "os"; const chunks = []; for await (const chunk of process.stdin) chunks.push(chunk);
        console.log(solve(Buffer.concat(chunks).toString().trim().split(EOL)));`,
      `const reader = require("readline").createInterface({}), lines = [];
        reader.question("", (first) => { lines.push(first); reader.on("line", (line) => lines.push(line)); });
        reader.once("close", () => console.log(solve(lines)));`,
    ]) {
      assert.match(await check(page, "boj-2178", "javascript", `${main}\n${JAVASCRIPT_SEARCH}`), /^AC/, main);
    }
  }));

test("a wrong JavaScript program gets the command's verdict", () =>
  withChecker(async (page) => {
    const deepWhenLarge = `${JAVASCRIPT_SEARCH}
      const text = require("fs").readFileSync(0, "utf8"), dig = (depth) => depth && 1 + dig(depth - 1);
      dig(text.length > 5000 ? 100000 : 1), console.log(solve(text.trim().split("\\n")));`;
    for (const [problem, text, wanted] of [
      ["boj-1194", program("boj-1194_moon.js"), /^WA.*wrong-rule/s],
      ["leetcode-994", program("leetcode-994_spread.js"), /^WA/],
      ["leetcode-994", "function other() {}", /^solution.js has no function `orangesRotting`/],
      ["boj-2178", "\n\nnull.x", /^RE.*TypeError.*solution.js:3/s],
      ["boj-2178", "require('fs').openSync(0)", /^the program needs `fs.openSync`/],
      ["boj-2178", "const = 1", /^CE.*SyntaxError/s],
      ["boj-2178", "(async () => { await 0; null.x })()", /^RE.*TypeError/s],
      ["boj-2178", "(function f() { f() })()", /^RE.*call stack/s],
      ["boj-2178", deepWhenLarge, /^the program is right on the small inputs.*too deep for a browser/],
      ["boj-2178", "for (;;) console.log('x'.repeat(1e4))", /^OLE/],
    ]) {
      assert.match(await check(page, problem, "javascript", text), wanted);
    }
  }));

test("a program's output is shown as text, and its draft is kept but never run unasked", () =>
  withChecker(async (page) => {
    const text = `console.log("<img src=x onerror=alert(1)>")`;
    assert.match(await check(page, "boj-7576", "javascript", text), /<img src=x onerror=alert\(1\)>/);
    assert.equal(await page.locator("#report img").count(), 0);
    await page.reload();
    await page.waitForSelector("#run:enabled");
    assert.deepEqual([await page.inputValue("#problem"), await page.inputValue("#program")], ["boj-7576", text]);
    assert.match(await page.textContent("#report"), /^Paste a program/);
  }));
