"""What a file says besides its cells."""

import os
import re
import warnings
from dataclasses import dataclass, field

import numpy as np

from . import _native
from ._arguments import Positions, read_only, text


def _nowhere() -> Positions:
    return read_only(np.empty((0, 2), np.int64))


@dataclass(frozen=True)
class Notes:
    starts: Positions = field(default_factory=_nowhere)
    goals: Positions = field(default_factory=_nowhere)
    default_starts: Positions = field(default_factory=_nowhere)
    """With `default_goals`, the ends of a search that names none. If empty, the corners serve."""
    default_goals: Positions = field(default_factory=_nowhere)
    frame: _native.Frame | None = None
    assumes_one_is_wall: bool = False
    warning_about_breaks: str | None = None


def read(
    path: str | os.PathLike[str], unknown: str, format: str | None, lattice: bool, **symbols: str | None
) -> tuple[_native.Cells, Notes]:
    options = {"format": None if format is None else text("format", format)}
    options |= {option: _symbols(option, value) for option, value in symbols.items()}
    try:
        cells, ends, frame, assumes_one_is_wall, remarks, about_breaks = _native.read(
            os.fsdecode(path), {**options, "unknown": text("unknown", unknown), "lattice": lattice}
        )
    except ValueError as error:
        raise ValueError(_in_keywords(str(error))) from None
    for remark in remarks:
        # The default ends may never be used, so what they lie on is no cause for a warning.
        if not remark.startswith(("the start ", "the goal ")):
            warnings.warn(_in_keywords(remark), stacklevel=3)
    starts, goals, default_starts, default_goals = map(read_only, ends)
    about_breaks = about_breaks and _in_keywords(about_breaks)
    return cells, Notes(
        starts, goals, default_starts, default_goals, frame, assumes_one_is_wall, about_breaks
    )


def _symbols(name: str, value: object) -> str | None:
    if value is None or isinstance(value, str):
        return value
    raise TypeError(
        f'{name} must be a str, not {type(value).__name__}: write the file\'s symbols as in {name}="0",'
        f' {name}="-1,0" or {name}="#~"'
    )


def _in_keywords(message: str) -> str:
    """The reader's remedies name options of the command line: `--walls 0` becomes `walls="0"`."""
    option = r"(?<!\S)--(walls|open|solid|format|unknown)\b"
    value = r"'([^']+)'|(?!(?:or|and|if|to|with|for|is|says)\b)([\w-]+(?:,[\w-]+)*)"
    message = re.sub(f"{option} (?:{value})", lambda found: f'{found[1]}="{found[2] or found[3]}"', message)
    return re.sub(option, r"\1=", message).replace(" --lattice", " lattice=True")
