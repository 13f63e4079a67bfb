"""Hardness, larger agents, limits and the questions for many agents, as a NumPy user meets them."""

import pickle
import signal

import numpy as np
import pytest
from scipy import ndimage

from mazebreak import Grid


def world(seed, shape=(70, 80)):
    rng = np.random.default_rng(seed)
    walls, costs = rng.random(shape) < 0.3, rng.uniform(1, 4, shape) if seed % 2 else None
    hardness = rng.integers(1, 4, shape) if seed % 3 == 0 else None
    return Grid(walls=walls, costs=costs, hardness=hardness), rng.integers(min(shape), size=(120, 2))


def test_hardness_counts_only_on_walls():
    grid = Grid(walls=[[0, 1, 1, 0]], hardness=[[np.nan, 3, 1, 300]])
    assert grid.hardness.tolist() == [[0, 3, 1, 0]]
    assert [grid.solve(breaks=None, break_depth=depth).breaks for depth in (1, 2, None)] == [4, 2, 1]
    grid.set_hardness([(0, 0), (0, 2)], [0, 255])
    grid.set((0, 1), "open")
    grid.set([[True, True, False, False]], "wall")
    assert grid.hardness.tolist() == [[1, 1, 255, 0]]


def test_symbols_have_values():
    grid = Grid.read("examples/colony.txt", solid="X", symbol_hardness={"%": 3}, symbol_cost={"~": 4})
    assert (grid.hardness[1, 9], grid.costs[5, 3], grid.get((5, 3))) == (3, 4, "open")


def test_costs_need_no_mask_and_may_be_missing_under_solid_cells():
    costs = np.array([[1, np.nan], [2, 3]])
    grid = Grid(costs=costs, solid=np.isnan(costs))
    assert grid.solve().cost == 5
    grid.set_cost(np.ones((2, 2), bool), costs * 2)
    assert grid.solve().cost == 10
    grid.set_cost([(1, 0), (1, 1)], [0.5, 0.25])
    with pytest.raises(ValueError, match="1,1"):
        grid.set_cost([(1, 0), (1, 1)], [7, -1])
    assert grid.solve().cost == 0.75


@pytest.mark.parametrize(
    ("call", "kind", "words"),
    [
        (lambda _: Grid(walls=[[1]], hardness=[[0]]), ValueError, "1 to 255"),
        (lambda _: Grid(walls=[[1]], hardness=[[300]]), ValueError, "is 300.*1 to 255"),
        (lambda _: Grid(walls=[[1]], hardness=[[257]]), ValueError, "is 257"),
        (lambda _: Grid(walls=[[1]], hardness=[[1.5]]), ValueError, "whole number"),
        (lambda _: Grid(walls=[[1]], hardness=[[1, 1]]), ValueError, "the grid's shape"),
        (lambda _: Grid(costs=[[1]], hardness=[[2]]), TypeError, "mask"),
        (lambda _: Grid(costs=[[np.nan]]), ValueError, "NaN"),
        (lambda _: Grid.read("examples/dungeon.txt", symbol_hardness={"#": 0}), ValueError, "1 to 255"),
        (lambda _: Grid.read("examples/dungeon.txt", symbol_cost={"#": -1}), ValueError, "symbol_cost="),
        (lambda grid: grid.set_hardness((0, 1), 256), ValueError, "1 to 255"),
        (lambda grid: grid.set(np.ones((3, 3), bool), "open"), ValueError, "the grid's shape"),
        (lambda grid: grid.set_cost([(0, 0)], [1, 2]), ValueError, "one for each"),
        (lambda grid: grid.solve(break_depth=0), ValueError, "1 to 255, or None"),
        (lambda grid: grid.solve(break_depth=True), TypeError, "integer"),
        (lambda grid: grid.solve(max_cost=-1), ValueError, "from 0 up"),
        (lambda grid: grid.reach(max_cost=np.nan), ValueError, "from 0 up"),
        (lambda grid: grid.distances([], [], max_cost=-1), ValueError, "from 0 up"),
        (lambda grid: grid.solve(timeout=np.nan), ValueError, "0 or more"),
        (lambda grid: grid.field((0, 0), goal=(0, 2)), ValueError, "leave out"),
        (lambda grid: grid.for_agent(size=3), ValueError, "from 1 to 2"),
        (lambda grid: grid.for_agent(size=0), ValueError, "1 or more"),
        (lambda grid: grid.for_agent(radius=-1), ValueError, "from 0"),
        (lambda grid: grid.for_agent(size=1, radius=0), ValueError, "exactly one"),
        (lambda grid: grid.flow(breaks=1).next((0, 0), 2), ValueError, "0 to 1"),
        (lambda grid: grid.flow().next((0, 0), -1), ValueError, "0 or more"),
        (lambda grid: grid.flow().next([(0, 0)] * 3, [0, 0]), ValueError, "one for each"),
        (lambda grid: grid.flow().next((9, 9)), IndexError, "off the grid"),
        (lambda grid: pickle.dumps(grid.flow()), TypeError, "pickle its grid"),
    ],
)
def test_bad_values_get_a_remedy(call, kind, words):
    with pytest.raises(kind, match=words):
        call(Grid(walls=[[0, 1, 0], [0, 0, 0]]))


