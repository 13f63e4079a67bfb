"""The npm package under Node, against PathFinding.js and easystar.js.

Routes without breaks, which the rivals lack: the time of one search, over 30 queries a map, once the compiler
is warm. PathFinding.js runs the fastest, map by map, of its A*, jump point search and, with 4 moves, breadth
first search from one end or both. It is not charged for the fresh grid that each search needs. Lengths must
agree, except that easystar.js is not exact with diagonals. It installs the rivals in bench/node.
"""

import subprocess
import sys

from harness import Bench
from programs import HERE, Outcome, compare, is_stale
from table import Row, ms, multiple, print_table, speedup
from workloads import Workload

NODE = HERE / "node"
FINDERS = {4: ("astar", "jumps", "bfs", "bidirectional"), 8: ("astar", "jumps")}


def run(bench: Bench) -> None:
    # A smoke run shares the package that the tests build.
    if bench.effort != "smoke" or not (HERE.parent / "js/dist/index.js").exists():
        subprocess.run([HERE.parent / "scripts/build-web", "--package"], stdout=sys.stderr, check=True)
    if is_stale(NODE / "node_modules/.package-lock.json", NODE / "package-lock.json"):
        subprocess.run(["npm", "ci", "--silent", "--no-audit"], cwd=NODE, check=True)
    for moves in FINDERS:
        print_table(f"{moves} moves", ((work.name, measure(bench, work, moves)) for work in bench.maps()))


def measure(bench: Bench, work: Workload, moves: int) -> Row:
    files, warm_up = work.files(bench.pick(30, 10, 3)), bench.pick("0.3", "0.3", "0")

    def race(name: str) -> Outcome:
        return bench.programs.run(("node", NODE / "race.js", name, moves, warm_up, *files))

    first = {name: race(name) for name in ("mazebreak", "easystar", *FINDERS[moves])}
    lengths = first["mazebreak"].answers
    for name, outcome in first.items():
        if (name, moves) != ("easystar", 8):
            compare(f"{name} on {work.name}", outcome.answers, lengths)

    # Only the two times that make the ratio are taken again.
    seconds = {name: outcome.notes["seconds"] / len(lengths) for name, outcome in first.items()}
    rival = min(("easystar", *FINDERS[moves]), key=seconds.__getitem__)
    for name in ("mazebreak", rival) * (bench.runs(2) - 1):
        seconds[name] = min(seconds[name], race(name).notes["seconds"] / len(lengths))

    row = {
        "PathFinding.js": ms(min(seconds[name] for name in FINDERS[moves])),
        "easystar.js": ms(seconds["easystar"]),
        "mazebreak": ms(seconds["mazebreak"]),
        "speed-up": speedup(seconds["mazebreak"], seconds[rival]),
    }
    if moves == 8:
        row["easystar.js's lengths"] = multiple(*totals(work, first["easystar"].answers, lengths))
    return row


def totals(work: Workload, inexact: list[str], exact: list[str]) -> tuple[float, float]:
    """Ends the benchmark if an inexact search finds a shorter route, or differs on whether there is one."""
    pairs = [(float(theirs), float(ours)) for theirs, ours in zip(inexact, exact, strict=True)]
    if any(theirs < ours - 1e-6 or (theirs < 0) != (ours < 0) for theirs, ours in pairs):
        sys.exit(f"easystar on {work.name}: the lengths are {inexact}, but the least are {exact}")
    return sum(theirs for theirs, _ in pairs), sum(ours for _, ours in pairs)
