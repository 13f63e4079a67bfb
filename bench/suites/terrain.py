"""One 8-way query across 1000x1000 mazes, and across rivers over cell costs, against `plain`.

Whole process, from corner to corner. `plain` is a tuned A* over (cell, breaks), which finds only the cost.
"""

from collections.abc import Iterator

from harness import Bench
from suites.diagonals import against_plain
from table import Row, print_table
from workloads import RIVERS, corner_to_corner, costs_file

FAMILIES = ("random-10", "random-30", "rooms", "perfect", "snake", RIVERS)


def run(bench: Bench) -> None:
    for breaks in bench.budgets_or(1, 3, 10, 100):
        print_table(f"family, K={breaks}", rows(bench, breaks))


def rows(bench: Bench, breaks: int) -> Iterator[tuple[str, Row]]:
    for family in bench.families(FAMILIES):
        files = corner_to_corner(family, bench.side).files()
        if family == RIVERS:
            for moves in (8, 4):
                row = against_plain(bench, moves, breaks, *files, costs_file(bench.side))
                yield f"{family}, {moves}-way", row
        else:
            yield family, against_plain(bench, 8, breaks, *files)
