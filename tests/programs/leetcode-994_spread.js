/**
 * @param {number[][]} grid
 * @return {number}
 */
var orangesRotting = function (grid) {
  const queue = [];
  let fresh = 0, time = 0;
  for (let r = 0; r < grid.length; r++) {
    for (let c = 0; c < grid[0].length; c++) {
      if (grid[r][c] === 1) fresh++;
      if (grid[r][c] === 2) queue.push([r, c]);
    }
  }
  while (queue.length && fresh > 0) {
    for (let i = 0; i < queue.length; i++) {
      const [r, c] = queue.shift();
      for (const [a, b] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
        if (grid[a] && grid[a][b] === 1) {
          grid[a][b] = 2;
          fresh--;
          queue.push([a, b]);
        }
      }
    }
    time++;
  }
  return fresh === 0 ? time : -1;
};