@pytest.mark.parametrize("radius", [1, 2.5, 9])
def test_a_round_agent_is_a_dilation(radius):
    rng, reach = np.random.default_rng(1), int(radius)
    walls, costs = rng.random((50, 60)) < 0.002, rng.random((50, 60))
    disc = np.hypot(*np.mgrid[-reach : reach + 1, -reach : reach + 1]) <= radius
    wider = Grid(walls=walls, costs=costs).for_agent(radius=radius)
    expected = ndimage.maximum_filter(costs, footprint=disc, mode="constant", cval=np.inf)
    assert np.array_equal(wider.costs, expected)
    assert np.array_equal(wider.walls, ndimage.binary_dilation(walls, disc) & np.isfinite(expected))
    route = pickle.loads(pickle.dumps(wider)).solve(breaks=None)
    assert route.path[[0, -1]].tolist() == [[reach, reach], [49 - reach, 59 - reach]]


def test_a_radius_on_a_ros_map_is_in_metres():
    room = Grid.read("examples/formats/room.yaml", unknown="open")
    robot, plain = room.for_agent(radius=0.5), Grid(walls=room.walls).for_agent(radius=1)
    assert np.array_equal(robot.costs, plain.costs) and robot.solid.any()
    assert robot.cell_at(0.1, 0.1) == room.cell_at(0.1, 0.1)


@pytest.mark.parametrize("seed", range(12))
def test_shared_searches_agree_with_single_ones_on_any_threads(seed):
    (grid, cells), rules = world(seed), {"breaks": seed % 4, "moves": 4 if seed < 6 else 8}
    for starts, goals in (cells[:1].repeat(120, axis=0), cells), (cells, cells[:2].repeat(60, axis=0)):
        alone = [grid.solve(start, goal, **rules) for start, goal in zip(starts, goals, strict=True)]
        costs, routes = grid.distances(starts, goals, **rules), grid.routes(starts, goals, **rules)
        assert np.allclose(costs, [route.cost if route else np.inf for route in alone], rtol=1e-12)
        assert np.array_equal(costs, grid.distances(starts, goals, threads=1, **rules))
        assert routes == grid.routes(starts, goals, threads=1, **rules)
        for route, own in zip(routes, alone, strict=True):
            assert (route and route.breaks) == (own and own.breaks)
            assert own is None or np.array_equal(route.path[[0, -1]], own.path[[0, -1]])
    wide = [grid.field(start, **rules)[tuple(cells.T)] for start in cells[:3]]
    tall = [grid.field(goal=goal, **rules)[tuple(cells.T)] for goal in cells[:3]]
    assert np.allclose(grid.matrix(cells[:3], cells, **rules), wide, rtol=1e-12)
    assert np.allclose(grid.matrix(cells, cells[:3], **rules).T, tall, rtol=1e-12)
    assert grid.matrix(cells, []).shape == (120, 0)


@pytest.mark.parametrize("seed", range(4))
def test_a_crowd_follows_one_flow_without_overspending(seed):
    grid, agents = world(seed)
    flow, left, paid = grid.flow((5, 5), breaks=3), np.arange(120) % 4, np.zeros(120)
    expected = [flow.costs(budget)[tuple(at)] for at, budget in zip(agents, left, strict=True)]
    hardness, costs = grid.hardness, grid.costs
    grid.set(np.ones(grid.shape, bool), "solid")
    while (moves := ((steps := flow.next(agents, left)) != agents).any(axis=1)).any():
        agents = steps
        left, paid = left - moves * hardness[tuple(agents.T)], paid + moves * costs[tuple(agents.T)]
    assert left.min() >= 0 and "arrow" in flow._repr_svg_()
    assert np.allclose(np.where((agents == 5).all(axis=1), paid, np.inf), expected, rtol=1e-12)


def test_reach_is_the_finite_part_of_a_field():
    grid, cells = world(1)
    field, (reached, costs) = grid.field(cells[:2], breaks=1), grid.reach(cells[:2], breaks=1, max_cost=12)
    assert np.array_equal(reached, np.argwhere(field <= 12)) and np.allclose(costs, field[field <= 12])


def test_a_shortcut_lists_its_run():
    grid = Grid(walls=[[0, 1, 1, 0, 0], [0, 1, 1, 1, 0], [0, 0, 0, 0, 0]])
    found = pickle.loads(pickle.dumps(grid.shortcuts((0, 0), (0, 4), break_depth=2)))
    assert found.broken[0].tolist() == [[0, 1], [0, 2]] and len(found.broken) == len(found.walls)
    assert [run.tolist() for run in grid.shortcuts((0, 0), (0, 3)).broken] == [[[1, 3]]]


def hours_of_work():
    rng = np.random.default_rng(1)
    return Grid(walls=rng.random((1500, 1500)) < 0.45, costs=rng.random((1500, 1500)))


def test_a_time_out_ends_a_search_and_leaves_the_grid_usable():
    grid = hours_of_work()
    for search in grid.tradeoff, grid.flow:
        with pytest.raises(TimeoutError, match="timeout="):
            search(breaks=None, timeout=0.05)
    with pytest.raises(TimeoutError):
        grid.matrix(np.argwhere(grid.walls)[:999], np.argwhere(grid.walls)[-999:], breaks=300, timeout=0.05)
    assert grid.solve((0, 0), (0, 3), breaks=3, timeout=np.inf).steps >= 3


def test_a_signal_ends_a_single_search():
    def interrupt(*_):
        raise KeyboardInterrupt

    grid, before = hours_of_work(), signal.signal(signal.SIGALRM, interrupt)
    try:
        signal.setitimer(signal.ITIMER_REAL, 0.1)
        with pytest.raises(KeyboardInterrupt):
            grid.flow(breaks=None, timeout=20)
    finally:
        signal.signal(signal.SIGALRM, before)
    assert grid.solve((0, 0), (0, 0)).steps == 0
