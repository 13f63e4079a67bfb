const [head, ...rows] = require("fs").readFileSync("/dev/stdin", "utf8").trim().split("\n");
const [n, m] = head.split(" ").map(Number);
const seen = new Uint8Array(n * m * 2);
const queue = [[0, 0, 0, 1]];
let answer = -1;
for (let i = 0; i < queue.length; i++) {
  let [r, c, broke, length] = queue[i];
  if (r === n - 1 && c === m - 1) {
    answer = length;
    break;
  }
  for (const [y, x] of [[r, c + 1], [r + 1, c], [r, c - 1], [r - 1, c]]) {
    if (rows[y]?.[x] === undefined) continue;
    if (rows[y][x] === "1") {
      if (broke) continue;
      broke = 1;
    }
    if (seen[(y * m + x) * 2 + broke]) continue;
    seen[(y * m + x) * 2 + broke] = 1;
    queue.push([y, x, broke, length + 1]);
  }
}
console.log(answer);
