"""4-way routes with breaks, against the `pathfinding` crate's A* over (cell, breaks left).

Whole process, one thread. Only ten queries a map, because the rival is slow. Both sides return the route.
"""

from harness import Bench
from table import Row, print_table, versus
from workloads import Workload


def run(bench: Bench) -> None:
    print_table("map", ((work.name, measure(bench, work)) for work in bench.maps()))


def measure(bench: Bench, work: Workload) -> Row:
    probe, files, row = bench.programs.probe, work.files(bench.pick(10, 3, 3)), Row()
    for breaks in bench.budgets:
        ours, rival = (probe, "route", breaks, *files), (probe, "pathfinding", breaks, *files)
        row |= versus(f"K={breaks}", *bench.programs.race(ours, [rival], bench.runs(2)))
    return row
