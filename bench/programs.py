"""Builds the contestants, runs them, and compares their answers."""

import math
import os
import re
import shlex
import subprocess
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import zip_longest
from pathlib import Path

HERE = Path(__file__).resolve().parent
TARGET = Path(os.environ.get("CARGO_TARGET_DIR", HERE.parent / "target")).resolve()
SCRATCH = TARGET / "bench"
SEARCHES = ("bfs", "branchless", "astar")
NO_INPUT = Path(os.devnull)
Command = Sequence[str | int | Path]


@dataclass(order=True)
class Outcome:
    seconds: float
    """Of the whole process."""
    answers: list[str]
    notes: dict[str, float]
    """What the program measured of itself: the `seconds` of its searches, or its peak `bytes`."""


@dataclass
class Programs:
    release: bool
    verbose: bool

    @cached_property
    def mazebreak(self) -> Path:
        return self._cargo("-p", "mazebreak-cli") / "mazebreak"

    @cached_property
    def probe(self) -> Path:
        return self._cargo("-p", "mazebreak-probe", "--example", "probe") / "examples" / "probe"

    @cached_property
    def yardstick(self) -> Path:
        return self._compile("yardstick")

    @cached_property
    def plain(self) -> Path:
        return self._compile("plain")

    @cached_property
    def textbook(self) -> Path:
        return self._compile("textbook")

    @cached_property
    def wide_yardstick(self) -> Path:
        """For budgets that do not fit a byte."""
        return self._compile("yardstick", "-DWIDE")

    @cached_property
    def peak(self) -> Path:
        return self._compile("peak")

    def yardsticks(self, breaks: int, *files: Path) -> list[Command]:
        return [[self.yardstick, search, breaks, *files] for search in SEARCHES]

    def run(self, command: Command, stdin: Path = NO_INPUT) -> Outcome:
        words = [str(word) for word in command]
        if self.verbose:
            print(shlex.join(words), "<", stdin, file=sys.stderr)
        with stdin.open("rb") as source:
            began = time.perf_counter()
            done = subprocess.run(words, stdin=source, capture_output=True, check=False)
            seconds = time.perf_counter() - began
        # Status 1 with an answer means "no route".
        if done.returncode not in (0, 1) or not done.stdout:
            sys.exit(f"{shlex.join(words)} ended with status {done.returncode}:\n{done.stderr.decode()}")
        notes = re.findall(r"^(seconds|bytes) (\S+)$", done.stderr.decode(), re.MULTILINE)
        return Outcome(seconds, done.stdout.decode().split(), {name: float(value) for name, value in notes})

    def show(self, command: Command) -> None:
        """Runs a program that prints tables of its own."""
        words = [str(word) for word in command]
        if self.verbose:
            print(shlex.join(words), file=sys.stderr)
        if status := subprocess.run(words, check=False).returncode:
            sys.exit(f"{shlex.join(words)} ended with status {status}")

    def race(
        self,
        ours: Command,
        rivals: list[Command],
        runs: int,
        stdin: Path = NO_INPUT,
        words: int | None = None,
    ) -> tuple[float, float]:
        """Our best time and the best rival's, from alternating runs of whole processes.

        The outputs must agree, or their first `words` must.
        """
        trials = [self.run(rival, stdin) for rival in rivals]
        best = min(trials)
        close = [
            rival for rival, trial in zip(rivals, trials, strict=True) if trial.seconds < 1.5 * best.seconds
        ]
        our_time, their_time = math.inf, best.seconds
        for run in range(runs):
            outcome = self.run(ours, stdin)
            compare(shlex.join(map(str, ours)), outcome.answers[:words], best.answers[:words])
            our_time = min(our_time, outcome.seconds)
            if run:
                their_time = min(their_time, *(self.run(rival, stdin).seconds for rival in close))
        return our_time, their_time

    def _cargo(self, *targets: str) -> Path:
        # A smoke run shares the build that the tests make.
        for_tests = ("--workspace", "--exclude", "mazebreak-py", "--all-targets")
        flags = ("--release", *targets) if self.release else for_tests
        subprocess.run(["cargo", "build", "-q", *flags], cwd=HERE, check=True)
        return TARGET / ("release" if self.release else "debug")

    def _compile(self, name: str, *defines: str) -> Path:
        source, binary = HERE / "yardstick" / f"{name}.cpp", SCRATCH / "".join((name, *defines))
        if is_stale(binary, source):
            compiler = os.environ.get("CXX", "c++")
            flags = ("-std=c++17", "-O3", "-march=native", *defines)
            subprocess.run([compiler, *flags, "-o", binary, source], check=True)
        return binary


def is_stale(product: Path, *sources: Path) -> bool:
    product.parent.mkdir(parents=True, exist_ok=True)
    return not product.exists() or any(product.stat().st_mtime < path.stat().st_mtime for path in sources)


def compare(case: str, ours: Sequence[str], expected: Sequence[str]) -> None:
    """Ends the benchmark at the first differing answer. Sums of diagonals may differ by rounding."""
    for number, (got, wanted) in enumerate(zip_longest(ours, expected, fillvalue="missing"), 1):
        if got != wanted and not ("." in got and "." in wanted and is_near(got, wanted)):
            sys.exit(f"{case}: answer {number} is {got}, but should be {wanted}")


def is_near(got: str, wanted: str) -> bool:
    return math.isclose(float(got), float(wanted), rel_tol=1e-9)
