"""Runs a mazebreak binary on other people's mazes, pictures and ROS maps.

Usage: check_maps.py BINARY FOLDER

Each row of FOLDER/maps/EXPECTED.tsv gives a file, options for `solve`, and the right steps or -1.
"""

import csv
import json
import subprocess
import sys
from pathlib import Path


def fault(binary: str, maps: Path, row: dict[str, str]) -> str | None:
    command = [binary, "solve", str(maps / row["file"]), "--json", *row["options"].split()]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    expected = int(row["steps"])
    steps = json.loads(done.stdout).get("steps", -1) if done.stdout else None
    if steps == expected and done.returncode == (expected == -1):
        return None
    return f"{row['file']} {row['options']}: expected {expected}, got {steps} {done.stderr}"


def main() -> int:
    binary, folder = sys.argv[1:]
    maps = Path(folder) / "maps"
    with (maps / "EXPECTED.tsv").open(encoding="utf-8", newline="") as table:
        rows = list(csv.DictReader(table, delimiter="\t"))
    faults = [found for row in rows if (found := fault(binary, maps, row))]
    print(*faults, f"{len(rows)} answers on maps, {len(faults)} wrong", sep="\n")
    return 0 if rows and not faults else 1


if __name__ == "__main__":
    sys.exit(main())
