const path = process.platform === "win32" ? "input.txt" : "/dev/stdin";
const [head, ...rows] = require("fs").readFileSync(path, "utf8").trim().split("\n");
const [n, m] = head.split(" ").map(Number);
const dist = rows.map((row) => [...row].map(() => [0, 0]));
const queue = [[0, 0, 0]];
dist[0][0][0] = 1;
let answer = -1;
for (const [r, c, broke] of queue) {
  if (r === n - 1 && c === m - 1) {
    answer = dist[r][c][broke];
    break;
  }
  for (const [y, x] of [[r, c + 1], [r + 1, c], [r, c - 1], [r - 1, c]]) {
    if (y < 0 || x < 0 || y >= n || x >= m) continue;
    const used = broke + Number(rows[y][x]);
    if (used > 1 || dist[y][x][used]) continue;
    dist[y][x][used] = dist[r][c][broke] + 1;
    queue.push([y, x, used]);
  }
}
console.log(answer);
