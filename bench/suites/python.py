"""The Python package against pyastar2d's `astar_path` and dijkstra3d's `distance_field`.

From a 1000x1000 boolean mask to the answer, building each side's grid included: 4-way, without breaks,
which the peers lack. Answers are checked against SciPy's Dijkstra. It installs all four in target/bench.
"""

import json
import subprocess
import sys
from pathlib import Path

from harness import Bench
from programs import HERE, SCRATCH
from table import Row, ms, print_table, speedup
from workloads import map_file


def run(bench: Bench) -> None:
    python = Path(sys.executable) if bench.effort == "smoke" else install()
    families = bench.families(("random-10", "random-30", "rooms", "perfect"))
    print_table("family", ((family, measure(bench, python, family)) for family in families))


def install() -> Path:
    venv = SCRATCH / "venv"
    subprocess.run([sys.executable, "-m", "venv", venv], check=True)
    packages = [str(HERE.parent), "dijkstra3d", "pyastar2d", "scipy"]
    subprocess.run([venv / "bin" / "pip", "install", "--quiet", *packages], check=True)
    return venv / "bin" / "python"


def measure(bench: Bench, python: Path, family: str) -> Row:
    outcome = bench.programs.run((python, HERE / "peers.py", map_file(family, bench.side), bench.runs(9)))
    seconds, row = json.loads("".join(outcome.answers)), Row()
    for job, peer in (("route", "pyastar2d"), ("field", "dijkstra3d")):
        row |= {peer: ms(seconds[peer]), job: ms(seconds[job])}
        row[f"{job} speed-up"] = speedup(seconds[job], seconds[peer])
    return row
