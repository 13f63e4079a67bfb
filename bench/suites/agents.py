"""Hardness, shared searches, chokepoints, larger agents, `reach` and Ctrl-C, through the Python package.

Each figure is a ratio of best times, in alternating runs on one thread. `bench/questions.py` says what each
table compares. It installs the package and dijkstra3d in target/bench.
"""

from harness import Bench
from programs import HERE
from suites.python import interpreter
from workloads import costs_file, map_file


def run(bench: Bench) -> None:
    maps = [map_file(family, bench.side) for family in bench.families()]
    script = HERE / "questions.py"
    bench.programs.show([interpreter(bench), script, bench.runs(7), costs_file(bench.side), *maps])
