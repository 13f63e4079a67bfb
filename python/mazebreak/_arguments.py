"""Checks what callers pass, and converts it to what the native module takes."""

import math
import sys
from collections.abc import Callable, Iterator, Mapping, Set
from numbers import Integral, Number, Real
from typing import Any, Literal, TypeGuard, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._native import MAX_CELLS, MAX_SIDE, Cells

Positions = NDArray[np.int64]
Shape = tuple[int, int]
# As a union, since stubtest expects an alias of several literals to be one at run time.
Corners = Literal["avoid"] | Literal["cut"] | Literal["squeeze"]
Rules = tuple[int | None, bool, str, float, float, int | None, float | None, float | None, str]
Ends = Positions | tuple[int, int] | None
Question = tuple[Cells, Ends, Ends, Rules]
Scalar = TypeVar("Scalar", bound=np.generic)

SQRT_2 = math.sqrt(2)

# On a small grid, checks take longer than the search. So the usual types are tried first, and exactly.
_USUAL_INTEGERS = frozenset({int, np.int32, np.int64})
_USUAL_PAIRS = (tuple, list)
_USUAL_RULES = (int, int, str, float, float, str)
_USUAL_MASKS = (np.dtype(np.bool_),)
_USUAL_COSTS = (np.dtype(np.float64), np.dtype(np.float32))
_ARRAY, _BYTE = np.ndarray, np.dtype(np.uint8)


def mask(name: str, value: ArrayLike, shape: Shape | None = None) -> NDArray[np.uint8]:
    if shape is None and _is_ready(value, _USUAL_MASKS) and 0 < value.size <= MAX_SIDE:
        return value.view(_BYTE)
    array = _table(name, value, shape)
    if array.dtype != np.bool_:
        ones = array == 1
        if np.count_nonzero(ones) + np.count_nonzero(array == 0) != array.size:
            row, col = np.unravel_index(np.argmax(~ones & (array != 0)), array.shape)
            raise ValueError(
                f"{name}[{row}, {col}] is {array[row, col]}, but a mask holds only 0 and 1: pass a comparison"
                f" such as {name}=array > 0, and any weights as costs="
            )
        array = ones
    return np.ascontiguousarray(array).view(_BYTE)


def costs(value: ArrayLike, shape: Shape | None) -> NDArray[np.float32 | np.float64]:
    """Floats as narrow as hold every value: the native module widens them as it copies."""
    if _is_ready(value, _USUAL_COSTS) and value.shape == shape:
        return value
    array = _table("costs", value, shape)
    if array.dtype.kind == "b":
        raise TypeError("costs is a boolean array: pass a mask as walls=, passable= or solid=")
    if array.dtype.kind == "c" and array.imag.any():
        raise ValueError("costs has imaginary parts: pass real numbers")
    dtype = np.float32 if array.dtype.char in "bBhHef" else np.float64
    floats: NDArray[Any] = np.ascontiguousarray(array.real, dtype)
    return floats if floats.flags.aligned else floats.copy()


def hardness(value: ArrayLike, cells: Cells) -> NDArray[np.uint8]:
    array = _table("hardness", value, cells.shape)
    if array.dtype.kind in "bc":
        raise TypeError(f"hardness holds {array.dtype} values: pass whole numbers, and a mask as walls=")
    with np.errstate(invalid="ignore"):
        narrow = np.ascontiguousarray(array, np.uint8)
    # Only then need the walls be looked up: elsewhere any value will do.
    if (is_bad := narrow != array).any() and (is_bad := is_bad & cells.mask("wall")).any():
        row, col = np.unravel_index(np.argmax(is_bad), array.shape)
        raise ValueError(
            f"hardness[{row}, {col}] is {array[row, col]}, on a wall: use a whole number from 1 to 255"
        )
    return narrow


def selection(cells: ArrayLike, shape: Shape) -> Positions:
    """As `positions`, or those of a boolean mask."""
    first_row = cells[0] if isinstance(cells, list) and cells else None
    is_listed_mask = isinstance(first_row, list) and first_row and isinstance(first_row[0], bool)
    if is_listed_mask or (getattr(cells, "dtype", None) == np.bool_ and np.ndim(cells) == 2):
        return np.ascontiguousarray(np.argwhere(mask("cells", cells, shape)), np.int64)
    return positions("cells", cells)


def for_each(name: str, value: Any, cells: Positions, shape: Shape) -> NDArray[np.float64]:
    """One number for all the cells, one for each, or an array of the grid's shape to take theirs from."""
    array = _array(name, value)
    if array.ndim == 0:
        return np.array([number(name, value.item() if type(value) is _ARRAY else value)])
    if array.dtype.kind not in "iuf":
        raise TypeError(f"{name} must hold numbers, not {array.dtype} values")
    if array.shape == shape:
        # The native module refuses a position off the grid.
        array = array[tuple(np.clip(cells, 0, np.subtract(shape, 1)).T)]
    if array.shape != (len(cells),):
        raise ValueError(
            f"{name} has shape {array.shape}: pass one number, one for each of the {len(cells)} cells, or an"
            f" array of the grid's shape, {shape}"
        )
    return array.astype(np.float64)


