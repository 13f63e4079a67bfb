const [first, ...rest] = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const [R] = first.split(' ').map(Number);
const map = rest.slice(0, R).map((s) => [...s.trim()]);
const around = ([r, c]) => [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]].filter(([a, b]) => map[a] && map[a][b]);

function solve() {
  let water = [], me = [];
  map.forEach((row, r) => row.forEach((ch, c) => {
    if (ch === '*') water.push([r, c]);
    if (ch === 'S') me.push([r, c]);
  }));
  for (let t = 1; me.length; t++) {
    const nextWater = [], nextMe = [];
    for (const [r, c] of water.flatMap(around)) {
      if (map[r][c] === '.' || map[r][c] === 'S') {
        map[r][c] = '*';
        nextWater.push([r, c]);
      }
    }
    for (const [r, c] of me.flatMap(around)) {
      if (map[r][c] === 'D') return t;
      if (map[r][c] === '.') {
        map[r][c] = 'S';
        nextMe.push([r, c]);
      }
    }
    water = nextWater;
    me = nextMe;
  }
  return 'KAKTUS';
}
console.log(String(solve()));
