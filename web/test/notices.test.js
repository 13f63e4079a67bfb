import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { notices } from "../notices.js";
import { PHONE, visit } from "./harness.js";

for (const [options, name] of [
  [{}, "Licences"],
  [{ ...PHONE, locale: "ko-KR" }, "라이선스"],
]) {
  test(`the link ${name} opens the notices of all that the site holds`, () =>
    visit(options, async (page) => {
      const address = await page.getByRole("link", { name }).evaluate((link) => link.href);
      const text = await (await page.request.get(address)).text();
      for (const part of ["Rust standard library", "wasm-bindgen", "comlink", "buffer", "ieee754", "CPython"]) {
        assert.match(text, new RegExp(`^[\\w.-]+: [^=]*${part}`, "m"));
      }
      assert.match(text, /source is at https:\/\/github.com\/pyodide\/pyodide/);
    }));
}

test("a bundled package needs an accepted licence, and its text", (context) => {
  const project = mkdtempSync(`${tmpdir()}/notices-`);
  context.after(() => rmSync(project, { recursive: true }));
  const folder = `${project}/node_modules/@some/thing`;
  mkdirSync(folder, { recursive: true });
  const under = (license) => {
    writeFileSync(`${folder}/package.json`, JSON.stringify({ name: "@some/thing", version: "1.0.0", license }));
    return notices([`${folder}/lib/index.js`]);
  };
  assert.throws(() => under("MIT"), /no licence file/);
  writeFileSync(`${folder}/LICENSE`, "Its terms.");
  assert.throws(() => under("GPL-3.0-only"), /does not accept/);
  assert.match(under("MIT"), /MIT: @some\/thing 1.0.0, from npm\n-+\n\nIts terms./);
});
