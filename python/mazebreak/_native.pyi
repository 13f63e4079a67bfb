from collections.abc import Mapping, Sequence
from typing import Final, Literal, TypeAlias, final

import numpy as np
from numpy.typing import NDArray

__all__ = [
    "MAX_CELLS",
    "MAX_SIDE",
    "VERSION",
    "Cells",
    "Frame",
    "distances",
    "draw_grid",
    "draw_route",
    "field",
    "read",
    "run",
    "shortcuts",
    "solve",
    "tradeoff",
]

_Bytes: TypeAlias = NDArray[np.uint8]
_Floats: TypeAlias = NDArray[np.float64]
_Positions: TypeAlias = NDArray[np.int64]
_Route: TypeAlias = tuple[_Positions, _Positions, float, int]
_Rules: TypeAlias = tuple[int | None, bool, str, float, float, str]

MAX_CELLS: Final[int]
MAX_SIDE: Final[int]
VERSION: Final[str]

@final
class Cells:
    def __new__(
        cls, mask: _Bytes, is_passable: bool, solid: _Bytes | None, costs: _Floats | None
    ) -> Cells: ...
    @property
    def shape(self) -> tuple[int, int]: ...
    def copy(self) -> Cells: ...
    def get(self, cells: _Positions) -> list[Literal["open", "wall", "solid"]]: ...
    def set(self, cells: _Positions, kind: str) -> None: ...
    def set_cost(self, cells: _Positions, cost: float) -> None: ...
    def mask(self, kind: str) -> NDArray[np.bool_]: ...
    def finite_costs(self) -> _Floats | None: ...

@final
class Frame:
    def __new__(cls, rows: int, cols: int, resolution: float, x: float, y: float) -> Frame: ...
    def numbers(self) -> tuple[float, float, float]: ...
    def cell_at(self, cells: Cells, x: float, y: float) -> tuple[int, int]: ...
    def to_world(self, cells: Cells, path: _Positions) -> _Floats: ...

def read(
    path: str, options: Mapping[str, object]
) -> tuple[Cells, list[_Positions], Frame | None, bool, list[str], str | None]: ...
def solve(cells: Cells, starts: _Positions, goals: _Positions, rules: _Rules) -> _Route | None: ...
def tradeoff(cells: Cells, starts: _Positions, goals: _Positions, rules: _Rules) -> list[_Route]: ...
def shortcuts(
    cells: Cells, starts: _Positions, goals: _Positions, rules: _Rules
) -> tuple[float | None, _Positions, _Floats]: ...
def field(cells: Cells, starts: _Positions, rules: _Rules) -> _Floats: ...
def distances(
    cells: Cells, starts: _Positions, goals: _Positions, rules: _Rules, threads: int | None
) -> _Floats: ...
def draw_grid(cells: Cells, starts: _Positions, goals: _Positions) -> str: ...
def draw_route(
    cells: Cells | None, shape: tuple[int, int], path: _Positions, broken: _Positions, cost: float
) -> str: ...
def run(args: Sequence[str]) -> int: ...
