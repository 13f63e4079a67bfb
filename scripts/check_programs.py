"""Tests learners' programs, and compares each verdict and diagnosis with the one that is expected.

The project's own are in tests/programs, where each file's name begins with its problem.
"""

import argparse
import csv
import json
import math
import multiprocessing
import os
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

OWN = Path(__file__).resolve().parents[1] / "tests/programs"
# The shared attempts describe their mistakes in words. These are the kinds that fit them.
KINDS = {
    "a search per source": "too-slow",
    "marks visited on pop": "too-slow",
    "slow on": "too-slow",
    "floors stacked": "wrong-moves",
    "typo in the knight": "wrong-moves",
    "walls that the search never": "unreached-cells",
    "a cell that fire never": "unreached-cells",
    "visited ignores jumps": "visited-ignores-state",
    "visited holds the number": "visited-ignores-state",
    "visited ignores breaks": "visited-ignores-breaks",
    "runner's queue not cleared": "tests-interfere",
    "night wait": "queue-ignores-cost",
    "lowers a cell": "misses-detours",
    "a region counted twice": "regions-miscounted",
    "arriving exactly at T": "wrong-budget",
    "returns -1 when there is no orange": "nothing-to-spread",
    "debug output": "extra-output",
    "counts the cells visited": "counts-visits",
    "stops once the budget": "stops-early",
}


@dataclass
class Program:
    path: Path
    problem: str
    verdict: str
    kind: str | None
    smallest_cells: int | None
    is_sample: bool


def programs(folder: Path) -> Iterator[Program]:
    with (folder / "EXPECTED.tsv").open(newline="", encoding="utf-8") as table:
        for row in csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE):
            described = (kind for words, kind in KINDS.items() if row.get("mistake", "").startswith(words))
            yield Program(
                path=folder / row["program"],
                problem=row.get("problem") or row["program"].split("_")[0],
                verdict=row["verdict"],
                kind=None if row["verdict"] == "AC" else row.get("kind") or next(described, None),
                smallest_cells=int(row["smallest_cells"]) if row.get("smallest_cells") else None,
                is_sample=bool(row.get("sample")),
            )


def check(binary: str, program: Program, search_time: str) -> bool:
    command = [binary, "test", program.problem, str(program.path), "--search-time", search_time]
    began = time.monotonic()
    done = subprocess.run([*command, "--json", "--locale=en"], capture_output=True, text=True, check=False)
    report = json.loads(done.stdout or "{}")
    found = (report.get("verdict"), (report.get("diagnosis") or {}).get("kind"))
    is_right = found == (program.verdict, program.kind) and done.returncode == (found[0] != "AC")
    if is_right and program.smallest_cells:
        is_right = 2 * cells(report["input"]) <= 3 * program.smallest_cells
    remark = (
        "" if is_right else f"  WRONG, not {program.verdict} {program.kind}: {done.stdout[:600]}{done.stderr}"
    )
    name = program.path.relative_to(program.path.parents[1])
    print(f"{time.monotonic() - began:5.1f} s  {name}  {found[0]} {found[1] or ''}{remark}", flush=True)
    return is_right


def cells(text: str) -> int:
    """For JSON, and for an input that begins with its height and its width."""
    first = text.splitlines()[0]
    return len(re.findall(r"\d", first)) if first.startswith("[") else math.prod(map(int, first.split()[:2]))


def spin() -> None:
    while True:
        pass


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary")
    parser.add_argument("folders", nargs="*", type=Path, help="more programs, with an EXPECTED.tsv")
    parser.add_argument("--sample", action="store_true", help="only a few, and without random cases")
    parser.add_argument("--busy", action="store_true", help="keep every core busy meanwhile")
    parser.add_argument("--only", default="", metavar="REGEX", help="keep the programs whose paths match")
    args = parser.parse_args()
    for _ in range((os.cpu_count() or 1) * args.busy):
        multiprocessing.Process(target=spin, daemon=True).start()
    chosen = [
        program
        for folder in [OWN, *args.folders]
        for program in programs(folder)
        if re.search(args.only, str(program.path)) and (program.is_sample or not args.sample)
    ]
    wrong = sum(not check(args.binary, program, "0" if args.sample else "2") for program in chosen)
    print(f"{len(chosen)} programs, {wrong} wrong")
    return 1 if wrong or not chosen else 0


if __name__ == "__main__":
    sys.exit(main())
