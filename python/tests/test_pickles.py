"""The files in pickles/ were written by the format in their names. Every release must open them: never write
them again.
"""

import copy
import pickle
from pathlib import Path

import numpy as np
import pytest

from mazebreak import Grid, Route


def fixture(name, version=1):
    return pickle.loads((Path(__file__).parent / "pickles" / f"{name}-{version}.pickle").read_bytes())


def test_a_grid_of_format_1():
    grid = fixture("grid")
    assert grid.walls.tolist() == [[False, True, False], [False, False, False]]
    assert grid.costs.tolist() == [[1, 1, 1], [2.5, np.inf, 1]]
    assert (grid.starts.tolist(), grid.goals.tolist()) == ([[0, 0]], [[0, 2]])
    assert grid.solve(breaks=1) == fixture("route")


def test_a_ros_map_of_format_1():
    grid = fixture("ros")
    assert grid.to_world((grid.shape[0] - 1, 0)).tolist() == [-0.75, -0.75]


def test_answers_of_format_1():
    route, shortcuts = fixture("route"), fixture("shortcuts")
    assert (route.path.tolist(), route.broken.tolist()) == ([[0, 0], [0, 1], [0, 2]], [[0, 1]])
    assert (route.steps, route.cost, route.breaks) == (2, 2.0, 1)
    assert (shortcuts.base, shortcuts.walls.tolist(), shortcuts.costs.tolist()) == (None, [[0, 1]], [2.0])
    assert [run.tolist() for run in shortcuts.broken] == [[[0, 1]]]


def test_format_2():
    grid, route, shortcuts = fixture("grid", 2), fixture("route", 2), fixture("shortcuts", 2)
    assert grid.hardness.tolist() == [[0, 3, 1, 0], [255, 0, 0, 2]] and grid.solid[1].tolist() == [0, 1, 1, 0]
    assert (route.breaks, route.broken.tolist()) == (1, [[0, 1], [0, 2]])
    assert grid.solve((0, 0), (0, 3), breaks=1, break_depth=4) == route
    assert [run.tolist() for run in shortcuts.broken] == [[[0, 1], [0, 2]]]


def test_format_2_is_written_only_where_it_is_needed():
    grid = fixture("grid", 2)
    costly = grid.solve((0, 0), (0, 3), breaks=4)
    assert [saved.__getstate__()["version"] for saved in (grid, fixture("route", 2), costly)] == [2, 2, 1]
    grid.set_hardness(grid.walls, 1)
    assert grid.__getstate__()["version"] == 1


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
def test_round_trip(protocol):
    rng = np.random.default_rng(protocol)
    walls, solid, costs = rng.random((3, 21, 35))
    grid = Grid(walls=walls < 0.3, solid=solid < 0.1, costs=costs)
    grid.set([(0, 0), (20, 34)], "open")
    route = grid.solve(breaks=None, moves=8)
    twin, twin_route = pickle.loads(pickle.dumps((grid, route), protocol))
    assert np.array_equal(twin.walls, grid.walls) and np.array_equal(twin.costs, grid.costs)
    assert twin_route == route == twin.solve(breaks=None, moves=8) and hash(twin_route) == hash(route)
    twin.set(np.argwhere(twin.solid), "open")
    assert np.array_equal(twin.costs, costs)


def test_sizes():
    grid = Grid(walls=np.zeros((1000, 1000), bool))
    assert len(pickle.dumps(grid)) < 126_000
    assert len(pickle.dumps(grid.solve((0, 0), (0, 5)))) < 300


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy])
def test_copies_are_independent(duplicate):
    grid = Grid(walls=[[0, 1]])
    duplicate(grid).set((0, 1), "open")
    assert grid.get((0, 1)) == "wall"


@pytest.mark.parametrize(
    ("kind", "change", "words"),
    [
        (Grid, {"version": 3}, "format 3.*upgrade"),
        (Grid, {"version": 2}, "damaged"),
        (Grid, {"version": 2, "hardness": b"\0"}, "damaged"),
        (Grid, {"version": 2, "hardness": b"\2\2"}, "damaged"),
        (Grid, {"shape": (65000, 65000)}, "damaged"),
        (Grid, {"shape": (-2, -3)}, "damaged"),
        (Grid, {"shape": (2.0, 3.0)}, "damaged"),
        (Grid, {"walls": b""}, "damaged"),
        (Grid, {"costs": np.full(6, -1.0).tobytes()}, "damaged"),
        (Grid, {"starts": b"\xff" * 8}, "damaged"),
        (Grid, {"frame": (0.0, 0.0, 0.0)}, "damaged"),
        (Route, {"version": 3}, "format 3.*upgrade"),
        (Route, {"version": 2, "breaks": 0}, "damaged"),
        (Route, {"path": b""}, "damaged"),
        (Route, {"path": bytes(16)}, "damaged"),
        (Route, {"broken": b"\1\0\0\0" * 2}, "damaged"),
        (Route, {"cost": float("nan")}, "damaged"),
        (Route, {"breaks": None}, "damaged"),
    ],
)
def test_bad_pickles(kind, change, words):
    state = fixture(kind.__name__.lower()).__getstate__() | change
    with pytest.raises(ValueError, match=words):
        kind.__new__(kind).__setstate__(state)


def test_any_damage_raises_only_value_error():
    grid = Grid(walls=[[0, 1, 0]], solid=[[0, 0, 0]], costs=[[1, 2, 3]], hardness=[[0, 2, 0]])
    huge = 10**400
    junk = [
        None,
        -1,
        huge,
        1.5,
        np.nan,
        "",
        b"\xff" * 8,
        [],
        {},
        (huge, 1),
        (1.0, 3.0),
        (huge,) * 3,
        np.ones((2, 2)),
    ]
    refused = 0
    for whole in [grid, grid.solve(breaks=2)]:
        state = whole.__getstate__()
        for damaged in [state | {key: value} for key in state for value in junk] + junk:
            try:
                type(whole).__new__(type(whole)).__setstate__(damaged)
            except ValueError:
                refused += 1
    assert refused > 10 * len(junk)
