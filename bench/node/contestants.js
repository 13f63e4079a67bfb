// Each contestant takes a map and the moves, and gives `prepare`, which is not timed, and `find`, which is.
// `cells` turns what it found into [row, col] pairs, of which there are none if there is no route.

import EasyStar from "easystarjs";
import PF from "pathfinding";
import { Grid, init } from "../../js/dist/index.js";

await init();

function mazebreak(map, moves) {
  const grid = new Grid({ rows: map.length, cols: map[0].length, walls: map.flat() });
  return {
    find: (start, goal) => grid.solve(start, goal, { moves }),
    cells: (route) => (route ? Array.from({ length: route.steps + 1 }, (_, at) => route.path.subarray(2 * at)) : []),
  };
}

function easystar(map, moves) {
  const finder = new EasyStar.js();
  finder.setGrid(map);
  finder.setAcceptableTiles([0]);
  finder.enableSync();
  finder.disableCornerCutting();
  if (moves === 8) finder.enableDiagonals();
  return {
    find(start, goal) {
      let found;
      finder.findPath(start.col, start.row, goal.col, goal.row, (path) => {
        found = path;
      });
      finder.calculate();
      return found;
    },
    cells: (path) => (path ?? []).map(({ x, y }) => [y, x]),
  };
}

const pathfinding = (Finder) => (map, moves) => {
  const grid = new PF.Grid(map);
  const nodes = grid.nodes.flat();
  const finder = new Finder(
    moves === 8
      ? { diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles, heuristic: PF.Heuristic.octile }
      : { diagonalMovement: PF.DiagonalMovement.Never },
  );
  return {
    // A search spoils its grid. Wiping it spares the rival the garbage of the `clone` that its manual asks for.
    prepare() {
      for (const node of nodes) {
        node.g = node.h = node.f = node.by = 0;
        node.opened = node.closed = false;
        node.parent = null;
      }
    },
    find: (start, goal) => finder.findPath(start.col, start.row, goal.col, goal.row, grid),
    cells: (path) => path.map(([x, y]) => [y, x]),
  };
};

export const CONTESTANTS = {
  mazebreak,
  easystar,
  astar: pathfinding(PF.AStarFinder),
  bfs: pathfinding(PF.BreadthFirstFinder),
  bidirectional: pathfinding(PF.BiBreadthFirstFinder),
  jumps: pathfinding(PF.JumpPointFinder),
};
