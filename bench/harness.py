"""Prints Markdown tables of speed and memory, as ratios from one run, and compares every answer.

It needs cargo and a C++ compiler. Each suite is a file in bench/suites.
"""

import argparse
import importlib
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, TypeVar

import workloads
from families import FAMILIES
from programs import Programs

T = TypeVar("T")


@dataclass
class Bench:
    """What a suite is given: the programs to run, and how much to ask of them."""

    programs: Programs
    effort: Literal["full", "quick", "smoke"]
    folder: Path | None
    only: str
    breaks: list[int]
    """The budgets that were asked for, if any."""

    @property
    def budgets(self) -> list[int]:
        return self.budgets_or(0, 1, 10)

    def budgets_or(self, *usual: int) -> list[int]:
        return self.breaks or list(usual)

    def pick(self, full: T, quick: T, smoke: T) -> T:
        return {"full": full, "quick": quick, "smoke": smoke}[self.effort]

    def runs(self, full: int) -> int:
        return self.pick(full, (full + 1) // 2, 1)

    @property
    def side(self) -> int:
        """The side of a generated maze with one query, from corner to corner."""
        return self.pick(1000, 1000, 40)

    def families(self, names: Iterable[str] = FAMILIES) -> list[str]:
        return [name for name in names if re.search(self.only, name)]

    def maps(self) -> Iterator[workloads.Workload]:
        """Maps with many queries: the folder's, or else generated ones."""
        if self.folder is None:
            for name in self.families(("random-10", "random-30", "rooms", "perfect")):
                yield workloads.many_queries(name, self.pick(512, 512, 40))
        else:
            for path in sorted(self.folder.glob("*.map")):
                if re.search(self.only, path.stem):
                    yield workloads.published(path)


def main() -> None:
    names = sorted(path.stem for path in (Path(__file__).parent / "suites").glob("[!_]*.py"))
    suites = {name: importlib.import_module(f"suites.{name}") for name in names}
    listing = "\n".join(f"  {name:12}{str(suite.__doc__).splitlines()[0]}" for name, suite in suites.items())
    parser = argparse.ArgumentParser(
        description=__doc__, epilog=f"suites:\n{listing}", formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("suites", nargs="*", metavar="SUITE", help="all of them by default")
    parser.add_argument("--maps", type=Path, metavar="DIR", help="MovingAI NAME.map and NAME.map.scen files")
    parser.add_argument("--only", default="", metavar="REGEX", help="keep the maps whose names match")
    parser.add_argument("-k", "--breaks", type=int, action="append", help="a budget in place of a suite's")
    parser.add_argument("-v", "--verbose", action="store_true", help="show each command, to profile it")
    for effort, meaning in (("quick", "fewer queries and runs"), ("smoke", "tiny maps and a debug build")):
        parser.add_argument(f"--{effort}", dest="effort", action="store_const", const=effort, help=meaning)
    args = parser.parse_args()
    if unknown := [name for name in args.suites if name not in suites]:
        parser.error(f"there is no suite {unknown[0]}: choose from {', '.join(suites)}")
    if args.maps and not any(args.maps.glob("*.map")):
        parser.error(f"{args.maps} holds no .map file: name a folder of MovingAI maps")

    programs = Programs(release=args.effort != "smoke", verbose=args.verbose)
    bench = Bench(programs, args.effort or "full", args.maps, args.only, args.breaks or [])
    for name in args.suites or suites:
        print(f"## {name}\n\n{str(suites[name].__doc__).strip()}\n", flush=True)
        suites[name].run(bench)
