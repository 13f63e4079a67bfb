// Calls a solution's function as its judge does. Arguments: its file and the function's name.

const fs = require("node:fs");
const vm = require("node:vm");

const [path, name] = process.argv.slice(2);
const lines = fs.readFileSync(0, "utf8").trim().split("\n");
// The site judges what is returned, whatever is printed.
globalThis.console = new console.Console(process.stderr);
Object.assign(globalThis, { require, module, exports });
const call = vm.runInThisContext(`${fs.readFileSync(path, "utf8")}\n;${name}`, { filename: path });
const answer = call(...lines.map((line) => JSON.parse(line)));
process.stdout.write(`${typeof answer === "object" ? JSON.stringify(answer) : answer}\n`);
