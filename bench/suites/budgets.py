"""`mazebreak solve` with large budgets on 1000x1000 mazes: time and peak memory, route included."""

import json

from harness import Bench
from programs import compare
from table import Row, megabytes, ms, print_table
from workloads import corner_to_corner


def run(bench: Bench) -> None:
    print_table("family", ((family, measure(bench, family)) for family in bench.families()))


def measure(bench: Bench, family: str) -> Row:
    programs, work, row = bench.programs, corner_to_corner(family, bench.side), Row()
    # The yardstick stops at 250 breaks. With 1000, every family has a route that never turns back.
    direct = [str(2 * (bench.side - 1))]
    hundred = programs.run((programs.yardstick, "astar", 100, *work.files())).answers
    for breaks, expected in (("100", hundred), ("1000", direct), ("any", direct)):
        outcome = programs.run((programs.peak, programs.mazebreak, "solve", work.map, "-k", breaks, "--json"))
        compare(
            f"{family} at K={breaks}", [str(json.loads("".join(outcome.answers)).get("steps", -1))], expected
        )
        row |= {f"K={breaks}": ms(outcome.seconds), f"K={breaks} memory": megabytes(outcome.notes["bytes"])}
    return row
