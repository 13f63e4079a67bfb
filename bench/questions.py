"""`questions.py RUNS COSTS MAP...` prints the tables of the `agents` suite. Maps are square."""

import math
import signal
import sys
import time
import timeit
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import dijkstra3d
import numpy as np

from mazebreak import Grid
from peers import DIAGONALS, START, Costs, Mask, read_map
from table import Figure, Row, ms, multiple, print_table, speedup

Job = Callable[[], Any]
Rows = Iterator[tuple[str, Row]]
AGENTS = 200


@dataclass
class Study:
    runs: int
    hills: Costs
    mazes: dict[str, Mask]

    def best(self, *jobs: Job, calls: int = 1) -> list[float]:
        times = [[timeit.timeit(job, number=calls) / calls for job in jobs] for _ in range(self.runs)]
        return [min(column) for column in zip(*times, strict=True)]

    def ratio(self, job: Job, base: Job) -> Figure:
        return multiple(*self.best(job, base))

    def grids(self) -> Iterator[tuple[str, Callable[[], Grid], dict[str, Any]]]:
        """Each family with 4 moves, and then some with 8 and with costs."""
        for name, walls in self.mazes.items():
            yield name, partial(Grid, walls=walls), {}
        for name in [name for name in ("random-10", "rooms", "perfect") if name in self.mazes]:
            yield f"{name}, 8-way", partial(Grid, walls=self.mazes[name]), {"moves": 8}
            yield (
                f"{name}, 8-way, hills",
                partial(Grid, walls=self.mazes[name], costs=self.hills),
                {"moves": 8},
            )

    def hardness(self) -> Rows:
        """Walls of hardness 1 to 3 at random, against the same walls and budget without. Corner to corner."""
        for name, walls in self.mazes.items():
            hard = Grid(walls=walls, hardness=np.random.default_rng(1).integers(1, 4, walls.shape))
            plain, row = Grid(walls=walls), Row()
            for breaks in (1, 10):
                for job in ("solve", "tradeoff", "field"):
                    pair = (partial(getattr(grid, job), breaks=breaks) for grid in (hard, plain))
                    row[f"{job}, K={breaks}"] = self.ratio(*pair)
            yield name, row

    def sharing(self, breaks: int) -> Rows:
        """200 pairs with one end in common, in fields from that end. Each call meets a new grid."""
        for name, build, movement in self.grids():
            rules: dict[str, Any] = movement | {"breaks": breaks}
            floor = np.argwhere(~build().walls)
            others = floor[np.random.default_rng(1).integers(len(floor), size=AGENTS)]
            calls = {
                "from one": ("distances", START, others),
                "to one": ("distances", others, START),
                "routes from one": ("routes", START, others),
                "routes to one": ("routes", others, START),
            }
            fields = [build().field(START, **rules), build().field(goal=START, **rules)]
            row = Row()
            for (title, (method, *ends)), field in zip(calls.items(), fields * 2, strict=True):
                found = getattr(build(), method)(*ends, **rules)
                costs = (
                    found if method == "distances" else [route.cost if route else math.inf for route in found]
                )
                check(f"{title} on {name}", costs, field[tuple(others.T)])
                fresh = [build() for _ in range(self.runs)]
                shared = partial(ask_next, fresh, method, *ends, threads=1, **rules)
                row[title] = self.ratio(shared, partial(fresh[0].field, START, **rules))
            yield name, row

    def parental_field(self) -> Rows:
        """200 routes from one start on a cost raster of half the side, from arrays to paths."""
        side = len(self.hills) // 2
        goals = np.random.default_rng(1).integers(side, size=(AGENTS, 2))
        noise = np.random.default_rng(2).uniform(1, 5, (side, side))
        for name, raster in (("hills", self.hills[:side, :side]), ("noise", noise)):
            costs, row = raster.astype(np.float32), Row()
            for moves in (4, 8):
                jobs = partial(our_paths, costs, goals, moves), partial(their_paths, costs, goals, moves)
                ours, theirs = ([costs[tuple(path[1:].T)].sum(dtype=float) for path in job()] for job in jobs)
                # The peer adds in float32.
                check(f"dijkstra3d on {name}", ours, theirs, tolerance=1e-4)
                mine, peer = self.best(*jobs)
                row |= {f"{moves}-way": ms(mine), f"{moves}-way speed-up": speedup(mine, peer)}
            yield name, row

    def chokepoints(self) -> Rows:
        """Corner to corner, or to the farthest cell where that has no route."""
        for name, build, rules in self.grids():
            grid = build()
            field = grid.field(START, **rules)
            farthest = int(np.argmax(np.where(field < np.inf, field, 0)))
            goal = divmod(field.size - 1 if field[-1, -1] < np.inf else farthest, len(field))
            jobs = partial(grid.chokepoints, START, goal, **rules), partial(grid.field, START, **rules)
            seconds, field_seconds = self.best(*jobs)
            found = jobs[0]()
            for cell, cost in list(zip(found.cells, found.costs, strict=True))[:: len(found.cells) // 3 + 1]:
                blocked = build()
                blocked.set(cell, "solid")
                check(f"chokepoints of {name}", [cost], blocked.distances(START, goal, **rules))
            yield name, {"time": ms(seconds), "in fields": multiple(seconds, field_seconds)}

    def agents(self) -> Rows:
        """`for_agent` on rooms: the time for a small agent, and that of larger ones as a multiple."""
        walls, rng = self.mazes.get("rooms", self.hills > 8), np.random.default_rng(1)
        grids = {
            "walls": Grid(walls=walls),
            "hardness": Grid(walls=walls, hardness=rng.integers(1, 256, walls.shape)),
            "noisy costs": Grid(walls=walls, costs=rng.random(walls.shape)),
            "hills": Grid(walls=walls, costs=self.hills),
        }
        larger = (len(walls) // 100 + 1, len(walls) // 10)
        for name, grid in grids.items():
            row = Row()
            for shape in ("size", "radius"):
                small, *times = self.best(*(partial(grid.for_agent, **{shape: n}) for n in (2, *larger)))
                row[f"{shape} 2"] = ms(small)
                row |= {f"{shape} {n}": multiple(took, small) for n, took in zip(larger, times, strict=True)}
            yield name, row

    def reach(self) -> Rows:
        """Within a cost of 10, on a small grid and on a large one that has it in a corner."""
        side = len(self.hills) // 250 * 1024 or 128
        walls = np.random.default_rng(1).random((side, side)) < 0.1
        small, large = Grid(walls=walls[:64, :64]), Grid(walls=walls)
        for name, moves, breaks in (("4-way", 4, 0), ("8-way", 8, 0), ("8-way, K=3", 8, 3)):
            rules: dict[str, Any] = {"max_cost": 10, "moves": moves, "breaks": breaks}
            near, far = self.best(
                *(partial(grid.reach, (32, 32), **rules) for grid in (small, large)), calls=200
            )
            yield name, {"side 64": Figure(near * 1e6, " µs"), f"side {side}": multiple(far, near)}

    def interruption(self) -> Rows:
        """The longest time in which a search would not notice Ctrl-C, on mazes of five times the side."""
        walls = np.tile(self.mazes.get("perfect", self.hills > 8), (5, 5))
        walls[:: len(self.hills)] = False
        grid = Grid(walls=walls)
        for method in ("solve", "tradeoff", "field", "shortcuts", "chokepoints", "flow", "why_no_route"):
            budget = {} if method in ("shortcuts", "chokepoints") else {"breaks": 3}
            jobs = {f"{moves}-way": partial(getattr(grid, method), moves=moves, **budget) for moves in (4, 8)}
            yield method, {title: Figure(longest_wait(job) * 1e3, " ms", max) for title, job in jobs.items()}


def ask_next(grids: list[Grid], method: str, *ends: Any, **rules: Any) -> Any:
    return getattr(grids.pop(), method)(*ends, **rules)


def our_paths(costs: Costs, goals: Any, moves: int) -> list[Any]:
    routes = Grid(costs=costs).routes(START, goals, threads=1, **(DIAGONALS if moves == 8 else {}))
    return [route.path for route in routes if route]


def their_paths(costs: Costs, goals: Any, moves: int) -> list[Any]:
    # The transpose is in Fortran order, which spares dijkstra3d a copy.
    parents = dijkstra3d.parental_field(costs.T, START, connectivity=moves)
    return [dijkstra3d.path_from_parents(parents, (col, row))[:, ::-1] for row, col in goals.tolist()]


def longest_wait(job: Job) -> float:
    """Signals rain on the job, and Python handles one whenever Ctrl-C would be noticed."""
    noticed = [time.perf_counter()]
    signal.signal(signal.SIGALRM, lambda *_: noticed.append(time.perf_counter()))
    signal.setitimer(signal.ITIMER_REAL, 0.005, 0.005)
    job()
    signal.setitimer(signal.ITIMER_REAL, 0)
    return float(np.diff([*noticed, time.perf_counter()]).max())


def check(what: str, found: Any, expected: Any, tolerance: float = 1e-11) -> None:
    if not np.allclose(found, expected, rtol=tolerance, atol=0):
        sys.exit(f"{what}: the answers differ")


def main(runs: str, hills: str, *maps: str) -> None:
    mazes = {path.stem.rpartition("-")[0]: read_map(path) for path in map(Path, maps)}
    study = Study(int(runs), np.load(hills), mazes)
    tables: dict[str, Callable[[], Rows]] = {
        "hardness": study.hardness,
        "sharing, K=0": partial(study.sharing, 0),
        "sharing, K=3": partial(study.sharing, 3),
        "parental_field": study.parental_field,
        "chokepoints": study.chokepoints,
        "for_agent": study.agents,
        "reach": study.reach,
        "Ctrl-C": study.interruption,
    }
    for title, rows in tables.items():
        print_table(title, rows())


if __name__ == "__main__":
    main(*sys.argv[1:])
