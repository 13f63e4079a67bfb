"""A grid's cells: building, reading and changing them."""

import os
import warnings
from collections.abc import Mapping
from typing import Literal, NoReturn, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _arguments, _native, _pickles
from ._arguments import positions, read_only

Self = TypeVar("Self", bound="Map")


class Map:
    """The part of `Grid` that does not search."""

    _warning_about_breaks: str | None = None

    def __init__(
        self,
        *unnamed: NoReturn,
        walls: ArrayLike | None = None,
        passable: ArrayLike | None = None,
        solid: ArrayLike | None = None,
        costs: ArrayLike | None = None,
        hardness: ArrayLike | None = None,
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
        elif walls is None and solid is not None and hardness is None:
            solid = _arguments.mask("solid", solid)
            mask = np.zeros(solid.shape, np.uint8)
        elif walls is None and costs is not None and hardness is None:
            costs = _arguments.costs(costs, None)
            mask = np.zeros(costs.shape, np.uint8)
        else:
            raise TypeError("give exactly one mask: walls= if true is a wall, or passable= if true is open")
        shape = mask.shape
        solid = None if solid is None else _arguments.mask("solid", solid, shape)
        self._cells = _native.Cells(mask, passable is not None, solid, None)
        if costs is not None:
            self._cells.set_costs(_arguments.costs(costs, shape))
        if hardness is not None:
            self._cells.set_hardnesses(_arguments.hardness(hardness, self._cells))

    @classmethod
    def read(
        cls: type[Self],
        path: str | os.PathLike[str],
        *,
        format: str | None = None,
        walls: str | None = None,
        open: str | None = None,
        solid: str | None = None,
        start_symbols: str | None = None,
        goal_symbols: str | None = None,
        lines: tuple[int, int] | str | None = None,
        unknown: Literal["open", "wall", "solid"] = "solid",
        lattice: bool = False,
        threshold: int | None = None,
        no_margin: bool = False,
        layer: str | None = None,
        level: str | None = None,
        symbol_hardness: Mapping[str | int, int] | Mapping[str, int] | None = None,
        symbol_cost: Mapping[str | int, float] | Mapping[str, float] | None = None,
        costs: ArrayLike | None = None,
        hardness: ArrayLike | None = None,
    ) -> Self:
        """Reads any file that the command line reads, whose options the keywords are.

        Each replaces a guess, and an error or a warning names the one that is needed. `format` names a
        format or a judge problem. `walls`, `open`, `solid`, `start_symbols` and `goal_symbols` say what
        symbols mean; `symbol_hardness` makes them walls of some hardness, and `symbol_cost` gives them
        costs. `lines` are the first and the last line of the grid, from 1. In a picture, greys below
        `threshold` are dark, `no_margin` keeps what is outside the outer wall, and `lattice` makes one
        cell of each wall and corridor. `unknown` is what a ROS map's unknown cells become. `layer` and
        `level` choose among a Tiled or LDtk file's. `costs` and `hardness` are arrays, as for the
        constructor.

        >>> from mazebreak import Grid
        >>> grid = Grid.read("examples/dungeon.txt")
        >>> grid.solve(breaks=1).steps < grid.solve().steps
        True
        """
        symbols = {"walls": walls, "open": open, "solid": solid}
        symbols |= {"start_symbols": start_symbols, "goal_symbols": goal_symbols}
        names = {"format": format, "layer": layer, "level": level}
        options: dict[str, object] = {
            "lines": None if lines is None else _arguments.lines(lines),
            "threshold": None if threshold is None else _arguments.grey("threshold", threshold),
            "no_margin": no_margin,
            "unknown": _arguments.text("unknown", unknown),
            "lattice": lattice,
            "symbol_hardness": _arguments.by_symbol("symbol_hardness", symbol_hardness, _arguments.byte),
            "symbol_cost": _arguments.by_symbol("symbol_cost", symbol_cost, _arguments.number),
        } | {name: _arguments.symbols(name, value) for name, value in symbols.items()}
        options |= {key: None if name is None else _arguments.text(key, name) for key, name in names.items()}
        grid = cls.__new__(cls)
        grid._cells, doubts, grid._warning_about_breaks = _native.read(os.fsdecode(path), options)
        for doubt in doubts:
            warnings.warn(doubt, stacklevel=2)
        if costs is not None:
            grid._cells.set_costs(_arguments.costs(costs, grid.shape))
        if hardness is not None:
            grid._cells.set_hardnesses(_arguments.hardness(hardness, grid._cells))
        return grid

    def for_agent(self: Self, *, size: int | None = None, radius: float | None = None) -> Self:
        """A new grid, as an agent larger than a cell meets this one.

        The agent is a square of some `size` whose position is its top-left cell, or the cells within
        `radius` of its position: in cells, or in metres on a ROS map. A position is solid if the agent
        would leave the grid or cover a solid cell, and else has the greatest hardness and cost it covers.

        >>> from mazebreak import Grid
        >>> Grid(walls=[[0, 0, 1, 0, 0], [0, 0, 0, 0, 0]]).for_agent(size=2).solve(breaks=2)
        Route(steps=3, cost=3.0, breaks=2)
        """
        if (size is None) == (radius is None):
            kind = TypeError if size is None else ValueError
            raise kind("give exactly one of size= for a square agent and radius= for a round one")
        grid = type(self).__new__(type(self))
        side = None if size is None else _arguments.size(size)
        grid._cells = self._cells.for_agent(
            side, 0 if radius is None else _arguments.number("radius", radius)
        )
        grid._warning_about_breaks = self._warning_about_breaks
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
    def hardness(self) -> NDArray[np.int64]:
        """A read-only copy of the hardness of each wall, with 0 where there is none."""
        # Wider than it need be, so that taking it from a budget does not wrap round.
        return read_only(self._cells.hardness().astype(np.int64))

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

        >>> from mazebreak import Grid
        >>> Grid(walls=[[0, 1]]).get((0, 1))
        'wall'
        """
        kinds = self._cells.get(positions("cell", cell))
        if len(kinds) != 1:
            raise ValueError(f"cell holds {len(kinds)} positions: pass one, or index .walls and .solid")
        return kinds[0]

    def set(self, cells: ArrayLike, kind: Literal["open", "wall", "solid"]) -> None:
        """Changes one cell, many, or those of a boolean mask. Searches under way do not see it.

        >>> from mazebreak import Grid
        >>> grid = Grid(walls=[[0, 1, 0]])
        >>> grid.set((0, 1), "open")
        >>> grid.solve().steps
        2
        """
        self._cells.set(_arguments.selection(cells, self.shape), _arguments.text("kind", kind))

    def set_cost(self, cells: ArrayLike, cost: ArrayLike) -> None:
        """Gives cells a cost, or one each. Infinity makes them solid, until `set` undoes that.

        >>> from mazebreak import Grid
        >>> grid = Grid(walls=[[0, 0, 0]])
        >>> grid.set_cost([(0, 1), (0, 2)], 2.5)
        >>> grid.solve().cost
        5.0
        """
        chosen = _arguments.selection(cells, self.shape)
        self._cells.set_cost(chosen, _arguments.for_each("cost", cost, chosen, self.shape))

    def set_hardness(self, cells: ArrayLike, n: ArrayLike) -> None:
        """Gives the walls among some cells a hardness from 1 to 255, or one each.

        >>> from mazebreak import Grid
        >>> grid = Grid(walls=[[0, 1, 0]])
        >>> grid.set_hardness((0, 1), 3)
        >>> grid.solve(breaks=None).breaks
        3
        """
        chosen = _arguments.selection(cells, self.shape)
        self._cells.set_hardness(chosen, _arguments.for_each("n", n, chosen, self.shape))

    def cell_at(self, x: float, y: float) -> tuple[int, int]:
        """On a ROS map, the (row, col) that holds a place given in metres."""
        return self._cells.cell_at(_arguments.number("x", x), _arguments.number("y", y))

    def to_world(self, cells: ArrayLike) -> NDArray[np.float64]:
        """On a ROS map, the centres of one cell or many as x and y in metres, in the same shape."""
        points = self._cells.to_world(positions("cells", cells))
        return points.reshape(2) if np.shape(cells) == (2,) else points

    def _repr_svg_(self) -> str:
        return _native.draw_grid(self._cells)

    def __repr__(self) -> str:
        return "<Grid of {} rows by {} columns>".format(*self.shape)

    def __getstate__(self) -> _pickles.State:
        return _pickles.save_grid(self._cells.copy())

    def __setstate__(self, state: _pickles.State) -> None:
        self._cells = _pickles.load_grid(state)
