"""The format of pickles: a dict of built-in values with a version, so that it outlives NumPy's and ours.

Version 2 adds a grid's hardness, and routes with fewer breaks than walls. It is written only for those, so
that older releases read the rest.
"""

import operator
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._arguments import Positions, Shape, check_size, read_only
from ._native import Cells

VERSIONS = (1, 2)
State = dict[str, Any]
ENDS = ("starts", "goals", "default_starts", "default_goals")


@contextmanager
def loading(kind: str, state: State) -> Iterator[Shape]:
    """Checks the version and gives the grid's shape. Whatever else is amiss becomes a ValueError."""
    version = state.get("version") if isinstance(state, dict) else None
    if not isinstance(version, int) or version not in VERSIONS:
        raise ValueError(
            f"this {kind} was pickled in format {version}, and this mazebreak reads up to format"
            f" {VERSIONS[-1]}: upgrade mazebreak"
        )
    try:
        rows, cols = map(operator.index, state["shape"])
        check_size("it", rows, cols)
        yield rows, cols
    except (ArithmeticError, AttributeError, BufferError, LookupError, TypeError, ValueError) as error:
        raise ValueError(f"this pickle of a {kind} is damaged ({error}): save it again") from error


def save_grid(cells: Cells) -> State:
    solid, costs = cells.mask("solid"), cells.finite_costs()
    ends, assumes_one_is_wall, frame = cells.notes()
    state = {
        "version": 1,
        "shape": cells.shape,
        "walls": pack_mask(cells.mask("wall")),
        "solid": pack_mask(solid) if solid.any() else None,
        "costs": None if costs is None else costs.astype("<f8", copy=False).tobytes(),
        "frame": frame,
        "assumes_one_is_wall": assumes_one_is_wall,
    } | dict(zip(ENDS, map(pack_positions, ends), strict=True))
    if cells.has_hardness() and (hardness := cells.hardness()).max() > 1:
        return state | {"version": 2, "hardness": hardness[hardness > 0].tobytes()}
    return state


def load_grid(state: State) -> Cells:
    with loading("Grid", state) as shape:
        walls, solid, costs, frame = (state[name] for name in ("walls", "solid", "costs", "frame"))
        ends = [unpack_positions(state[name], shape) for name in ENDS]
        notes = ends, bool(state["assumes_one_is_wall"]), frame
        cells = Cells(
            unpack_mask(walls, shape), False, None if solid is None else unpack_mask(solid, shape), notes
        )
        if costs is not None:
            cells.set_costs(np.frombuffer(costs, "<f8").reshape(shape).astype(np.float64))
        if state["version"] == 2:
            is_wall, hardness = cells.mask("wall"), np.zeros(shape, np.uint8)
            if len(state["hardness"]) != np.count_nonzero(is_wall):
                raise ValueError("its walls and their hardness differ in number")
            hardness[is_wall] = np.frombuffer(state["hardness"], np.uint8)
            cells.set_hardnesses(hardness)
        return cells


def pack_mask(mask: NDArray[np.bool_]) -> bytes:
    return np.packbits(mask).tobytes()


def unpack_mask(data: bytes, shape: Shape) -> NDArray[np.uint8]:
    cells = shape[0] * shape[1]
    if len(data) != (cells + 7) // 8:
        raise ValueError(f"{len(data)} bytes for {cells} cells")
    return np.unpackbits(np.frombuffer(data, np.uint8), count=cells).reshape(shape)


def pack_positions(positions: Positions) -> bytes:
    return positions.astype("<u4").tobytes()


def unpack_positions(data: bytes, shape: Shape) -> Positions:
    positions = np.frombuffer(data, "<u4").reshape(-1, 2).astype(np.int64)
    if (positions >= shape).any():
        raise ValueError("a position is off the grid")
    return read_only(positions)
