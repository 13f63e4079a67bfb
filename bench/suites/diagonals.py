"""8-way queries on maps, against `plain`: a tuned A* over (cell, breaks), which finds only the cost.

Whole process, one thread, under MovingAI's rules for corners: 300 queries a map without breaks, and 20 with.
"""

import math
from pathlib import Path

from harness import Bench
from programs import Command, compare
from table import Row, ms, multiple, print_table, speedup, versus


def run(bench: Bench) -> None:
    maps = list(bench.maps())
    for breaks in bench.budgets_or(0, 1, 3, 10):
        count = bench.pick(20, 8, 3) if breaks else bench.pick(300, 100, 5)
        rows = ((work.name, against_plain(bench, 8, breaks, *work.files(count))) for work in maps)
        print_table(f"map, K={breaks}", rows)


def against_plain(bench: Bench, moves: int, breaks: int, grid: Path, scenario: Path, *costs: Path) -> Row:
    """The best of alternating runs: `plain`, then ours for the cost, then ours with the route."""
    programs, suffix = bench.programs, "8" if moves == 8 else ""
    commands: list[Command] = [(programs.plain, moves, breaks, grid, scenario, *costs)]
    for job in ("cost", "route"):
        commands.append((programs.probe, job + suffix, breaks, grid, scenario, 1, *costs))
    best = [math.inf] * len(commands)
    for _ in range(bench.runs(3)):
        theirs, *ours = outcomes = [programs.run(command) for command in commands]
        for outcome in ours:
            compare(f"{grid.name}, {moves}-way, at K={breaks}", outcome.answers, theirs.answers)
        best = [min(seconds, outcome.seconds) for seconds, outcome in zip(best, outcomes, strict=True)]
        # So long a run varies little.
        if sum(best) > 5:
            break
    plain, cost, route = best
    with_route = {"route speed-up": speedup(route, plain), "route over cost": multiple(route, cost)}
    return {"plain": ms(plain)} | versus("cost", cost, plain) | with_route
