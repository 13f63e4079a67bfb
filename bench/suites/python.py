"""The Python package against pyastar2d's `astar_path` and dijkstra3d's `distance_field`.

From arrays to the answer, building our grid included, and without breaks, which the peers lack. First 4-way
from a 1000x1000 boolean mask, of which the peers must make weights. Then 8-way from a 2000x2000 cost raster,
by the peers' rules: a diagonal is as long as a straight step, and may squeeze between walls. Then routes on
a 9x9 maze, where the peer's weights are ready. Every answer is checked against SciPy's Dijkstra.
It installs all four in target/bench.
"""

import json
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from harness import Bench
from programs import HERE, SCRATCH
from table import Figure, Row, ms, print_table, speedup
from workloads import costs_file, map_file

Seconds = dict[str, float]


def run(bench: Bench) -> None:
    python = interpreter(bench)

    def table(course: str, describe: Callable[[Seconds], Row], runs: int, *files: Path) -> None:
        outcome = bench.programs.run((python, HERE / "peers.py", course, bench.runs(runs), *files))
        cases = json.loads(" ".join(outcome.answers))
        print_table(course, ((name, describe(seconds)) for name, seconds in cases.items()))

    families = bench.families(("random-10", "random-30", "rooms", "perfect"))
    table("mask", route_and_field, 9, *(map_file(family, bench.side) for family in families))
    table("raster", route_and_field, 3, costs_file(2 * bench.side))
    table("tiny", call, 25, map_file("perfect", 9))


def interpreter(bench: Bench) -> Path:
    """A Python that has the package and its peers."""
    if bench.effort == "smoke":
        return Path(sys.executable)
    venv = SCRATCH / "venv"
    subprocess.run([sys.executable, "-m", "venv", venv], check=True)
    packages = [str(HERE.parent), "dijkstra3d", "pyastar2d", "scipy"]
    subprocess.run([venv / "bin" / "pip", "install", "--quiet", *packages], check=True)
    return venv / "bin" / "python"


def route_and_field(seconds: Seconds) -> Row:
    row = Row()
    for job, peer in (("route", "pyastar2d"), ("field", "dijkstra3d")):
        row |= {peer: ms(seconds[peer]), job: ms(seconds[job])}
        row[f"{job} speed-up"] = speedup(seconds[job], seconds[peer])
    return row


def call(seconds: Seconds) -> Row:
    row = {name: Figure(seconds[name] * 1e6, " µs") for name in ("pyastar2d", "route")}
    return row | {"speed-up": speedup(seconds["route"], seconds["pyastar2d"])}
