"""`mazebreak judge` against a textbook C++ solution, on the problems that are no formats of the library.

Whole process, on the largest of each problem's fixed cases: their total, and the one that is worst for us.
"""

import shutil
import subprocess

from harness import Bench
from programs import SCRATCH
from table import Row, print_table, speedup, versus

PROBLEMS = """boj-16933 boj-16946 boj-17836 boj-1600 boj-7576 boj-7569 boj-14940 boj-7562 boj-4179 boj-5427
boj-3055 boj-4485 boj-6593 boj-1194 boj-6087 programmers-1844 leetcode-994 leetcode-542 leetcode-864
cses-1194""".split()
# Every problem has at least this many families, and the largest cases come last.
LARGEST = 5


def run(bench: Bench) -> None:
    problems = bench.pick(bench.families(PROBLEMS), bench.families(PROBLEMS), ["boj-3055", "leetcode-994"])
    print_table("problem", ((problem, measure(bench, problem)) for problem in problems))


def measure(bench: Bench, problem: str) -> Row:
    programs, folder = bench.programs, SCRATCH / "cases" / problem
    shutil.rmtree(folder, ignore_errors=True)
    subprocess.run([programs.mazebreak, "cases", problem, "-o", folder], check=True, capture_output=True)
    ours, rival = (programs.mazebreak, "judge", problem), (programs.textbook, problem)
    # Where any route is right, only its length is compared.
    compared = 2 if problem == "cses-1194" else None
    cases = sorted(folder.glob("*.in"))[-LARGEST:]
    times = [programs.race(ours, [rival], bench.runs(9), case, compared) for case in cases]
    worst = min(times, key=lambda pair: pair[1] / pair[0])
    return versus("total", *map(sum, zip(*times, strict=True))) | {"worst case": speedup(*worst)}
