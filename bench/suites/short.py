"""A five-step query on an 8192x8192 map, as a multiple of its time on 256x256.

Search time only, with a reused solver, on random-10. The queries lie in one 256x256 corner of the large
map, or all over it, where each also waits for the memory cache.
"""

import random
from collections.abc import Iterator

from harness import Bench
from programs import compare
from table import Figure, Row, multiple, print_table
from workloads import SEED, Workload, generated, map_rows

FAMILY = "random-10"


def run(bench: Bench) -> None:
    small, large = bench.pick((256, 8192), (256, 8192), (16, 64))
    count = bench.pick(20_000, 5_000, 10)
    works = [five_steps(side, span, count) for side, span in ((small, small), (large, small), (large, large))]
    print_table("query", rows(bench, works))


def five_steps(side: int, span: int, count: int) -> Workload:
    """Queries within `span` of the top left, each along an open way of three steps right and two down."""
    grid, rng = map_rows(FAMILY, side), random.Random(SEED)
    starts: list[tuple[int, int]] = []
    while len(starts) < count:
        row, col = rng.randrange(span - 2), rng.randrange(span - 3)
        if "@" not in grid[row][col : col + 4] + grid[row + 1][col + 3] + grid[row + 2][col + 3]:
            starts.append((row, col))
    return generated(FAMILY, side, (((row, col), (row + 2, col + 3)) for row, col in starts))


def rows(bench: Bench, works: list[Workload]) -> Iterator[tuple[str, Row]]:
    for job in ("cost", "route"):
        for breaks in bench.budgets:
            small, corner, anywhere = (seconds_each(bench, work, job, breaks) for work in works)
            row = {"small map": Figure(small * 1e9, " ns"), "large, in a corner": multiple(corner, small)}
            yield f"{job}, K={breaks}", row | {"large, all over": multiple(anywhere, small)}


def seconds_each(bench: Bench, work: Workload, job: str, breaks: int) -> float:
    count = len(work.queries)
    outcome = bench.programs.run((bench.programs.probe, job, breaks, *work.files(count), bench.runs(9)))
    compare(f"five steps on {work.map.name}", outcome.answers, ["5"] * count)
    return outcome.notes["seconds"] / count
