"""8-way `field` and `tradeoff` with ten breaks, on the 1000x1000 maps of `terrain`.

The time of a solver's first search, and the peak memory of the whole process. `plain` checks the field at
five cells, and the trade-off at every budget.
"""

from harness import Bench
from programs import Command, compare
from suites.terrain import FAMILIES
from table import Row, megabytes, ms, print_table
from workloads import RIVERS, corner_to_corner, costs_file, generated

BREAKS = 10


def run(bench: Bench) -> None:
    print_table("family", ((family, measure(bench, family)) for family in bench.families(FAMILIES)))


def measure(bench: Bench, family: str) -> Row:
    programs, last, row = bench.programs, bench.side - 1, Row()
    costs = [costs_file(bench.side)] if family == RIVERS else []
    cells = [(1, 2), (last // 2, last // 2), (0, last), (last, 0), (last, last)]
    samples = generated(family, bench.side, (((0, 0), cell) for cell in cells)).files(len(cells))
    corners = corner_to_corner(family, bench.side).files()
    for job, files, budgets in (("field", samples, [BREAKS]), ("tradeoff", corners, range(BREAKS + 1))):
        checks = (programs.run((programs.plain, 8, breaks, *files, *costs)) for breaks in budgets)
        expected = [answer for check in checks for answer in check.answers]
        command: Command = (programs.peak, programs.probe, f"{job}8", BREAKS, *files, 1, *costs)
        best = min(programs.run(command) for _ in range(bench.runs(3)))
        compare(f"8-way {job} of {family}", best.answers, expected)
        row |= {job: ms(best.notes["seconds"]), f"{job} memory": megabytes(best.notes["bytes"])}
    return row
