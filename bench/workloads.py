"""The files that the contestants read. They are kept in target/bench, for the next run and for profiling."""

import random
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import families
import landscape
from programs import SCRATCH, is_stale

SEED = 1
Cell = tuple[int, int]
RECIPES = (Path(__file__), Path(families.__file__), Path(landscape.__file__))
RIVERS = "rivers"


@dataclass
class Workload:
    name: str
    map: Path
    queries: list[str]
    """Lines of a MovingAI scenario."""

    def files(self, count: int = 1) -> tuple[Path, Path]:
        """The map, and a scenario of about `count` queries, evenly spread."""
        stride = max(1, len(self.queries) // count)
        return self.map, self.scenario(self.queries[SEED % stride :: stride], str(count))

    def scenario(self, queries: Iterable[str], label: str) -> Path:
        SCRATCH.mkdir(parents=True, exist_ok=True)
        path = SCRATCH / f"{self.map.stem}.{label}.scen"
        path.write_text("\n".join(["version 1", *queries]) + "\n")
        return path


def published(path: Path) -> Workload:
    lines = Path(f"{path}.scen").read_text().strip().splitlines()
    return Workload(path.stem, path, [line for line in lines if not line.startswith("version")])


def generated(family: str, side: int, ends: Iterable[tuple[Cell, Cell]]) -> Workload:
    queries = [f"0\t{family}\t{side}\t{side}\t{x0}\t{y0}\t{x1}\t{y1}\t1" for (y0, x0), (y1, x1) in ends]
    return Workload(family, map_file(family, side), queries)


def corner_to_corner(family: str, side: int) -> Workload:
    return generated(family, side, [((0, 0), (side - 1, side - 1))])


def many_queries(family: str, side: int) -> Workload:
    """Random pairs of cells in the largest open region, so that each has a route."""
    rows = map_rows(family, side)
    floor = {(row, col) for row in range(side) for col in range(side) if rows[row][col] == "."}
    largest: list[Cell] = []
    while len(floor) > len(largest):
        region = [floor.pop()]
        for row, col in region:
            for near in ((row, col + 1), (row + 1, col), (row, col - 1), (row - 1, col)):
                if near in floor:
                    floor.remove(near)
                    region.append(near)
        largest = max(largest, region, key=len)
    largest.sort()
    rng = random.Random(SEED)
    return generated(family, side, [(rng.choice(largest), rng.choice(largest)) for _ in range(1200)])


def map_file(family: str, side: int) -> Path:
    path = SCRATCH / f"{family}-{side}.map"
    if is_stale(path, *RECIPES):
        maze = landscape.rivers(side, SEED) if family == RIVERS else families.make(family, side, SEED)
        rows = (row.translate(bytes.maketrans(b"01", b".@")) for row in maze)
        write(path, f"type octile\nheight {side}\nwidth {side}\nmap", rows)
    return path


def costs_file(side: int) -> Path:
    path = SCRATCH / f"hills-{side}.npy"
    if is_stale(path, *RECIPES):
        path.write_bytes(landscape.hills(side, SEED))
    return path


def map_rows(family: str, side: int) -> list[str]:
    return map_file(family, side).read_text().splitlines()[4:]


def judge_file(family: str, side: int, breaks: int | None = None) -> Path:
    """A boj-2206 input, or with `breaks` a boj-14442 one."""
    header = f"{side} {side}" if breaks is None else f"{side} {side} {breaks}"
    path = SCRATCH / f"{family}-{header.replace(' ', '-')}.in"
    if is_stale(path, *RECIPES):
        write(path, header, families.make(family, side, SEED))
    return path


def write(path: Path, header: str, rows: Iterable[bytes | bytearray]) -> None:
    partial = path.with_suffix(".partial")
    with partial.open("wb") as file:
        file.write(f"{header}\n".encode())
        file.writelines(row + b"\n" for row in rows)
    partial.replace(path)
