"""How `field`, `shortcuts` and `tradeoff` grow from 1000x1000 to ten times the cells.

The time of a solver's first search, and the peak memory of the whole process. Ten breaks, but for shortcuts.
"""

from harness import Bench
from suites.analysis import checked, probe
from table import Row, multiple, print_table
from workloads import Workload, corner_to_corner


def run(bench: Bench) -> None:
    print_table("family", ((family, measure(bench, family)) for family in bench.families()))


def measure(bench: Bench, family: str) -> Row:
    side, row = bench.pick(1000, 316, 32), Row()
    mazes = [corner_to_corner(family, side), corner_to_corner(family, round(side * 10**0.5 / 2) * 2)]
    for job, breaks in (("field", 10), ("shortcuts", 0), ("tradeoff", 10)):
        small, large = (best(bench, work, job, breaks) for work in mazes)
        row[f"{job} time"] = multiple(large["seconds"], small["seconds"])
        row[f"{job} memory"] = multiple(large["bytes"], small["bytes"])
    return row


def best(bench: Bench, work: Workload, job: str, breaks: int) -> dict[str, float]:
    outcomes = [checked(bench, work, job, breaks)]
    outcomes += (probe(bench, work, job, breaks) for _ in range(bench.runs(3) - 1))
    return min((outcome.notes for outcome in outcomes), key=lambda notes: notes["seconds"])
