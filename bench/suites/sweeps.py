"""Looks for cliffs, where a small change to a query or a map makes a large change to the time.

First the budget, from corner to corner on 1000x1000 mazes: search time, and its rise from the row above.
Then the width of corridors, as in `maps`. Last the size of the grid round a sealed goal, with a reused
solver.
"""

from collections.abc import Iterator

from families import WIDTHS
from harness import Bench
from programs import compare
from suites import maps
from table import Figure, Row, ms, multiple, print_table
from workloads import Workload, corner_to_corner, generated, many_queries

# Pairs stand on either side of each budget at which an engine, or the width of its numbers, changes.
BUDGETS = (0, 1, 2, 4, 6, 7, 11, 16, 17, 30, 60, 90, 126, 127, 180, 253, 254, 255, 350, 500, 1000, 2000)


def run(bench: Bench) -> None:
    for family in bench.families(("random-30", "random-60", "rooms", "perfect", "snake", "snake-4")):
        print_table(family, by_budget(bench, corner_to_corner(family, bench.side)))
    names = bench.families(f"perfect-{width}" for width in WIDTHS)
    mazes = (many_queries(name, bench.pick(512, 512, 40)) for name in names)
    print_table("corridors", ((work.name, maps.measure(bench, work)) for work in mazes))
    if bench.families(("sealed",)):
        print_table("sealed", by_size(bench))


def by_budget(bench: Bench, work: Workload) -> Iterator[tuple[str, Row]]:
    programs, before = bench.programs, dict[str, float]()
    for breaks in bench.pick(BUDGETS, BUDGETS, (1, 254, 255)):
        cost = programs.run((programs.wide_yardstick, "branchless", breaks, *work.files())).answers
        field = programs.run((programs.wide_yardstick, "field", breaks, work.map, 0)).answers
        row = Row()
        for job, expected in (("cost", cost), ("route", cost), ("field", field)):
            seconds = timed(bench, work, job, breaks, expected)
            row |= {job: ms(seconds), f"{job} rise": multiple(seconds, before.get(job, seconds))}
            before[job] = seconds
        yield f"K={breaks}", row


def by_size(bench: Bench) -> Iterator[tuple[str, Row]]:
    sides = bench.pick((1000, 4000), (500, 2000), (40, 80))
    for goal, inset in (("in a pocket", 1), ("in rock", 2)):
        works = [generated("sealed", side, [((0, 0), (side - inset, side - inset))]) for side in sides]
        for job, breaks in (("cost", 1), ("cost", 10), ("route", 10), ("tradeoff", 10)):
            no_route = ["-1"] * (breaks + 1 if job == "tradeoff" else 1)
            small, large = (timed(bench, work, job, breaks, no_route) for work in works)
            row = {
                f"side {sides[0]}": Figure(small * 1e6, " µs"),
                f"side {sides[1]}": Figure(large * 1e6, " µs"),
            }
            yield f"{job}, K={breaks}, {goal}", row | {"rise": multiple(large, small)}


def timed(bench: Bench, work: Workload, job: str, breaks: int, expected: list[str]) -> float:
    outcome = bench.programs.run((bench.programs.probe, job, breaks, *work.files(), bench.runs(3)))
    compare(f"{job} of {work.name} at K={breaks}", outcome.answers, expected)
    return outcome.notes["seconds"]
