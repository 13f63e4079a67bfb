"""`field` against the yardstick's exhaustive `branchless` search; `shortcuts` and `tradeoff` in fields.

Search time only, with a reused solver, on 1000x1000 mazes. The yardstick records no distances.
Shortcuts are counted in fields without breaks, and a ten-break tradeoff in ten-break fields.
Memory is the peak of the whole process.
"""

from harness import Bench
from programs import Command, Outcome, compare
from table import Row, megabytes, ms, multiple, print_table, versus
from workloads import Workload, corner_to_corner

REPEATS = 4


def run(bench: Bench) -> None:
    mazes = [corner_to_corner(family, bench.side) for family in bench.families()]
    print_table("field", ((work.name, fields(bench, work)) for work in mazes))
    print_table("family", ((work.name, questions(bench, work)) for work in mazes))


def fields(bench: Bench, work: Workload) -> Row:
    programs, row = bench.programs, Row()
    for breaks in bench.budgets:
        checked(bench, work, "field", breaks)
        theirs = (programs.yardstick, "field", breaks, work.map, bench.runs(REPEATS))
        row |= versus(f"K={breaks}", *by_turns(bench, repeated(bench, work, "field", breaks), theirs))
    return row


def questions(bench: Bench, work: Workload) -> Row:
    row = Row()
    for job, breaks in (("shortcuts", 0), ("tradeoff", 10)):
        seconds, field = by_turns(bench, *(repeated(bench, work, name, breaks) for name in (job, "field")))
        row[job] = ms(seconds)
        row[f"{job} in fields"] = multiple(seconds, field)
        row[f"{job} memory"] = megabytes(checked(bench, work, job, breaks).notes["bytes"])
    return row


def repeated(bench: Bench, work: Workload, job: str, breaks: int) -> Command:
    return (bench.programs.probe, job, breaks, *work.files(), bench.runs(REPEATS))


def by_turns(bench: Bench, first: Command, second: Command) -> tuple[float, float]:
    """The best time of each program's searches, from alternating runs."""
    runs = [bench.programs.run(command).notes["seconds"] for command in (first, second) * bench.runs(5)]
    return min(runs[::2]), min(runs[1::2])


def probe(bench: Bench, work: Workload, job: str, breaks: int) -> Outcome:
    programs = bench.programs
    return programs.run((programs.peak, programs.probe, job, breaks, *work.files()))


def checked(bench: Bench, work: Workload, job: str, breaks: int) -> Outcome:
    """Runs a job once, and holds it to the yardstick: a field's digest, or the cost at each budget."""
    programs, outcome = bench.programs, probe(bench, work, job, breaks)
    if job == "field":
        expected = programs.run((programs.yardstick, "field", breaks, work.map, 0)).answers
    else:
        budgets = range(2 if job == "shortcuts" else breaks + 1)
        expected = [programs.run((programs.yardstick, "bfs", k, *work.files())).answers[0] for k in budgets]
    compare(f"{job} of {work.name}", outcome.answers, expected)
    return outcome
