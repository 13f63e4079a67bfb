"""Whatever array a caller has is read rightly, or refused with the remedy."""

import re

import numpy as np
import pytest

from mazebreak import Grid

WALLS = np.random.default_rng(1).random((19, 37)) < 0.4
GRID = Grid(walls=[[0, 1, 0], [0, 0, 0]])


def unaligned(array):
    return np.frombuffer(b"\0" + array.tobytes(), array.dtype, offset=1).reshape(array.shape)


LAYOUTS = {
    "c": np.ascontiguousarray,
    "fortran": np.asfortranarray,
    "strided": lambda array: array.repeat(2, axis=0).repeat(3, axis=1)[::2, ::3],
    "reversed": lambda array: array[::-1, ::-1].copy()[::-1, ::-1],
    "swapped": lambda array: array.astype(array.dtype.newbyteorder()),
    "unaligned": unaligned,
    "lists": np.ndarray.tolist,
    "objects": lambda array: array.astype(object),
    "masked": np.ma.array,
}


@pytest.mark.parametrize("layout", LAYOUTS.values(), ids=LAYOUTS)
@pytest.mark.parametrize("dtype", "?bBhHiIqQefdgFD")
def test_any_type_order_and_stride(dtype, layout):
    assert np.array_equal(Grid(walls=layout(WALLS.astype(dtype))).walls, WALLS)
    assert np.array_equal(Grid(passable=layout((~WALLS).astype(dtype))).walls, WALLS)
    assert np.array_equal(Grid(walls=WALLS, solid=layout(WALLS.astype(dtype))).solid, WALLS)
    if dtype != "?":
        assert np.array_equal(Grid(walls=WALLS, costs=layout((WALLS + 2).astype(dtype))).costs, WALLS + 2)
    if dtype in "bBhHiIqQ":
        starts = layout(np.array([[0, 0], [1, 0], [1, 2]], dtype))
        assert GRID.distances(starts, (0, 2)).tolist() == [4, 3, 1]


def test_true_may_be_any_byte_as_in_pillow():
    mask = np.array([[255, 0, 2]], np.uint8).view(bool)
    assert Grid(walls=mask).walls.tolist() == [[True, False, True]]
    assert Grid(passable=mask).walls.tolist() == [[False, True, False]]


def test_arrays_are_copied():
    walls = np.zeros((1, 3), bool)
    grid = Grid(walls=walls)
    walls[0, 1] = True
    assert grid.solve().steps == 2


def test_ends_and_budgets_in_other_forms():
    assert GRID.solve({(0, 0), (1, 1)}, zip([0], [2], strict=True)).steps == 2
    assert GRID.solve((0, 0), (0, 2), breaks=10**30) == GRID.solve((0, 0), (0, 2), breaks=None)
    assert GRID.distances((0, 0), [(0, 0), (0, 2)], threads=10**30).tolist() == [0, 4]
    assert GRID.distances([np.array([0, 0]), np.array([1, 2])], (0, 2)).tolist() == [4, 1]
    assert GRID.distances([], []).shape == (0,)
    assert GRID.solve((0, 0), (0, 0)).broken.shape == (0, 2)
    assert Grid(walls=[[0, 1, 1, 0]]).solve(minimize="breaks").breaks == 2
    assert Grid(walls=[[0, 1, 1, 0]]).solve(minimize="breaks", breaks=0) is None


def test_solid_cells_need_no_mask_of_walls():
    grid = Grid(solid=[[0, 1, 0], [0, 0, 0]], costs=[[1, 1, 1], [2, 2, 2]])
    assert not grid.walls.any()
    assert grid.solve((0, 0), (0, 2), breaks=1).cost == 7


