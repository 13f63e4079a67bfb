"""The grid, and its searches for many agents."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _arguments, _native
from ._answers import Route
from ._arguments import SQRT_2, Corners, paired, positions, rules
from ._flow import Flow
from ._searches import Searches


class Grid(Searches):
    """Rows and columns of cells: open, walls that may be broken, and solid ones that are never entered.

    Name the mask `walls` (true is a wall) or `passable` (true is open). `solid` is a further mask, which
    overrides it, and `costs` gives the cost of entering each cell, with infinity for a solid one. Either
    will do for a grid without walls. `hardness` gives the breaks that each wall takes, from 1 to 255. Each
    is any two-dimensional array-like, and is copied. Threads may share a grid, even while it changes.

    A position is (row, col), from 0. Searches take these options, and Ctrl-C stops them:

    - `moves`: 4 or 8 directions.
    - `corners`: a diagonal needs both cells beside it open ("avoid"), one ("cut") or none ("squeeze").
    - `diagonal_cost`: the length of a diagonal, from 1 to 2.
    - `break_cost`: what each break adds to the cost.
    - `break_depth`: how much hardness one break gets through, or None for any run of walls.
    - `max_cost`: routes that cost more do not exist.
    - `timeout`: the seconds after which to raise TimeoutError.

    >>> Grid(passable=[[1, 1], [1, 1]], costs=[[1, 9], [2, 1]]).solve((0, 0), (1, 1))
    Route(steps=2, cost=3.0, breaks=0)
    """

    def distances(
        self,
        starts: ArrayLike,
        goals: ArrayLike,
        *,
        breaks: int | None = 0,
        threads: int | None = None,
        moves: int = 4,
        corners: Corners = "avoid",
        diagonal_cost: float = SQRT_2,
        break_cost: float = 0.0,
        break_depth: int | None = 1,
        max_cost: float | None = None,
        timeout: float | None = None,
    ) -> NDArray[np.float64]:
        """The least cost from each start to its own goal, with infinity where there is no route.

        A single start or goal is paired with every other, and pairs with an end in common share one
        search where that is faster. It runs on all cores, or on at most `threads`.

        >>> Grid(walls=[[0, 0, 1, 0]]).distances([(0, 0), (0, 0)], [(0, 1), (0, 3)]).tolist()
        [1.0, inf]
        """
        options = rules(breaks, moves, corners, diagonal_cost, break_cost, break_depth, max_cost, timeout)
        return _native.distances(self._question(*paired(starts, goals), options), _arguments.threads(threads))

    def routes(
        self,
        starts: ArrayLike,
        goals: ArrayLike,
        *,
        breaks: int | None = 0,
        threads: int | None = None,
        moves: int = 4,
        corners: Corners = "avoid",
        diagonal_cost: float = SQRT_2,
        break_cost: float = 0.0,
        break_depth: int | None = 1,
        max_cost: float | None = None,
        timeout: float | None = None,
    ) -> list[Route | None]:
        """A best route for each pair of `distances`, or None. Of routes that tie, it may not be `solve`'s.

        >>> Grid(walls=[[0, 0, 1, 0]]).routes((0, 0), [(0, 1), (0, 3)])
        [Route(steps=1, cost=1.0, breaks=0), None]
        """
        options = rules(breaks, moves, corners, diagonal_cost, break_cost, break_depth, max_cost, timeout)
        found = _native.routes(self._question(*paired(starts, goals), options), _arguments.threads(threads))
        return [None if parts is None else Route._found(self._cells, parts) for parts in found]

    def matrix(
        self,
        starts: ArrayLike,
        goals: ArrayLike,
        *,
        breaks: int | None = 0,
        threads: int | None = None,
        moves: int = 4,
        corners: Corners = "avoid",
        diagonal_cost: float = SQRT_2,
        break_cost: float = 0.0,
        break_depth: int | None = 1,
        max_cost: float | None = None,
        timeout: float | None = None,
    ) -> NDArray[np.float64]:
        """The least cost from each start to each goal, with a row for each start.

        >>> Grid(walls=[[0, 0, 0]]).matrix([(0, 0), (0, 1)], [(0, 1), (0, 2)]).tolist()
        [[1.0, 2.0], [0.0, 1.0]]
        """
        options = rules(breaks, moves, corners, diagonal_cost, break_cost, break_depth, max_cost, timeout)
        starts, goals = positions("starts", starts), positions("goals", goals)
        rows, cols = len(starts), len(goals)
        costs = _native.matrix(
            self._question(starts, goals, options), rows > cols, _arguments.threads(threads)
        )
        return costs.reshape(cols, rows).T.copy() if rows > cols else costs.reshape(rows, cols)

    def flow(
        self,
        goal: ArrayLike | None = None,
        *,
        breaks: int | None = 0,
        moves: int = 4,
        corners: Corners = "avoid",
        diagonal_cost: float = SQRT_2,
        break_cost: float = 0.0,
        max_cost: float | None = None,
        timeout: float | None = None,
    ) -> Flow:
        """Where to step toward one goal or many, from every cell and with any number of breaks left.

        >>> flow = Grid(walls=[[0, 1, 0], [0, 0, 0]]).flow((0, 2), breaks=1)
        >>> flow.next([(0, 0), (0, 0)], breaks_left=[1, 0]).tolist()
        [[0, 1], [1, 0]]
        """
        options = rules(breaks, moves, corners, diagonal_cost, break_cost, 1, max_cost, timeout)
        return Flow._found(_native.Flow(self._question([], goal, options)), options[0])

    def reach(
        self,
        start: ArrayLike | None = None,
        *,
        breaks: int | None = 0,
        moves: int = 4,
        corners: Corners = "avoid",
        diagonal_cost: float = SQRT_2,
        break_cost: float = 0.0,
        break_depth: int | None = 1,
        max_cost: float | None = None,
        timeout: float | None = None,
    ) -> tuple[NDArray[np.int64], NDArray[np.float64]]:
        """The cells within `max_cost` of one start or many, in row order, and their costs.

        It takes time in proportion to those cells, however large the grid.

        >>> cells, costs = Grid(walls=[[1, 0, 0, 0]]).reach((0, 1), max_cost=1)
        >>> cells.tolist(), costs.tolist()
        ([[0, 1], [0, 2]], [0.0, 1.0])
        """
        options = rules(breaks, moves, corners, diagonal_cost, break_cost, break_depth, max_cost, timeout)
        return _native.reach(self._question(start, [], options))
