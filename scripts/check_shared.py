"""Runs a mazebreak binary on other people's judge cases and MovingAI scenarios.

Usage: check_shared.py BINARY FOLDER

FOLDER holds PROBLEM/NAME.in with NAME.out in cases/judge and cases/problems, and maps/movingai/NAME.map with
NAME.map.scen.
"""

import subprocess
import sys
from pathlib import Path

MOVES = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


def run(*command: str | Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, capture_output=True, text=True, check=False)


def leads_to_goal(maze: str, moves: str) -> bool:
    rows = maze.split()[2:]
    cells = {(row, col): cell for row, line in enumerate(rows) for col, cell in enumerate(line)}
    at = next(at for at, cell in cells.items() if cell == "A")
    for move in moves:
        at = (at[0] + MOVES[move][0], at[1] + MOVES[move][1])
        if cells.get(at, "#") == "#":
            return False
    return cells[at] == "B"


def judge_fault(binary: str, case: Path) -> str | None:
    done = run(binary, "judge", case.parent.name, case)
    got, expected = done.stdout.split(), case.with_suffix(".out").read_text().split()
    if case.parent.name == "cses-1193" and len(got) == len(expected) == 3:
        # Any shortest route is right.
        is_right = (
            got[:2] == expected[:2] and len(got[2]) == int(got[1]) and leads_to_goal(case.read_text(), got[2])
        )
    else:
        is_right = got == expected
    return None if is_right and done.returncode == 0 else f"expected {expected}, got {got} {done.stderr}"


def scenario_fault(binary: str, scenario: Path) -> str | None:
    done = run(binary, "batch", scenario.with_suffix(""), scenario, "--check")
    queries = sum(len(line.split()) >= 9 for line in scenario.read_text().splitlines())
    answers = len(done.stdout.split())
    return None if done.returncode == 0 and answers == queries else f"{answers} of {queries}\n{done.stderr}"


def main() -> int:
    binary, folder = sys.argv[1:]
    is_sound = True
    for name, pattern, find_fault in (
        ("judge cases", "cases/judge/*/*.in", judge_fault),
        ("samples of problems", "cases/problems/*/*.in", judge_fault),
        ("scenarios", "maps/movingai/*.scen", scenario_fault),
    ):
        paths = sorted(Path(folder).glob(pattern))
        faults = [f"{path}: {fault}" for path in paths if (fault := find_fault(binary, path))]
        if not paths:
            faults.append(f"{folder} holds no {pattern}")
        print(*faults, f"{len(paths)} {name}, {len(faults)} wrong", sep="\n", flush=True)
        is_sound &= not faults
    return 0 if is_sound else 1


if __name__ == "__main__":
    sys.exit(main())
