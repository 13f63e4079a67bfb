"""`Solver::solve`, which finds the route with the fewest breaks, against the cost-only yardstick.

Whole process, one thread. First many queries a map, then one across a 1000x1000 maze of thin corridors.
"""

from harness import Bench
from table import Row, print_table, versus
from workloads import Workload, corner_to_corner


def run(bench: Bench) -> None:
    print_table("map", ((work.name, measure(bench, work, bench.runs(3))) for work in bench.maps()))
    thin = (
        corner_to_corner(name, bench.side) for name in bench.families(("perfect", "snake", "upright-snake"))
    )
    print_table("family", ((work.name, measure(bench, work, bench.runs(9))) for work in thin))


def measure(bench: Bench, work: Workload, runs: int) -> Row:
    programs, row = bench.programs, Row()
    for breaks in bench.budgets:
        files = work.files(bench.pick(300, 90, 9) // (3 if breaks > 1 else 1))
        ours = (programs.probe, "route", breaks, *files)
        row |= versus(f"K={breaks}", *programs.race(ours, programs.yardsticks(breaks, *files), runs))
    return row
