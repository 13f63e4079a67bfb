"""Markdown tables, printed a row at a time, that end with the geometric mean and the worst case."""

import statistics
from collections.abc import Callable, Iterable
from dataclasses import dataclass


@dataclass
class Figure:
    value: float
    unit: str
    worst: Callable[[Iterable[float]], float] | None = None
    """How to pick the worst of a column. A column without one has no summary."""


Row = dict[str, Figure]


def ms(seconds: float) -> Figure:
    return Figure(seconds * 1e3, " ms")


def megabytes(size: float) -> Figure:
    return Figure(size / 1e6, " MB", max)


def speedup(ours: float, theirs: float) -> Figure:
    """Higher is better."""
    return Figure(theirs / ours, "x", min)


def multiple(amount: float, base: float) -> Figure:
    """Lower is better."""
    return Figure(amount / base, "x", max)


def versus(label: str, ours: float, theirs: float) -> Row:
    return {label: ms(ours), f"{label} speed-up": speedup(ours, theirs)}


def print_table(subject: str, rows: Iterable[tuple[str, Row]]) -> None:
    columns: dict[str, list[Figure]] = {}
    for name, row in rows:
        if not columns:
            columns = {title: [] for title in row}
            print(f"| {subject} | {' | '.join(row)} |\n|---|{'--:|' * len(row)}")
        for title, figure in row.items():
            columns[title].append(figure)
        print_row(name, row.values())
    if any(len(column) > 1 and column[0].worst for column in columns.values()):
        means, worsts = zip(*map(summarise, columns.values()), strict=True)
        print_row("**geometric mean**", means)
        print_row("**worst**", worsts)
    print()


def summarise(column: list[Figure]) -> tuple[Figure | None, Figure | None]:
    unit, worst, values = column[0].unit, column[0].worst, [figure.value for figure in column]
    if worst is None:
        return None, None
    return Figure(statistics.geometric_mean(values), unit), Figure(worst(values), unit)


def print_row(name: str, figures: Iterable[Figure | None]) -> None:
    cells = (f"{f.value:.{2 if f.value < 10 else 1}f}{f.unit}" if f else "" for f in figures)
    print(f"| {name:24} | {' | '.join(cell.rjust(9) for cell in cells)} |", flush=True)
