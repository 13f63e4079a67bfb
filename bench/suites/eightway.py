"""8-way routes without breaks, against the `pathfinding` crate's A*.

Whole process, one thread, 300 queries a map, under MovingAI's rules. Both sides return the route.
"""

from harness import Bench
from table import Row, ms, print_table, speedup
from workloads import Workload


def run(bench: Bench) -> None:
    print_table("map", ((work.name, measure(bench, work)) for work in bench.maps()))


def measure(bench: Bench, work: Workload) -> Row:
    probe, files = bench.programs.probe, work.files(bench.pick(300, 60, 5))
    ours, theirs = bench.programs.race(
        (probe, "route8", 0, *files), [(probe, "pathfinding8", 0, *files)], bench.runs(2)
    )
    return {"pathfinding": ms(theirs), "mazebreak": ms(ours), "speed-up": speedup(ours, theirs)}
