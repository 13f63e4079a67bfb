"""`mazebreak batch` on two threads against one, and its memory as the queries grow.

Whole process, one break, 5,000 queries a map. Then up to a million queries on a 64x64 map.
"""

from itertools import cycle, islice
from pathlib import Path

from harness import Bench
from programs import Command, compare
from table import Row, megabytes, ms, print_table, speedup
from workloads import Workload, many_queries


def run(bench: Bench) -> None:
    print_table("map", ((work.name, two_threads(bench, work)) for work in bench.maps()))
    small, counts = many_queries("rooms", 64), bench.pick((10**4, 10**5, 10**6), (10**4, 10**5), (10, 100))
    print_table("queries", ((f"{count:,}", stream(bench, small, count)) for count in counts))


def batch(bench: Bench, grid: Path, scenario: Path, threads: int) -> Command:
    return bench.programs.mazebreak, "batch", grid, scenario, "--breaks", 1, "--threads", threads


def two_threads(bench: Bench, work: Workload) -> Row:
    count = bench.pick(5000, 1000, 10)
    spread = work.queries[:: max(1, len(work.queries) // count)]
    files = work.map, work.scenario(islice(cycle(spread), count), "threads")
    two, one = bench.programs.race(batch(bench, *files, 2), [batch(bench, *files, 1)], bench.runs(3))
    return {"one thread": ms(one), "two threads": ms(two), "speed-up": speedup(two, one)}


def stream(bench: Bench, work: Workload, count: int) -> Row:
    programs, scenario = bench.programs, work.scenario(islice(cycle(work.queries), count), "stream")
    outcome = programs.run((programs.peak, *batch(bench, work.map, scenario, 2)))
    expected = programs.run((programs.yardstick, "bfs", 1, *work.files(len(work.queries)))).answers
    compare(f"{count} queries", outcome.answers, list(islice(cycle(expected), count)))
    return {"time": ms(outcome.seconds), "memory": megabytes(outcome.notes["bytes"])}
