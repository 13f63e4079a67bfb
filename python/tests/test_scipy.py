"""Every search against SciPy's Dijkstra on an explicit graph with a layer for each number of breaks."""

import itertools
import math

import numpy as np
import pytest
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from mazebreak import Grid


class Case:
    def __init__(self, seed):
        rng = self.rng = np.random.default_rng(seed)
        self.shape = shape = tuple(rng.integers(1, 21, 2))
        self.solid = rng.random(shape) < rng.choice([0, 0.1])
        self.walls = (rng.random(shape) < rng.choice([0.2, 0.45])) & ~self.solid
        is_plain = seed % 3 == 0
        self.costs = np.ones(shape) if is_plain or seed % 2 else rng.choice([0.5, 1, 2.25, 7], shape)
        self.options = {
            "moves": 4 if is_plain else rng.choice([4, 8]),
            "corners": rng.choice(["avoid", "cut", "squeeze"]),
            "diagonal_cost": rng.choice([1, math.sqrt(2), 2]),
            "break_cost": 0 if is_plain else rng.choice([0, 1.5]),
        }
        self.breaks = rng.integers(4)
        self.starts, self.goals = self.cells(rng.integers(1, 3)), self.cells(rng.integers(1, 3))
        self.grid = Grid(walls=self.walls, solid=self.solid, costs=self.costs)
        self.moves = dict(self.legal_moves())

    def cells(self, count):
        return self.rng.integers(self.shape, size=(count, 2))

    def legal_moves(self):
        is_open = ~self.walls & ~self.solid
        sides_needed = {"avoid": 2, "cut": 1, "squeeze": 0}[self.options["corners"]]
        for at, step in itertools.product(np.ndindex(self.shape), itertools.product((-1, 0, 1), repeat=2)):
            to, length = (at[0] + step[0], at[1] + step[1]), 1
            if to == at or not (0 <= to[0] < self.shape[0] and 0 <= to[1] < self.shape[1]):
                continue
            if all(step):
                sides = int(is_open[at[0], to[1]]) + int(is_open[to[0], at[1]])
                if self.options["moves"] == 4 or sides < sides_needed:
                    continue
                length = self.options["diagonal_cost"]
            if not self.solid[at] and not self.solid[to]:
                yield (at, to), length * self.costs[to] + self.walls[to] * self.options["break_cost"]

    def layers(self, starts, breaks):
        """The least cost of reaching each cell with exactly 0, 1, ... `breaks` breaks."""
        node = np.arange((breaks + 1) * self.walls.size, dtype=np.int32).reshape(-1, *self.shape)
        edges = [
            (price, node[used][at], node[used + self.walls[to]][to])
            for (at, to), price in self.moves.items()
            for used in range(breaks + 1 - self.walls[to])
        ]
        sources = [node[0, row, col] for row, col in starts if not self.solid[row, col]]
        if not sources:
            return np.full(node.shape, np.inf)
        prices, *ends = np.reshape(edges, (-1, 3)).T
        graph = csr_array((prices, np.array(ends, np.int32)), shape=(node.size, node.size))
        return dijkstra(graph, indices=sources, min_only=True).reshape(node.shape)

    def curve(self):
        """The breaks and cost of each budget that improves on the smaller ones."""
        costs = self.layers(self.starts, self.breaks)[:, self.goals[:, 0], self.goals[:, 1]].min(axis=1)
        return [
            (used, pytest.approx(cost))
            for used, cost in enumerate(costs)
            if cost < costs[:used].min(initial=np.inf) * (1 - 1e-12)
        ]

    def replay(self, route):
        cells = [tuple(cell) for cell in route.path.tolist()]
        assert [*cells[0]] in self.starts.tolist() and [*cells[-1]] in self.goals.tolist()
        assert route.broken.tolist() == [[*cell] for cell in cells[1:] if self.walls[cell]]
        assert (route.steps, route.breaks) == (len(cells) - 1, len(route.broken))
        assert route.cost == pytest.approx(sum(self.moves[move] for move in itertools.pairwise(cells)))
        return route.breaks, route.cost


@pytest.fixture(scope="module", params=range(90))
def case(request):
    return Case(request.param)


def test_solve_and_tradeoff(case):
    ends, options, curve = (case.starts, case.goals), {"breaks": case.breaks, **case.options}, case.curve()
    assert [case.replay(route) for route in case.grid.tradeoff(*ends, **options)] == curve
    for minimize, expected in (("cost", curve[-1:]), ("breaks", curve[:1])):
        route = case.grid.solve(*ends, minimize=minimize, **options)
        assert ([case.replay(route)] if route else []) == expected


def test_field(case):
    field = case.grid.field(case.starts, breaks=case.breaks, **case.options)
    assert field.dtype == np.float64
    np.testing.assert_allclose(field, case.layers(case.starts, case.breaks).min(axis=0), rtol=1e-12)


def test_distances(case):
    starts, goals = case.cells(3), case.cells(3)
    pairs = zip(starts, goals, strict=True)
    expected = [case.layers([start], case.breaks)[:, row, col].min() for start, (row, col) in pairs]
    found = case.grid.distances(starts, goals, breaks=case.breaks, **case.options)
    np.testing.assert_allclose(found, expected, rtol=1e-12)


def test_shortcuts(case):
    found = case.grid.shortcuts(case.starts, case.goals, **case.options)
    base, broken = case.layers(case.starts, 1)[:, case.goals[:, 0], case.goals[:, 1]].min(axis=1)
    assert found.base == (pytest.approx(base) if base < np.inf else None)
    assert found.costs[:1].tolist() == ([pytest.approx(broken)] if broken < base * (1 - 1e-12) else [])
    assert found.walls.shape == (len(found.costs), 2) and case.walls[tuple(found.walls.T)].all()
