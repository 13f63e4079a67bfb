const input = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const [M, N] = input[0].split(' ').map(Number);
const box = input.slice(1).map((s) => s.trim().split(' ').map(Number));
const dx = [1, -1, 0, 0];
const dy = [0, 0, 1, -1];
const queue = [];
box.forEach((row, i) => {
  const j = row.indexOf(1);
  if (j !== -1) queue.push(i * M + j);
});
let head = 0;
let days = 0;
while (head < queue.length) {
  const p = queue[head++];
  const x = Math.floor(p / M), y = p % M;
  days = box[x][y] - 1;
  for (let d = 0; d < 4; d++) {
    const nx = x + dx[d], ny = y + dy[d];
    if (nx < 0 || ny < 0 || nx >= N || ny >= M || box[nx][ny] !== 0) continue;
    box[nx][ny] = box[x][y] + 1;
    queue.push(nx * M + ny);
  }
}
console.log(box.some((row) => row.includes(0)) ? -1 : days);
