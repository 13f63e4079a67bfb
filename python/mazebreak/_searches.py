"""The searches for one agent."""

import warnings
from types import EllipsisType
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._answers import Chokepoints, NoRoute, Route, Shortcuts
from ._arguments import SQRT_2, Corners, Question, Rules, ends, rules
from ._map import Map


class Searches(Map):
    """The part of `Grid` that searches for one agent."""

    def solve(
        self,
        start: ArrayLike | None = None,
        goal: ArrayLike | None = None,
        *,
        breaks: int | EllipsisType | None = ...,
        minimize: Literal["cost", "breaks"] = "cost",
        moves: int = 4,
        corners: Corners = "avoid",
        diagonal_cost: float = SQRT_2,
        break_cost: float = 0.0,
        break_depth: int | None = 1,
        max_cost: float | None = None,
        timeout: float | None = None,
    ) -> Route | None:
        """The cheapest route that spends at most `breaks`, and of those the fewest; else None.

        Each end is one position or many, and by default the file's, or else the top-left and bottom-right
        cells. `breaks` is 0 by default, and None is unlimited. `minimize="breaks"` puts the fewest breaks
        first, by default on an unlimited budget.

        >>> from mazebreak import Grid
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
        options = rules(
            breaks, moves, corners, diagonal_cost, break_cost, break_depth, max_cost, timeout, minimize
        )
        parts = _native.solve(self._question(start, goal, options))
        return None if parts is None else Route._found(self._cells, parts)

    def why_no_route(
        self,
        start: ArrayLike | None = None,
        goal: ArrayLike | None = None,
        *,
        breaks: int | EllipsisType | None = ...,
        minimize: Literal["cost", "breaks"] = "cost",
        moves: int = 4,
        corners: Corners = "avoid",
        diagonal_cost: float = SQRT_2,
        break_cost: float = 0.0,
        break_depth: int | None = 1,
        max_cost: float | None = None,
        timeout: float | None = None,
    ) -> NoRoute:
        """For a call to `solve` that gave None: how many breaks would do, and how near it can get.

        >>> from mazebreak import Grid
        >>> why = Grid(walls=[[0, 0, 1, 1, 0]]).why_no_route()
        >>> why.needed.breaks, why.nearest, why.partial.steps
        (2, (0, 1), 1)
        """
        if breaks is ...:
            breaks = None if minimize == "breaks" else 0
        options = rules(
            breaks, moves, corners, diagonal_cost, break_cost, break_depth, max_cost, timeout, minimize
        )
        *found, nearest = _native.why_no_route(self._question(start, goal, options))
        needed, partial = (None if parts is None else Route._found(self._cells, parts) for parts in found)
        return NoRoute(needed=needed, partial=partial, nearest=nearest)

    def field(
        self,
        start: ArrayLike | None = None,
        *,
        goal: ArrayLike | None = None,
        breaks: int | None = 0,
        moves: int = 4,
        corners: Corners = "avoid",
        diagonal_cost: float = SQRT_2,
        break_cost: float = 0.0,
        break_depth: int | None = 1,
        max_cost: float | None = None,
        timeout: float | None = None,
    ) -> NDArray[np.float64]:
        """The least cost from one start or many to every cell, with infinity for those out of reach.

        With `goal=` instead, it is the cost from every cell to a goal. The two differ where cells have
        costs, since a move pays for the cell that it enters.

        >>> from mazebreak import Grid
        >>> Grid(walls=[[0, 1, 0, 1]]).field((0, 0), breaks=1).tolist()
        [[0.0, 1.0, 2.0, inf]]
        >>> grid = Grid(costs=[[9, 2, 1]])
        >>> grid.field((0, 2)).tolist(), grid.field(goal=(0, 2)).tolist()
        ([[11.0, 2.0, 0.0]], [[3.0, 1.0, 0.0]])
        """
        options = rules(breaks, moves, corners, diagonal_cost, break_cost, break_depth, max_cost, timeout)
        if goal is None:
            return _native.field(self._question(start, [], options), False)
        if start is not None:
            raise ValueError(
                "a field is from the starts or to the goals: leave out start or goal, or use solve"
            )
        return _native.field(self._question([], goal, options), True)

    def tradeoff(
        self,
        start: ArrayLike | None = None,
        goal: ArrayLike | None = None,
        *,
        breaks: int | None = 10,
        moves: int = 4,
        corners: Corners = "avoid",
        diagonal_cost: float = SQRT_2,
        break_cost: float = 0.0,
        break_depth: int | None = 1,
        max_cost: float | None = None,
        timeout: float | None = None,
    ) -> list[Route]:
        """What each further break buys: the best route of each budget that improves on every smaller one.

        >>> from mazebreak import Grid
        >>> Grid(walls=[[0, 1, 0], [0, 0, 0]]).tradeoff((0, 0), (0, 2))
        [Route(steps=4, cost=4.0, breaks=0), Route(steps=2, cost=2.0, breaks=1)]
        """
        options = rules(breaks, moves, corners, diagonal_cost, break_cost, break_depth, max_cost, timeout)
        points = _native.tradeoff(self._question(start, goal, options))
        return [Route._found(self._cells, parts) for parts in points]

    def shortcuts(
        self,
        start: ArrayLike | None = None,
        goal: ArrayLike | None = None,
        *,
        moves: int = 4,
        corners: Corners = "avoid",
        diagonal_cost: float = SQRT_2,
        break_cost: float = 0.0,
        break_depth: int | None = 1,
        timeout: float | None = None,
    ) -> Shortcuts:
        """Every wall at which one break gives a cheaper route, or a route where there was none.

        >>> from mazebreak import Grid
        >>> found = Grid(walls=[[0, 1, 0], [0, 1, 0], [0, 0, 0]]).shortcuts((0, 0), (0, 2))
        >>> found.base, found.walls.tolist(), found.costs.tolist()
        (6.0, [[0, 1], [1, 1]], [2.0, 4.0])
        """
        options = rules(1, moves, corners, diagonal_cost, break_cost, break_depth, None, timeout)
        (base, walls, costs), runs = _native.shortcuts(self._question(start, goal, options))
        return Shortcuts(base=base, walls=walls, costs=costs)._with_runs(runs)

    def chokepoints(
        self,
        start: ArrayLike | None = None,
        goal: ArrayLike | None = None,
        *,
        moves: int = 4,
        corners: Corners = "avoid",
        diagonal_cost: float = SQRT_2,
        timeout: float | None = None,
    ) -> Chokepoints:
        """Every open cell whose turning solid would make the route without breaks dearer.

        >>> from mazebreak import Grid
        >>> found = Grid(walls=[[0, 0, 0, 0], [0, 1, 0, 1], [0, 0, 0, 1]]).chokepoints((0, 0), (0, 3))
        >>> found.base, found.cells.tolist(), found.costs.tolist()
        (3.0, [[0, 2], [0, 1]], [inf, 7.0])
        """
        options = rules(0, moves, corners, diagonal_cost, 0.0, 1, None, timeout)
        base, cells, costs = _native.chokepoints(self._question(start, goal, options))
        return Chokepoints(base=base, cells=cells, costs=costs)

    def _question(self, start: ArrayLike | None, goal: ArrayLike | None, options: Rules) -> Question:
        if self._warning_about_breaks and options[0] != 0 and options[5] == 1:
            warnings.warn(self._warning_about_breaks, stacklevel=3)
        return self._cells, ends("start", start), ends("goal", goal), options
