"""`mazebreak judge` against the best of the yardstick's three searches.

Whole process, on 1000x1000 inputs: boj-2206 has one break, and boj-14442 ten.
"""

from harness import Bench
from table import Row, print_table, versus
from workloads import judge_file


def run(bench: Bench) -> None:
    print_table("family", ((family, measure(bench, family)) for family in bench.families()))


def measure(bench: Bench, family: str) -> Row:
    programs, row = bench.programs, Row()
    for problem, stated in (("boj-2206", None), ("boj-14442", 10)):
        ours, rivals = (programs.mazebreak, "judge", problem), programs.yardsticks(stated or 1)
        row |= versus(
            problem, *programs.race(ours, rivals, bench.runs(9), judge_file(family, bench.side, stated))
        )
    return row