def budgets(value: ArrayLike, agents: int) -> NDArray[np.uint64]:
    array = _array("breaks_left", value)
    if array.dtype.kind not in "iu" and array.size:
        raise TypeError(f"breaks_left must hold integers, not {array.dtype} values")
    if array.shape not in ((), (agents,)):
        raise ValueError(
            f"breaks_left has shape {array.shape}: pass one number, or one for each of {agents} cells"
        )
    if array.size and array.min() < 0:
        raise ValueError(f"breaks_left is {array.min()}: use 0 or more")
    return array.astype(np.uint64).reshape(-1)


def paired(starts: ArrayLike, goals: ArrayLike) -> tuple[Positions, Positions]:
    """As many of each. A single one goes with every other."""
    starts, goals = positions("starts", starts), positions("goals", goals)
    if len(starts) == 1:
        return starts.repeat(len(goals), axis=0), goals
    if len(goals) == 1:
        return starts, goals.repeat(len(starts), axis=0)
    if len(starts) != len(goals):
        raise ValueError(f"there are {len(starts)} starts and {len(goals)} goals: give as many of each")
    return starts, goals


def ends(name: str, value: Any) -> Ends:
    """As `positions`, but one position need not become an array, and None stays None."""
    if type(value) in _USUAL_PAIRS and len(value) == 2:
        row, col = value
        is_whole = type(row) in _USUAL_INTEGERS and type(col) in _USUAL_INTEGERS
        if is_whole and 0 <= row < MAX_SIDE and 0 <= col < MAX_SIDE:
            return row, col
    elif type(value) is _ARRAY and value.shape == (2,) and value.dtype.kind == "i":
        return ends(name, value.tolist())
    return None if value is None else positions(name, value)


def positions(name: str, value: ArrayLike) -> Positions:
    """One (row, col) or many, as a new (n, 2) array. The native module checks that they are on the grid."""
    if isinstance(value, tuple) and len(value) == 2 and all(getattr(part, "ndim", 0) == 1 for part in value):
        raise ValueError(
            f"{name} is a tuple of two arrays, which may be rows and columns as np.where gives, or two"
            " positions: use np.argwhere for the first, or a list for the second"
        )
    given: Any = list(value) if isinstance(value, Set | Iterator) else value
    array = _array(name, given)
    if array.dtype.kind == "f" and isinstance(given, list | tuple):
        # NumPy makes floats of a mix of signed and unsigned integers.
        array = np.array(given, object)
    if array.shape in ((0,), (0, 2)):
        return np.empty((0, 2), np.int64)
    if array.ndim == 0:
        raise TypeError(f"{name} must be a (row, col) pair, not {type(value).__name__}")
    if array.dtype.kind not in "iu":
        for item in array.flat:
            _integer(f"each row and column of {name}", item)
    if array.ndim > 2 or array.shape[-1] != 2:
        raise ValueError(
            f"{name} has shape {array.shape}: pass one (row, col), or an (n, 2) array as np.argwhere gives"
        )
    if array.dtype.kind != "i" and (farthest := max(int(array.max()), -int(array.min()))) > sys.maxsize:
        raise IndexError(f"{name} lies {farthest} cells away, which is off the grid")
    return array.reshape(-1, 2).astype(np.int64, order="C")


def rules(
    breaks: Any,
    moves: int,
    corners: str,
    diagonal_cost: float,
    break_cost: float,
    depth: int | None,
    max_cost: float | None,
    timeout: float | None,
    minimize: str = "cost",
) -> Rules:
    types = type(breaks), type(moves), type(corners), type(diagonal_cost), type(break_cost), type(minimize)
    is_usual = types == _USUAL_RULES and 0 <= breaks <= MAX_SIDE and moves in (4, 8)
    if is_usual and type(depth) is int and depth == 1 and max_cost is None and timeout is None:
        return breaks, moves == 8, corners, diagonal_cost, break_cost, 1, None, None, minimize
    budget = None if breaks is None else count("breaks", breaks, least=0)
    if _integer("moves", moves) not in (4, 8):
        raise ValueError(f"moves is {moves}: use 4 or 8")
    prices = number("diagonal_cost", diagonal_cost), number("break_cost", break_cost)
    depth = None if depth is None else byte("break_depth", depth, ", or None for any run of walls")
    max_cost = None if max_cost is None else number("max_cost", max_cost)
    timeout = None if timeout is None else number("timeout", timeout)
    movement = bool(moves == 8), text("corners", corners)
    return budget, *movement, *prices, depth, max_cost, timeout, text("minimize", minimize)


def threads(value: int | None) -> int | None:
    return None if value is None else count("threads", value, least=1)


def size(value: int) -> int:
    if _integer("size", value) < 1:
        raise ValueError(f"size is {value}: use 1 or more")
    return min(int(value), sys.maxsize)


