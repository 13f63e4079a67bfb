"""Changing a grid, and sharing it between threads and machines."""

import runpy
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest

from mazebreak import Grid


def test_changes_match_a_fresh_grid():
    rng = np.random.default_rng(1)
    walls = rng.random((40, 40)) < 0.35
    grid = Grid(walls=walls)
    for _ in range(30):
        cells, is_wall = rng.integers(40, size=(20, 2)), rng.random() < 0.4
        walls[tuple(cells.T)] = is_wall
        grid.set(cells, "wall" if is_wall else "open")
        ends = rng.integers(40, size=(2, 100, 2))
        assert np.array_equal(grid.distances(*ends), Grid(walls=walls).distances(*ends))


def test_a_bad_position_changes_nothing():
    grid = Grid(walls=[[0, 0]])
    with pytest.raises(IndexError):
        grid.set([(0, 0), (0, 2)], "wall")
    assert not grid.walls.any()


def test_threads_search_while_a_door_swings():
    grid, door = Grid(walls=[[0, 1, 0], [0, 1, 0], [0, 0, 0]]), (0, 1)

    def work(number):
        grid.set(door, "open" if number % 2 else "wall")
        return tuple(np.unique(grid.distances([(0, 0)] * 2000, (0, 2), threads=2)))

    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(work, range(200))) == {(2,), (6,)}


@pytest.mark.parametrize("search", ["solve", "field", "tradeoff", "shortcuts", "distances"])
def test_searches_let_other_threads_run(search):
    grid = Grid(walls=np.eye(200, dtype=bool)[::-1], costs=np.random.default_rng(1).random((200, 200)))
    ends = [(0, 0)] if search == "field" else [(0, 0), (199, 199)]
    may_run, has_run, interval = threading.Event(), threading.Event(), sys.getswitchinterval()
    other = threading.Thread(target=lambda: may_run.wait() and has_run.set())
    # Python now never switches threads of its own accord, so only a search can let the other run.
    sys.setswitchinterval(1000)
    try:
        other.start()
        may_run.set()
        for _ in range(1000):
            getattr(grid, search)(*ends)
            if has_run.is_set():
                break
        assert has_run.is_set()
    finally:
        sys.setswitchinterval(interval)
        other.join()


def test_a_dask_cluster_gives_the_same_answers_and_gets_each_grid_once(monkeypatch):
    example = runpy.run_path(str(Path(__file__).parents[2] / "examples" / "cluster.py"))
    jobs = [example["random_job"](seed, side=40, queries=950) for seed in range(3)]
    sent, getstate = [], Grid.__getstate__
    monkeypatch.setattr(Grid, "__getstate__", lambda grid: sent.append(grid) or getstate(grid))
    with example["connect"]() as client:
        answers = example["distances"](client, jobs, breaks=2, chunk=100)
    assert sent == [grid for grid, _, _ in jobs]
    for (grid, starts, goals), costs in zip(jobs, answers, strict=True):
        assert np.array_equal(costs, grid.distances(starts, goals, breaks=2, threads=1))
