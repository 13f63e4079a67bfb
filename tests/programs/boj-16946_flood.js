const lines = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const [n, m] = lines[0].split(' ').map(Number);
const w = m + 2;
const id = new Int32Array((n + 2) * w);
for (let i = 1; i <= n; i++)
  for (let j = 1; j <= m; j++) if (lines[i][j - 1] === '0') id[i * w + j] = -1;
const size = [0];
const dirs = [1, -1, w, -w];
for (let s = 0; s < id.length; s++) {
  if (id[s] !== -1) continue;
  const stack = [s];
  id[s] = size.length;
  let count = 0;
  while (stack.length) {
    const p = stack.pop();
    count++;
    for (const d of dirs) {
      if (id[p + d] === -1) {
        id[p + d] = size.length;
        stack.push(p + d);
      }
    }
  }
  size.push(count);
}
const out = [];
for (let i = 1; i <= n; i++) {
  const row = [];
  for (let j = 1; j <= m; j++) {
    const p = i * w + j;
    if (id[p]) { row.push(0); continue; }
    const a = id[p - 1], b = id[p + 1], c = id[p - w], d = id[p + w];
    let sum = 1 + size[a];
    if (b !== a) sum += size[b];
    if (c !== a && c !== b) sum += size[c];
    if (d !== a && d !== b && d !== c) sum += size[d];
    row.push(sum % 10);
  }
  out.push(row.join(''));
}
console.log(out.join('\n'));
