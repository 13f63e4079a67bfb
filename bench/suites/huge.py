"""Peak memory on the largest inputs, for the whole process.

boj-2206 inputs of 16384x16384 through `judge` and, with the route, `solve`; one of 32768x32768 through
`judge`; and a 1000x1000 boj-14923 input. `snake` is searched whole. On `sealed`, `solve` also finds
the route that more breaks would give.
"""

import re

import families
from harness import Bench
from programs import SCRATCH, compare
from table import Figure, Row, megabytes, ms, print_table
from workloads import SEED, judge_file, write


def run(bench: Bench) -> None:
    side, names = bench.pick(16384, 4096, 40), bench.families(("sealed", "random-30", "rooms", "snake"))
    print_table(f"{side}x{side}", ((name, bits(bench, name, side, "judge", "solve")) for name in names))
    whole = bench.families(("snake",))
    print_table(f"{2 * side}x{2 * side}", ((name, bits(bench, name, 2 * side, "judge")) for name in whole))
    print_table("boj-14923", ((name, spaced(bench, name)) for name in bench.families()))


def bits(bench: Bench, family: str, side: int, *commands: str) -> Row:
    programs, path, row = bench.programs, judge_file(family, side), Row()
    try:
        cells = programs.run((programs.yardstick, "bfs", 1), path).answers
        for command in commands:
            words = ("judge",) if command == "judge" else ("solve", "--format")
            outcome = programs.run((programs.peak, programs.mazebreak, *words, "boj-2206"), path)
            answers = outcome.answers if command == "judge" else [cells_on_route(" ".join(outcome.answers))]
            compare(f"{command} on {path.name}", answers, cells)
            row[command] = ms(outcome.seconds)
            row[f"{command}, a cell"] = Figure(outcome.notes["bytes"] * 8 / side**2, " bits", max)
    finally:
        path.unlink()
    return row


def cells_on_route(report: str) -> str:
    steps = re.search(r"([\d,]+) steps", report)
    return "-1" if "no route" in report.lower() or not steps else str(int(steps[1].replace(",", "")) + 1)


def spaced(bench: Bench, family: str) -> Row:
    programs, side, path = bench.programs, bench.side, SCRATCH / "boj-14923.in"
    cells = int(programs.run((programs.yardstick, "bfs", 1), judge_file(family, side)).answers[0])
    rows = (" ".join(row.decode()).encode() for row in families.make(family, side, SEED))
    write(path, f"{side} {side}\n1 1\n{side} {side}", rows)
    outcome = programs.run((programs.peak, programs.mazebreak, "judge", "boj-14923"), path)
    compare(f"boj-14923 on {family}", outcome.answers, [str(max(cells - 1, -1))])
    return {"memory": megabytes(outcome.notes["bytes"])}
