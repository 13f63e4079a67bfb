const input = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const [n, m] = input.shift().split(' ').map(Number);
const visited = Array.from({ length: n }, () => Array.from({ length: m }, () => Array(64).fill(false)));
const sx = input.findIndex((row) => row.includes('0'));
const sy = input[sx].indexOf('0');
const queue = [[sx, sy, 0, 0]];
visited[sx][sy][0] = true;
let answer = -1;
for (let i = 0; i < queue.length; i++) {
  const [x, y, keys, dist] = queue[i];
  if (input[x][y] === '1') {
    answer = dist;
    break;
  }
  for (const [nx, ny] of [[x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]]) {
    if (nx < 0 || ny < 0 || nx >= n || ny >= m || input[nx][ny] === '#') continue;
    const door = 'ABCDEF'.indexOf(input[nx][ny]);
    const key = 'abcdef'.indexOf(input[nx][ny]);
    if (door >= 0 && !(keys & (1 << door))) continue;
    const next = key >= 0 ? keys ^ (1 << key) : keys;
    if (visited[nx][ny][next]) continue;
    visited[nx][ny][next] = true;
    queue.push([nx, ny, next, dist + 1]);
  }
}
console.log(answer);
