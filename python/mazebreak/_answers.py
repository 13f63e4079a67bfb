"""What searches return."""

import math
import operator
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, NoReturn

import numpy as np
from numpy.typing import NDArray

from . import _native, _pickles
from ._arguments import Positions, Shape, read_only

_NO_WALLS = read_only(np.empty((0, 2), np.int64))


class Route:
    """A way from a start to a goal, as `Grid.solve` returns it. In a notebook it draws itself.

    >>> from mazebreak import Grid
    >>> route = Grid(walls=[[0, 1, 0]]).solve((0, 0), (0, 2), breaks=1)
    >>> route.path.tolist(), route.broken.tolist()
    ([[0, 0], [0, 1], [0, 2]], [[0, 1]])
    >>> route.steps, route.cost, route.breaks
    (2, 2.0, 1)
    """

    __slots__ = ("_breaks", "_broken", "_cells", "_cost", "_path", "_shape")
    _path: Positions | _native.Path
    _broken: Positions
    _cost: float
    _breaks: int
    _shape: Shape
    _cells: _native.Cells | None

    def __init__(self, *_: NoReturn) -> None:
        raise TypeError("a Route comes from a search: call Grid.solve")

    @classmethod
    def _found(
        cls, cells: _native.Cells, parts: tuple[Positions | _native.Path, Positions | None, float, int]
    ) -> "Route":
        route = cls.__new__(cls)
        route._path, broken, route._cost, route._breaks = parts
        route._broken = _NO_WALLS if broken is None else read_only(broken)
        route._cells, route._shape = cells, cells.shape
        return route

    @property
    def path(self) -> NDArray[np.int64]:
        """Every cell in order, both ends included, as a read-only (n, 2) array of row and column."""
        if isinstance(self._path, _native.Path):
            self._path = self._path.unpack()
        return read_only(self._path)

    @property
    def broken(self) -> NDArray[np.int64]:
        """The walls that it enters, in order, as a read-only (n, 2) array."""
        return self._broken

    @property
    def steps(self) -> int:
        """The number of moves: one fewer than the cells."""
        return len(self._path) - 1

    @property
    def cost(self) -> float:
        """The sum of the costs of the moves and the breaks."""
        return self._cost

    @property
    def breaks(self) -> int:
        """How much of the budget it spends."""
        return self._breaks

    def to_svg(self) -> str:
        """A drawing of the route on its grid as that is now, or on an empty grid after unpickling.

        >>> from mazebreak import Grid
        >>> Grid(walls=[[0, 0]]).solve().to_svg()[:4]
        '<svg'
        """
        return _native.draw_route(self._cells, self._shape, self.path, self._broken, self._breaks, self._cost)

    def _repr_svg_(self) -> str:
        return self.to_svg()

    def __repr__(self) -> str:
        return f"Route(steps={self.steps}, cost={self.cost}, breaks={self.breaks})"

    def __eq__(self, other: object) -> bool:
        return self._key() == other._key() if isinstance(other, Route) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._key())

    def _key(self) -> tuple[float, int, bytes, bytes]:
        return self._cost, self._breaks, self.path.tobytes(), self._broken.tobytes()

    def __getstate__(self) -> _pickles.State:
        return {
            # Version 1 has at least a break for each wall.
            "version": 2 if self._breaks < len(self._broken) else 1,
            "shape": self._shape,
            "path": _pickles.pack_positions(self.path),
            "broken": _pickles.pack_positions(self._broken),
            "cost": self._cost,
            "breaks": self._breaks,
        }

    def __setstate__(self, state: _pickles.State) -> None:
        with _pickles.loading("Route", state) as shape:
            self._shape, self._cells = shape, None
            self._path = _pickles.unpack_positions(state["path"], shape)
            self._broken = _pickles.unpack_positions(state["broken"], shape)
            self._cost, self._breaks = float(state["cost"]), operator.index(state["breaks"])
            if not len(self._path) or (np.abs(np.diff(self._path, axis=0)).max(axis=1) != 1).any():
                raise ValueError("its cells are not neighbours")
            if not np.isin(self._broken @ (shape[1], 1), self._path @ (shape[1], 1)).all():
                raise ValueError("a broken wall is not on it")
            fewest = len(self._broken) if state["version"] == 1 else min(1, len(self._broken))
            if not 0 <= self._cost < math.inf or self._breaks < fewest:
                raise ValueError("its cost or its breaks are not possible")


@dataclass(frozen=True, eq=False, kw_only=True)
class Shortcuts:
    """Every wall that is worth breaking by itself, best first, as `Grid.shortcuts` returns them."""

    base: float | None
    """The cost of the best route without a break, or None if there is none."""
    walls: NDArray[np.int64]
    """An (n, 2) array of row and column, by cost and then by position."""
    costs: NDArray[np.float64]
    """For each wall, the cost of the best route whose one break begins there."""

    # The walls of all the runs, and the length of each. An instance has its own only if some run is long.
    _runs: ClassVar[tuple[Positions, NDArray[np.int64]] | None] = None

    def _with_runs(self, runs: tuple[Positions, NDArray[np.int64]] | None) -> "Shortcuts":
        if runs is not None:
            object.__setattr__(self, "_runs", runs)
        return self

    @cached_property
    def broken(self) -> list[NDArray[np.int64]]:
        """For each wall, the run of walls that its break gets through, as an (n, 2) array."""
        if self._runs is None:
            return list(self.walls[:, np.newaxis])
        walls, lengths = self._runs
        return np.split(walls, np.cumsum(lengths[:-1]))


@dataclass(frozen=True, eq=False, kw_only=True)
class Chokepoints:
    """Every open cell that the best route cannot do without, as `Grid.chokepoints` returns them."""

    base: float | None
    """The cost of the best route without a break, or None if there is none."""
    cells: NDArray[np.int64]
    """An (n, 2) array of row and column, the dearest first and then by position."""
    costs: NDArray[np.float64]
    """For each cell, the cost of the best route if it were solid, or infinity if none would be left."""


@dataclass(frozen=True, kw_only=True)
class NoRoute:
    """What stands in the way of a route, as `Grid.why_no_route` returns it."""

    needed: Route | None
    """The best route on the least budget that has one, or None if no budget has."""
    partial: Route | None
    """The best route to a cell as near to a goal as `nearest`, or None if every start is solid."""
    nearest: tuple[int, int] | None
    """The cell reached that is nearest to a goal by rows plus columns, and of those the first."""
