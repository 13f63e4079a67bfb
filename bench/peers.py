"""`peers.py COURSE RUNS FILE...` times the Python package and its peers, and prints the seconds as JSON.

The course is `mask` or `tiny` for MovingAI maps, or `raster` for .npy files of costs.
"""

import json
import math
import sys
import timeit
from collections.abc import Callable, Iterator
from dataclasses import dataclass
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
Costs = NDArray[np.floating[Any]]
START = (0, 0)
# Both peers charge the cost of the cell entered, however it is entered and whatever lies beside the way.
DIAGONALS: dict[str, Any] = {"moves": 8, "corners": "squeeze", "diagonal_cost": 1.0}


@dataclass
class Case:
    """A search from the top left, for a route to the bottom right or a field."""

    walls: Mask
    costs: Costs | None
    weights: Callable[[], Costs]
    """The same as the peers take it: float32, with infinity for a wall."""
    moves: int
    calls: int = 1
    """How many are timed together."""

    def jobs(self) -> dict[str, Callable[[], Any]]:
        walls, costs, weights, moves = self.walls, self.costs, self.weights, self.moves
        goal, rules = (walls.shape[0] - 1, walls.shape[1] - 1), DIAGONALS if moves == 8 else {}

        def route() -> Any:
            found = Grid(walls=walls, costs=costs).solve(START, goal, **rules)
            return None if found is None else found.path

        return {
            "route": route,
            "pyastar2d": lambda: pyastar2d.astar_path(weights(), START, goal, moves == 8),
            "field": lambda: Grid(walls=walls, costs=costs).field(START, **rules),
            # The transpose is in Fortran order, which spares dijkstra3d a copy.
            "dijkstra3d": lambda: dijkstra3d.distance_field(weights().T, START, connectivity=moves).T,
        }


def mask(path: Path) -> Iterator[tuple[str, Case]]:
    walls = read_map(path)
    yield path.stem.rpartition("-")[0], Case(walls, None, lambda: weights_of(walls), moves=4)


def raster(path: Path) -> Iterator[tuple[str, Case]]:
    wide = np.load(path)
    walls, narrow = np.zeros(wide.shape, bool), wide.astype(np.float32)
    yield "float32", Case(walls, narrow, lambda: narrow, moves=8)
    yield "float64", Case(walls, wide, lambda: wide.astype(np.float32), moves=8)


def tiny(path: Path) -> Iterator[tuple[str, Case]]:
    walls = read_map(path)
    costs = np.random.default_rng(1).uniform(1, 5, walls.shape).astype(np.float32)
    level, hilly = weights_of(walls), weights_of(walls) * costs
    for moves in (4, 8):
        yield f"{moves}-way", Case(walls, None, lambda: level, moves, calls=300)
        yield f"{moves}-way, costs", Case(walls, costs, lambda: hilly, moves, calls=300)


def read_map(path: Path) -> Mask:
    symbols = np.array([np.frombuffer(row, np.uint8) for row in path.read_bytes().split()[7:]])
    return np.asarray(symbols != ord("."))


def weights_of(walls: Mask) -> Any:
    """Division is quicker than `np.where`."""
    with np.errstate(divide="ignore"):
        return np.divide(np.float32(1), ~walls, dtype=np.float32)


def scipy_field(costs: Costs, moves: int) -> Any:
    index = np.arange(costs.size, dtype=np.int32).reshape(costs.shape)
    pairs = [(index[:, :-1], index[:, 1:]), (index[:-1], index[1:])]
    if moves == 8:
        pairs += [(index[:-1, :-1], index[1:, 1:]), (index[:-1, 1:], index[1:, :-1])]
    pairs += [(second, first) for first, second in pairs]
    tails, heads = (np.concatenate(ends, axis=None) for ends in zip(*pairs, strict=True))
    graph = csr_array((costs.ravel()[heads], (tails, heads)), shape=(costs.size, costs.size))
    return dijkstra(graph, indices=0).reshape(costs.shape)


def cost_of(path: Any, costs: Costs, moves: int) -> float:
    """NaN unless it is a way between the corners."""
    if path is None:
        return math.inf
    steps = np.abs(np.diff(path, axis=0))
    is_joined = ((steps.max(axis=1) if moves == 8 else steps.sum(axis=1)) == 1).all()
    is_whole = tuple(path[0]) == START and tuple(path[-1] + 1) == costs.shape
    return math.fsum(costs[tuple(path[1:].T)]) if is_joined and is_whole else math.nan


def measure(name: str, case: Case, runs: int) -> dict[str, float]:
    costs = np.where(case.walls, np.inf, 1.0 if case.costs is None else case.costs.astype(np.float64))
    expected, jobs = scipy_field(costs, case.moves), case.jobs()
    for job, work in jobs.items():
        # The peers add in float32.
        tolerance = 1e-4 if job in ("pyastar2d", "dijkstra3d") and case.costs is not None else 1e-11
        found, wanted = work(), expected
        if job in ("route", "pyastar2d"):
            found, wanted = cost_of(found, costs, case.moves), expected[-1, -1]
        if not np.allclose(found, wanted, rtol=tolerance, atol=0):
            sys.exit(f"{name}: the answer of {job} differs from SciPy's")
    best = dict.fromkeys(jobs, math.inf)
    for job, work in [*jobs.items()] * runs:
        best[job] = min(best[job], timeit.timeit(work, number=case.calls) / case.calls)
    return best


def main(course: str, runs: str, *paths: str) -> None:
    cases_of = {"mask": mask, "raster": raster, "tiny": tiny}[course]
    cases = (case for path in paths for case in cases_of(Path(path)))
    print(json.dumps({name: measure(name, case, int(runs)) for name, case in cases}))


if __name__ == "__main__":
    main(*sys.argv[1:])
