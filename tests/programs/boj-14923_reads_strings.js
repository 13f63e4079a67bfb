const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");
const [[n, m], [hx, hy], [ex, ey]] = lines.slice(0, 3).map((line) => line.split(" ").map(Number));
const grid = lines.slice(3).map((line) => [...line].map(Number));
const seen = new Set([`${hx - 1},${hy - 1},0`]);
const queue = [[hx - 1, hy - 1, 0, 0]];
let answer = -1;
for (const [row, col, broken, steps] of queue) {
  if (row === ex - 1 && col === ey - 1) {
    answer = steps;
    break;
  }
  for (const [r, c] of [[row + 1, col], [row - 1, col], [row, col + 1], [row, col - 1]]) {
    if (r < 0 || r >= n || c < 0 || c >= m) continue;
    const used = broken + grid[r][c];
    if (used > 1 || seen.has(`${r},${c},${used}`)) continue;
    seen.add(`${r},${c},${used}`);
    queue.push([r, c, used, steps + 1]);
  }
}
console.log(answer);
