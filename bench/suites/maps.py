"""`mazebreak batch` against the best of the yardstick's three searches.

Whole process, one thread, cost only: 300 queries a map, or 100 with more than one break.
"""

from harness import Bench
from table import Row, print_table, versus
from workloads import Workload


def run(bench: Bench) -> None:
    print_table("map", ((work.name, measure(bench, work)) for work in bench.maps()))


def measure(bench: Bench, work: Workload) -> Row:
    programs, row = bench.programs, Row()
    for breaks in bench.budgets:
        files = work.files(bench.pick(300, 90, 9) // (3 if breaks > 1 else 1))
        ours = (programs.mazebreak, "batch", *files, "--breaks", breaks, "--threads", 1)
        row |= versus(f"K={breaks}", *programs.race(ours, programs.yardsticks(breaks, *files), bench.runs(3)))
    return row
