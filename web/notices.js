// The site's notices: its Rust crates, the npm packages that the bundler used, and Pyodide.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";

const read = (path) => readFileSync(path, "utf8");
const manifest = (folder) => JSON.parse(read(`${folder}/package.json`));
const section = (title, text) => `${"=".repeat(79)}\n${title}\n${"-".repeat(79)}\n\n${text.trimEnd()}\n`;
const ACCEPTED = read("../notices/about.toml").match(/^accepted = \[(.*?)\]/ms)[1];

function npmPackage(folder) {
  const { name, version, license } = manifest(folder);
  assert(ACCEPTED.includes(`"${license}"`), `notices/about.toml does not accept ${name}'s licence, ${license}`);
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  assert(files.length > 0, `${name} has no licence file`);
  return section(`${license}: ${name} ${version}, from npm`, files.map((file) => read(`${folder}/${file}`)).join("\n"));
}

/** Its package has no licence file, and does not say what it is built from. */
function pyodide() {
  const [text, { version }] = [read("../notices/pyodide.txt"), manifest("node_modules/pyodide")];
  assert(text.includes(`Pyodide ${version},`), `bring notices/pyodide.txt up to date with Pyodide ${version}`);
  return text;
}

/** `inputs` are the paths of the files that were bundled. */
export function notices(inputs) {
  const folders = new Set(inputs.flatMap((path) => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []));
  const parts = [
    section("MIT: mazebreak itself, which you may also use under Apache-2.0", read("../LICENSE-MIT")),
    read("../notices/site-crates.txt"),
    ...[...folders].sort().map(npmPackage),
    pyodide(),
  ];
  // Hosts often state no encoding for plain text, and browsers then go by this mark.
  return `\ufeff${parts.join("\n")}`;
}
