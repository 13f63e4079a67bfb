"""Exact shortest routes through a grid when up to K walls may be broken.

>>> import mazebreak
>>> grid = mazebreak.Grid(walls=[[0, 1, 0],
...                              [0, 1, 0],
...                              [0, 0, 0]])
>>> grid.solve((0, 0), (0, 2))
Route(steps=6, cost=6.0, breaks=0)
>>> grid.solve((0, 0), (0, 2), breaks=1).broken.tolist()
[[0, 1]]
"""

import typing as _typing

from ._native import VERSION as _VERSION

__all__ = ["Chokepoints", "Flow", "Grid", "NoRoute", "Route", "Shortcuts"]
__version__: str = _VERSION

if _typing.TYPE_CHECKING:
    from ._answers import Chokepoints, NoRoute, Route, Shortcuts
    from ._flow import Flow
    from ._grid import Grid
else:
    # The classes load on first use, so that the `mazebreak` command does not wait for NumPy.
    def __getattr__(name: str) -> type:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from . import _answers, _grid

        globals()[name] = getattr(_grid, name, None) or getattr(_answers, name)
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
