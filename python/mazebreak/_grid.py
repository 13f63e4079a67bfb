"""The grid and its searches."""

import math
import os
import warnings
from types import EllipsisType
from typing import Literal, NoReturn

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _arguments, _native, _pickles
from ._answers import Route, Shortcuts
from ._arguments import Question, Rules, ends, positions, read_only, rules

SQRT_2 = math.sqrt(2)


class Grid:
    """Rows and columns of cells: open, walls that may be broken, and solid ones that are never entered.

    Name the mask `walls` (true is a wall) or `passable` (true is open). `solid` is a further mask, which
    overrides it, and `costs` gives the cost of entering each cell, with infinity for a solid one. Each is
    any two-dimensional array-like, and is copied. Threads may share a grid, even while it changes.

    A position is (row, col), from 0. Every search takes these options:

    - `moves`: 4 or 8 directions.
    - `corners`: a diagonal needs both cells beside it open ("avoid"), one ("cut") or none ("squeeze").
    - `diagonal_cost`: the length of a diagonal, from 1 to 2.
    - `break_cost`: what each wall entered adds to the cost.

    >>> Grid(passable=[[1, 1], [1, 1]], costs=[[1, 9], [2, 1]]).solve((0, 0), (1, 1))
    Route(steps=2, cost=3.0, breaks=0)
    """

    _warning_about_breaks: str | None = None

    def __init__(
        self,
        *unnamed: NoReturn,
        walls: ArrayLike | None = None,
        passable: ArrayLike | None = None,
        solid: ArrayLike | None = None,
        costs: ArrayLike | None = None,
    ) -> None:
        if unnamed:
            raise TypeError(
                "name the mask: Grid(walls=mask) if true is a wall, or Grid(passable=mask) if true is open;"
                " for a file, use Grid.read"
            )
        if walls is not None and passable is None:
            mask = _arguments.mask("walls", walls)
        elif passable is not None and walls is None:
            mask = _arguments.mask("passable", passable)
        else:
            raise TypeError("give exactly one mask: walls= if true is a wall, or passable= if true is open")
        shape = mask.shape
        solid = None if solid is None else _arguments.mask("solid", solid, shape)
        self._cells = _native.Cells(mask, walls is None, solid, None)
        if costs is not None:
            self._cells.set_costs(_arguments.costs(costs, shape))

    @classmethod
    def read(
        cls,
        path: str | os.PathLike[str],
        *,
        format: str | None = None,
        walls: str | None = None,
        open: str | None = None,
        solid: str | None = None,
        unknown: Literal["open", "wall", "solid"] = "solid",
        lattice: bool = False,
        costs: ArrayLike | None = None,
    ) -> "Grid":
        """Reads any file that the command line reads, whose options the keywords are.

        `format` names a format or a judge problem; `walls`, `open` and `solid` say what symbols mean;
        `unknown` is what a ROS map's unknown cells become; and `lattice` makes one cell of each wall and
        corridor in a scaled picture. `costs` is an array, as for the constructor.

        >>> grid = Grid.read("examples/dungeon.txt")
        >>> grid.solve(breaks=1).steps < grid.solve().steps
        True
        """
        symbols = {"walls": walls, "open": open, "solid": solid}
        options: dict[str, object] = {
            "format": None if format is None else _arguments.text("format", format),
            "unknown": _arguments.text("unknown", unknown),
            "lattice": lattice,
        } | {name: _arguments.symbols(name, value) for name, value in symbols.items()}
        grid = cls.__new__(cls)
        grid._cells, doubts, grid._warning_about_breaks = _native.read(os.fsdecode(path), options)
        for doubt in doubts:
            warnings.warn(doubt, stacklevel=2)
        if costs is not None:
            grid._cells.set_costs(_arguments.costs(costs, grid.shape))
        return grid

    @property
    def shape(self) -> tuple[int, int]:
        """The numbers of rows and columns."""
        return self._cells.shape

    @property
    def walls(self) -> NDArray[np.bool_]:
        """A read-only copy of where the breakable walls are."""
        return read_only(self._cells.mask("wall"))

    @property
    def solid(self) -> NDArray[np.bool_]:
        """A read-only copy of where the solid cells are."""
        return read_only(self._cells.mask("solid"))

    @property
    def costs(self) -> NDArray[np.float64]:
        """A read-only copy of the cost of entering each cell, with infinity for solid ones."""
        finite = self._cells.finite_costs()
        return read_only(np.where(self.solid, np.inf, 1.0 if finite is None else finite))

    @property
    def starts(self) -> NDArray[np.int64]:
        """The starts that the file marks, as an (n, 2) array. There may be none."""
        return read_only(self._cells.notes()[0][0])

    @property
    def goals(self) -> NDArray[np.int64]:
        """The goals that the file marks, as an (n, 2) array. There may be none."""
        return read_only(self._cells.notes()[0][1])

    def get(self, cell: ArrayLike) -> Literal["open", "wall", "solid"]:
        """What is at one position.

        >>> Grid(walls=[[0, 1]]).get((0, 1))
        'wall'
        """
        kinds = self._cells.get(positions("cell", cell))
        if len(kinds) != 1:
            raise ValueError(f"cell holds {len(kinds)} positions: pass one, or index .walls and .solid")
        return kinds[0]

    def set(self, cells: ArrayLike, kind: Literal["open", "wall", "solid"]) -> None:
        """Changes one cell or many, without rebuilding the grid. Searches under way do not see it.

        >>> grid = Grid(walls=[[0, 1, 0]])
        >>> grid.set((0, 1), "open")
        >>> grid.solve().steps
        2
        """
        self._cells.set(positions("cells", cells), _arguments.text("kind", kind))

    def set_cost(self, cells: ArrayLike, cost: float) -> None:
        """Gives one cell or many a cost. Infinity makes them solid, until `set` undoes that.

        >>> grid = Grid(walls=[[0, 0, 0]])
        >>> grid.set_cost([(0, 1), (0, 2)], 2.5)
        >>> grid.solve().cost
        5.0
        """
        self._cells.set_cost(positions("cells", cells), _arguments.number("cost", cost))

    def solve(
        self,
        start: ArrayLike | None = None,
        goal: ArrayLike | None = None,
        *,
        breaks: int | EllipsisType | None = ...,
        minimize: Literal["cost", "breaks"] = "cost",
        moves: int = 4,
        corners: Literal["avoid", "cut", "squeeze"] = "avoid",
        diagonal_cost: float = SQRT_2,
        break_cost: float = 0.0,
    ) -> Route | None:
        """The cheapest route that enters at most `breaks` walls, and of those the fewest; else None.

        Each end is one position or many, and by default the file's, or else the top-left and bottom-right
        cells. `breaks` is 0 by default, and None is unlimited. `minimize="breaks"` puts the fewest breaks
        first, by default on an unlimited budget.

        >>> grid = Grid(walls=[[0, 1, 1, 0], [0, 0, 1, 0]])
        >>> grid.solve((0, 0), (0, 3)) is None
        True
        >>> grid.solve((0, 0), (0, 3), breaks=2)
        Route(steps=3, cost=3.0, breaks=2)
        >>> grid.solve((0, 0), (0, 3), minimize="breaks")
        Route(steps=5, cost=5.0, breaks=1)
        """
        if breaks is ...:
            breaks = None if minimize == "breaks" else 0
        options = rules(breaks, moves, corners, diagonal_cost, break_cost, minimize)
        parts = _native.solve(self._question(start, goal, options))
        return None if parts is None else Route._found(self._cells, parts)

    def distances(
        self,
        starts: ArrayLike,
        goals: ArrayLike,
        *,
        breaks: int | None = 0,
        threads: int | None = None,
        moves: int = 4,
        corners: Literal["avoid", "cut", "squeeze"] = "avoid",
        diagonal_cost: float = SQRT_2,
        break_cost: float = 0.0,
    ) -> NDArray[np.float64]:
        """The least cost from each start to its own goal, with infinity where there is no route.

        A single start or goal is paired with every other. It runs on all cores, or on at most `threads`,
        and Ctrl-C stops it.

        >>> Grid(walls=[[0, 0, 1, 0]]).distances([(0, 0), (0, 0)], [(0, 1), (0, 3)]).tolist()
        [1.0, inf]
        """
        starts, goals = positions("starts", starts), positions("goals", goals)
        if len(starts) == 1:
            starts = starts.repeat(len(goals), axis=0)
        elif len(goals) == 1:
            goals = goals.repeat(len(starts), axis=0)
        elif len(starts) != len(goals):
            raise ValueError(f"there are {len(starts)} starts and {len(goals)} goals: give as many of each")
        threads = None if threads is None else _arguments.count("threads", threads, least=1)
        options = rules(breaks, moves, corners, diagonal_cost, break_cost)
        return _native.distances(self._question(starts, goals, options), threads)

    def field(
        self,
        start: ArrayLike | None = None,
        *,
        breaks: int | None = 0,
        moves: int = 4,
        corners: Literal["avoid", "cut", "squeeze"] = "avoid",
        diagonal_cost: float = SQRT_2,
        break_cost: float = 0.0,
    ) -> NDArray[np.float64]:
        """The least cost from one start or many to every cell, with infinity for those out of reach.

        >>> Grid(walls=[[0, 1, 0, 1]]).field((0, 0), breaks=1).tolist()
        [[0.0, 1.0, 2.0, inf]]
        """
        options = rules(breaks, moves, corners, diagonal_cost, break_cost)
        return _native.field(self._question(start, [], options))

    def tradeoff(
        self,
        start: ArrayLike | None = None,
        goal: ArrayLike | None = None,
        *,
        breaks: int | None = 10,
        moves: int = 4,
        corners: Literal["avoid", "cut", "squeeze"] = "avoid",
        diagonal_cost: float = SQRT_2,
        break_cost: float = 0.0,
    ) -> list[Route]:
        """What each further break buys: the best route of each budget that improves on every smaller one.

        >>> Grid(walls=[[0, 1, 0], [0, 0, 0]]).tradeoff((0, 0), (0, 2))
        [Route(steps=4, cost=4.0, breaks=0), Route(steps=2, cost=2.0, breaks=1)]
        """
        options = rules(breaks, moves, corners, diagonal_cost, break_cost)
        points = _native.tradeoff(self._question(start, goal, options))
        return [Route._found(self._cells, parts) for parts in points]

    def shortcuts(
        self,
        start: ArrayLike | None = None,
        goal: ArrayLike | None = None,
        *,
        moves: int = 4,
        corners: Literal["avoid", "cut", "squeeze"] = "avoid",
        diagonal_cost: float = SQRT_2,
        break_cost: float = 0.0,
    ) -> Shortcuts:
        """Every wall that, broken alone, gives a cheaper route, or a route where there was none.

        >>> found = Grid(walls=[[0, 1, 0], [0, 1, 0], [0, 0, 0]]).shortcuts((0, 0), (0, 2))
        >>> found.base, found.walls.tolist(), found.costs.tolist()
        (6.0, [[0, 1], [1, 1]], [2.0, 4.0])
        """
        options = rules(1, moves, corners, diagonal_cost, break_cost)
        base, walls, costs = _native.shortcuts(self._question(start, goal, options))
        return Shortcuts(base=base, walls=walls, costs=costs)

    def cell_at(self, x: float, y: float) -> tuple[int, int]:
        """On a ROS map, the (row, col) that holds a place given in metres."""
        return self._cells.cell_at(_arguments.number("x", x), _arguments.number("y", y))

    def to_world(self, cells: ArrayLike) -> NDArray[np.float64]:
        """On a ROS map, the centres of one cell or many as x and y in metres, in the same shape."""
        points = self._cells.to_world(positions("cells", cells))
        return points.reshape(2) if np.shape(cells) == (2,) else points

    def _question(self, start: ArrayLike | None, goal: ArrayLike | None, options: Rules) -> Question:
        if self._warning_about_breaks and options[0] != 0:
            warnings.warn(self._warning_about_breaks, stacklevel=3)
        return self._cells, ends("start", start), ends("goal", goal), options

    def _repr_svg_(self) -> str:
        return _native.draw_grid(self._cells)

    def __repr__(self) -> str:
        return "<Grid of {} rows by {} columns>".format(*self.shape)

    def __getstate__(self) -> _pickles.State:
        return _pickles.save_grid(self._cells.copy())

    def __setstate__(self, state: _pickles.State) -> None:
        self._cells = _pickles.load_grid(state)
