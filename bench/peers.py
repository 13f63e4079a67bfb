"""`peers.py MAP RUNS` times the Python package and its peers on one map, and prints the seconds as JSON."""

import json
import math
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import dijkstra3d
import numpy as np
import pyastar2d
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from mazebreak import Grid

Mask = NDArray[np.bool_]
START = (0, 0)


def weights(walls: Mask) -> Any:
    """1 for floor and infinity for a wall, as the peers take them. Division is quicker than `np.where`."""
    with np.errstate(divide="ignore"):
        return np.divide(np.float32(1), ~walls, dtype=np.float32)


def scipy_field(walls: Mask) -> Any:
    index = np.arange(walls.size, dtype=np.int32).reshape(walls.shape)
    across, down = ~walls[:, :-1] & ~walls[:, 1:], ~walls[:-1] & ~walls[1:]
    tails = np.concatenate([index[:, :-1][across], index[:-1][down]])
    heads = np.concatenate([index[:, 1:][across], index[1:][down]])
    graph = csr_array((np.ones(len(tails)), (tails, heads)), shape=(walls.size, walls.size))
    return dijkstra(graph, directed=False, indices=[0]).reshape(walls.shape)


def main(path: Path, runs: int) -> None:
    walls = np.array([np.frombuffer(row, np.uint8) for row in path.read_bytes().split()[7:]]) != ord(".")
    goal = (walls.shape[0] - 1, walls.shape[1] - 1)
    jobs: dict[str, Callable[[], Any]] = {
        "route": lambda: getattr(Grid(walls=walls).solve(START, goal), "path", None),
        "pyastar2d": lambda: pyastar2d.astar_path(weights(walls), START, goal),
        "field": lambda: Grid(walls=walls).field(START),
        # The transpose is in Fortran order, which spares dijkstra3d a copy.
        "dijkstra3d": lambda: dijkstra3d.distance_field(weights(walls).T, START, connectivity=4).T,
    }
    expected = scipy_field(walls)
    best = dict.fromkeys(jobs, math.inf)
    for name, job in [*jobs.items()] * runs:
        began = time.perf_counter()
        answer = job()
        best[name] = min(best[name], time.perf_counter() - began)
        if name in ("route", "pyastar2d"):
            is_right = (math.inf if answer is None else len(answer) - 1) == expected[goal]
        else:
            is_right = np.array_equal(answer, expected)
        if not is_right:
            sys.exit(f"{path.name}: the answer of {name} differs from SciPy's")
    print(json.dumps(best))


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