REFUSALS = [
    (lambda: Grid(WALLS), TypeError, "Grid(walls=mask) if true is a wall, or Grid(passable=mask)"),
    (lambda: Grid(), TypeError, "exactly one mask"),
    (lambda: Grid(walls=WALLS, passable=WALLS), TypeError, "exactly one mask"),
    (lambda: Grid(walls=[[0, 255]]), ValueError, "walls[0, 1] is 255, but a mask holds only 0 and 1: pass"),
    (lambda: Grid(passable=[[1, np.nan]]), ValueError, "passable[0, 1] is nan"),
    (lambda: Grid(walls=[[0, 0]], solid=[[0, -1]]), ValueError, "solid[0, 1] is -1"),
    (lambda: Grid(walls=[[0, 1], [0]]), ValueError, "same length"),
    (lambda: Grid(walls=[0, 1]), ValueError, "two-dimensional"),
    (lambda: Grid(walls=[[]]), ValueError, "shape (1, 0)"),
    (lambda: Grid(walls=np.broadcast_to(0, (2**20, 2**20))), ValueError, "at most 4294967296"),
    (lambda: Grid(walls=np.ma.masked_equal([[0, 1]], 1)), ValueError, ".filled"),
    (lambda: Grid(walls="maze.txt"), TypeError, "Grid.read"),
    (lambda: Grid.read("examples/dungeon.txt", costs="costs.csv"), TypeError, "numpy.loadtxt"),
    (lambda: Grid(walls=[[0, None]]), TypeError, "numbers"),
    (lambda: Grid(walls=[[0, 0]], costs=[[1], [1]]), ValueError, "the grid's shape"),
    (lambda: Grid(walls=[[0, 0]], costs=[[1, -1]]), ValueError, "cell 0,1 is -1"),
    (lambda: Grid(walls=[[0, 0]], costs=[[1, np.nan]]), ValueError, "NaN"),
    (lambda: Grid(walls=[[0, 0]], costs=[[1, 1j]]), ValueError, "imaginary"),
    (lambda: Grid(walls=[[0, 0]], costs=[[True, False]]), TypeError, "boolean"),
    (lambda: GRID.solve((2, 0)), IndexError, "(2, 0) is off the grid: use a row from 0 to 1"),
    (lambda: GRID.solve((0, -1)), IndexError, "(0, -1) is off the grid"),
    (lambda: GRID.solve((0, 10**30)), IndexError, "off the grid"),
    (lambda: GRID.solve((0, 2**63)), IndexError, "off the grid"),
    (lambda: GRID.solve(np.array([0, 2**64 - 1], np.uint64)), IndexError, "off the grid"),
    (lambda: GRID.solve((0.5, 0)), TypeError, "of start must be an integer, not float"),
    (lambda: GRID.solve("0,0"), TypeError, "not str"),
    (lambda: GRID.solve((0, 0, 0)), ValueError, "(n, 2)"),
    (lambda: GRID.solve([]), ValueError, "at least one start"),
    (lambda: GRID.solve(breaks=-1), ValueError, "None for no limit"),
    (lambda: GRID.solve(breaks=1.5), TypeError, "breaks must be an integer"),
    (lambda: GRID.solve(breaks=np.inf), TypeError, "None for no limit"),
    (lambda: GRID.solve(breaks="any"), TypeError, "None for no limit"),
    (lambda: GRID.solve(np.where([[0, 1, 0], [1, 0, 0]])), ValueError, "use np.argwhere"),
    (lambda: GRID.set(np.where([[0, 1, 0]]), "open"), ValueError, "use np.argwhere"),
    (lambda: Grid.read("maze.csv", walls=0), TypeError, 'walls="0"'),
    (lambda: Grid.read("maze.csv", open=[-1, 0]), TypeError, 'open="-1,0"'),
    (lambda: GRID.solve(moves=6), ValueError, "use 4 or 8"),
    (lambda: GRID.solve(corners="round"), ValueError, '"avoid", "cut", "squeeze"'),
    (lambda: GRID.solve(corners=None), TypeError, "corners must be a str"),
    (lambda: GRID.solve(minimize="steps"), ValueError, '"cost", "breaks"'),
    (lambda: GRID.field(diagonal_cost=3), ValueError, "from 1 to 2"),
    (lambda: GRID.tradeoff(break_cost="1"), TypeError, "break_cost must be a number"),
    (lambda: GRID.shortcuts(break_cost=10**400), ValueError, "too large"),
    (lambda: GRID.distances([(0, 0)] * 2, [(0, 0)] * 3), ValueError, "2 starts and 3 goals"),
    (lambda: GRID.distances([(0, 0)] * 999, (0, 0), break_cost=-1), ValueError, "break cost"),
    (lambda: GRID.distances([(0, 0), (0, 9)], (0, 0)), IndexError, "(0, 9)"),
    (lambda: GRID.distances((0, 0), (0, 0), threads=0), ValueError, "threads is 0"),
    (lambda: GRID.set((0, 0), "door"), ValueError, '"open", "wall", "solid"'),
    (lambda: GRID.set_cost((0, 0), -1), ValueError, "cell 0,0"),
    (lambda: GRID.get([(0, 0), (0, 1)]), ValueError, "pass one"),
    (lambda: GRID.cell_at(0, 0), ValueError, "ROS map"),
]


@pytest.mark.parametrize(("call", "error", "words"), REFUSALS)
def test_refusals(call, error, words):
    with pytest.raises(error, match=re.escape(words)):
        call()
