// Lets a solution read its input on another system as it does on a judge: from /dev/stdin, often after asking
// whether it is on Linux.

const fs = require("node:fs");

const { readFileSync } = fs;
fs.readFileSync = (path, ...rest) => readFileSync(path === "/dev/stdin" ? 0 : path, ...rest);
Object.defineProperty(process, "platform", { value: "linux" });
