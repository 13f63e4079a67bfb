"""A flow field that knows the breaks left."""

import sys
from typing import NoReturn

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _arguments, _native
from ._answers import Route
from ._arguments import positions


class Flow:
    """Where each agent should step, as `Grid.flow` returns it. In a notebook it draws itself.

    An agent that follows `next`, and takes the hardness of each wall that it enters from its breaks, comes
    to a goal at the least cost. Later changes to the grid do not reach a flow. `breaks_left` is at most
    the flow's budget, and is that unless given.

    >>> from mazebreak import Grid
    >>> flow = Grid(walls=[[0, 1, 0], [0, 0, 0]]).flow((0, 2), breaks=1)
    >>> flow.costs(0)[0].tolist(), flow.costs(1)[0].tolist()
    ([4.0, 1.0, 0.0], [2.0, 1.0, 0.0])
    >>> flow.route((0, 0))
    Route(steps=2, cost=2.0, breaks=1)
    """

    __slots__ = ("_budget", "_cells", "_flow")
    _budget: int
    _cells: _native.Cells
    _flow: _native.Flow

    def __init__(self, *_: NoReturn) -> None:
        raise TypeError("a Flow comes from a search: call Grid.flow")

    @classmethod
    def _found(cls, native: _native.Flow, budget: int | None) -> "Flow":
        flow = cls.__new__(cls)
        flow._flow, flow._cells = native, native.cells()
        flow._budget = 2 * sys.maxsize + 1 if budget is None else budget
        return flow

    def costs(self, breaks_left: int | None = None) -> NDArray[np.float64]:
        """The least cost from each cell to a goal, with infinity where there is no route."""
        return self._flow.costs(self._left(breaks_left))

    def next(self, cells: ArrayLike, breaks_left: ArrayLike | None = None) -> NDArray[np.int64]:
        """Where one agent or many should step, in the same shape. `breaks_left` may give each its own.

        An agent at a goal, or with no route, gets its own cell.
        """
        agents = positions("cells", cells)
        left = _arguments.budgets(self._budget if breaks_left is None else breaks_left, len(agents))
        steps = self._flow.next(agents, left)
        return steps.reshape(2) if len(agents) == 1 and np.shape(cells) == (2,) else steps

    def route(self, start: ArrayLike) -> Route | None:
        """The best route from a cell on the whole budget, or None."""
        cell = positions("start", start)
        if len(cell) != 1:
            raise ValueError(f"start holds {len(cell)} positions: pass one")
        parts = self._flow.route(cell)
        return None if parts is None else Route._found(self._cells, parts)

    def _left(self, breaks_left: int | None) -> int:
        return self._budget if breaks_left is None else _arguments.count("breaks_left", breaks_left, least=0)

    def _repr_svg_(self) -> str:
        return self._flow.draw(self._budget)

    def __repr__(self) -> str:
        return "<Flow over {} rows by {} columns>".format(*self._cells.shape)

    def __reduce__(self) -> NoReturn:
        raise TypeError("a Flow cannot be pickled: pickle its grid, and call flow again")
