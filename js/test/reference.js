// A plain search, written from the rules alone. Its state is a cell, the breaks spent, and the depth left in the last.

const STEPS = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((right) => ({ down, right })));

/** The state after a move to a cell, or null if the rules forbid it. */
export function move(layers, rules, from, row, col) {
  const { rows, cols, walls, solid, costs, hardness } = layers;
  const isOpen = (row, col) => !walls[row * cols + col] && !solid?.[row * cols + col];
  const index = row * cols + col;
  const distance = Math.hypot(row - from.row, col - from.col);
  if (row < 0 || row >= rows || col < 0 || col >= cols || solid?.[index] || distance === 0 || distance >= 2)
    return null;
  if (distance > 1) {
    const needed = { avoid: 2, cut: 1, squeeze: 0 }[rules.corners];
    if (rules.moves === 4 || isOpen(from.row, col) + isOpen(row, from.col) < needed) return null;
  }
  let [spent, depthLeft] = [from.spent, walls[index] ? from.depthLeft - (hardness?.[index] ?? 1) : 0];
  while (depthLeft < 0) [spent, depthLeft] = [spent + 1, depthLeft + rules.breakDepth];
  const length = distance > 1 ? rules.diagonalCost : 1;
  const cost = from.cost + length * (costs?.[index] ?? 1) + rules.breakCost * (spent - from.spent);
  return spent <= rules.breaks ? { row, col, spent, depthLeft, cost } : null;
}

export function startingAt({ row, col }) {
  return { row, col, spent: 0, depthLeft: 0, cost: 0 };
}

/** The least cost of each cell, by Bellman and Ford's search. */
export function field(layers, rules, start) {
  const { rows, cols, solid } = layers;
  const least = new Array(rows * cols).fill(Infinity);
  const best = new Map();
  const queue = solid?.[start.row * cols + start.col] ? [] : [startingAt(start)];
  for (const from of queue) {
    const index = from.row * cols + from.col;
    least[index] = Math.min(least[index], from.cost);
    for (const { down, right } of STEPS) {
      const to = move(layers, rules, from, from.row + down, from.col + right);
      const key = to && ((to.row * cols + to.col) * 16 + to.spent) * 4 + Math.min(to.depthLeft, 3);
      if (to && to.cost < (best.get(key) ?? Infinity) - 1e-10) {
        best.set(key, to.cost);
        queue.push(to);
      }
    }
  }
  return least;
}

export function cost(layers, rules, start, goal) {
  return field(layers, rules, start)[goal.row * layers.cols + goal.col];
}