def byte(name: str, value: object, other_remedy: str = "") -> int:
    whole = _integer(name, value, f": use 1 to 255{other_remedy}")
    if not 1 <= whole <= 255:
        raise ValueError(f"{name} is {whole}: use 1 to 255{other_remedy}")
    return whole


def grey(name: str, value: object) -> int:
    whole = _integer(name, value, ": use 0 to 255")
    if not 0 <= whole <= 255:
        raise ValueError(f"{name} is {whole}: use 0 to 255")
    return whole


def lines(value: object) -> tuple[int, int]:
    remedy = ": give the first line and the last, from 1, as in lines=(2, 6)"
    pair = (
        [int(part) if part.isdecimal() else part for part in value.split(":")]
        if isinstance(value, str)
        else value
    )
    if not isinstance(pair, tuple | list) or len(pair) != 2:
        raise TypeError(f"lines is {value!r}{remedy}")
    first, last = (_integer("lines", line, remedy) for line in pair)
    if not 1 <= first <= last <= sys.maxsize:
        raise ValueError(f"lines is {value!r}{remedy}")
    return first, last


def count(name: str, value: object, least: int) -> int:
    whole = _integer(name, value, ": use a whole number, or None for no limit")
    if whole < least:
        raise ValueError(f"{name} is {whole}: use {least} or more, or None for no limit")
    return min(whole, sys.maxsize)


def number(name: str, value: float) -> float:
    if not isinstance(value, (float, int, Real)):
        raise TypeError(f"{name} must be a number, not {type(value).__name__}")
    try:
        return float(value)
    except OverflowError:
        raise ValueError(f"{name} is too large for a float: use a smaller number") from None


def text(name: str, value: object) -> str:
    if not isinstance(value, str):
        raise TypeError(f"{name} must be a str, not {type(value).__name__}")
    return value


def symbols(name: str, value: object) -> str | None:
    if value is None or isinstance(value, str):
        return value
    raise TypeError(
        f'{name} must be a str, not {type(value).__name__}: write the file\'s symbols as in {name}="0",'
        f' {name}="-1,0" or {name}="#~"'
    )


def by_symbol(
    name: str, values: Mapping[Any, Any] | None, check: Callable[[str, Any], float]
) -> list[tuple[str, float]]:
    """A symbol may be a number, as in a grid of numbers."""
    if not isinstance(values, Mapping | None):
        raise TypeError(
            f'{name} must be a dict, not {type(values).__name__}: write it as in {name}={{"%": 3}}'
        )
    return [(str(symbol), check(f"{name}[{symbol!r}]", value)) for symbol, value in (values or {}).items()]


def check_size(name: str, rows: int, cols: int) -> None:
    if not (0 < rows <= MAX_SIDE and 0 < cols <= MAX_SIDE and rows * cols <= MAX_CELLS):
        raise ValueError(
            f"{name} has shape {(rows, cols)}: use 1 to {MAX_SIDE} cells a side, at most {MAX_CELLS} in all"
        )


def read_only(array: NDArray[Scalar]) -> NDArray[Scalar]:
    array.setflags(False)  # type: ignore[call-arg]  # The keyword, `write`, is slower.
    return array


def _is_ready(value: object, dtypes: tuple[np.dtype[Any], ...]) -> TypeGuard[NDArray[Any]]:
    """Whether the native module can read it as it is."""
    return type(value) is _ARRAY and value.dtype in dtypes and value.ndim == 2 and value.flags.carray


def _integer(name: str, value: object, remedy: str = "") -> int:
    if isinstance(value, bool) or not isinstance(value, (int, Integral)):
        raise TypeError(f"{name} must be an integer, not {type(value).__name__}{remedy}")
    return int(value)


def _array(name: str, value: Any) -> NDArray[Any]:
    if hasattr(value, "fill_value") and np.ma.is_masked(value):
        raise ValueError(f"{name} has masked entries: say what they are with .filled(value)")
    try:
        return np.asarray(value)
    except ValueError as error:
        raise ValueError(f"{name} is not a regular array: give every row the same length") from error


def _table(name: str, value: ArrayLike, shape: Shape | None) -> NDArray[Any]:
    array = _array(name, value)
    if array.dtype.kind == "O" and all(isinstance(item, Number | np.bool_) for item in array.flat):
        array = np.real_if_close(array.astype(complex))
    if array.dtype.kind not in "biufc":
        found = type(value).__name__ if array.ndim == 0 else f"{array.dtype} values"
        reader = "Grid.read" if name in ("walls", "passable") else "numpy.load or numpy.loadtxt"
        raise TypeError(f"{name} must be an array of numbers, not {found}: for a file, use {reader}")
    if array.ndim != 2:
        raise ValueError(f"{name} has shape {array.shape}: pass a two-dimensional array of rows and columns")
    if shape is not None and array.shape != shape:
        raise ValueError(f"{name} has shape {array.shape}: give it the grid's shape, {shape}")
    check_size(name, *array.shape)
    return array
