// Seeded random grids and rules.

/** Numbers from 0 to under 1, by a linear congruential generator. */
function generator(seed) {
  let state = Math.imul(seed, 0x9e3779b9);
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** Sides straddle the engines' tiles. About half of the worlds count steps, as the vector engine for 4 moves needs. */
export function world(seed, sides = [1, 2, 7, 15, 16, 17, 33, 48, 65]) {
  const random = generator(seed);
  const pick = (...choices) => choices[Math.floor(random() * choices.length)];
  const [rows, cols, density] = [pick(...sides), pick(...sides), pick(0.1, 0.3, 0.45)];
  const each = (value) => Array.from({ length: rows * cols }, value);
  const cell = () => ({ row: Math.floor(random() * rows), col: Math.floor(random() * cols) });
  const isWeighted = pick(false, true);
  const layers = {
    rows,
    cols,
    walls: Uint8Array.from(each(() => random() < density)),
    solid: pick(undefined, Uint8Array.from(each(() => random() < 0.05))),
    hardness: pick(undefined, undefined, Uint8Array.from(each(() => pick(1, 1, 2, 3)))),
    costs: isWeighted ? pick(undefined, Float64Array.from(each(() => pick(0.5, 1, 2, 7.25)))) : undefined,
  };
  const rules = {
    breaks: pick(0, 0, 1, 2, 5),
    breakDepth: pick(1, 1, 1, 1, 2, Infinity),
    moves: isWeighted ? pick(4, 8, 8) : 4,
    corners: pick("avoid", "cut", "squeeze"),
    diagonalCost: pick(Math.SQRT2, Math.SQRT2, 1, 1.5),
    breakCost: isWeighted ? pick(0, 0, 2.5) : 0,
  };
  return { layers, rules, cell };
}
