"""Spreads many queries on many maps over a Dask cluster, and sends each grid once.

    pip install "dask[distributed]"
    python examples/cluster.py [SCHEDULER_ADDRESS]

Without an address it starts a cluster on this machine. Every worker needs mazebreak installed.
"""

import logging
import sys
from typing import Any

import numpy as np
from dask.distributed import Client
from numpy.typing import NDArray

from mazebreak import Grid

Job = tuple[Grid, NDArray[np.int64], NDArray[np.int64]]
"""A grid, its starts and their goals."""


def distances(client: Any, jobs: list[Job], breaks: int, chunk: int = 1000) -> list[NDArray[np.float64]]:
    """For each job, what `grid.distances(starts, goals, breaks=breaks)` gives."""
    pending = []
    for grid, starts, goals in jobs:
        # Tasks refer to the scattered grid, and workers that lack it fetch it from each other.
        shared = client.scatter(grid, hash=False)
        cuts = range(chunk, len(starts), chunk)
        chunks = zip(np.split(starts, cuts), np.split(goals, cuts), strict=True)
        # Dask already runs a task on each core.
        pending.append(
            [client.submit(Grid.distances, shared, *ends, breaks=breaks, threads=1) for ends in chunks]
        )
    return [np.concatenate(parts) for parts in client.gather(pending)]


def random_job(seed: int, side: int = 128, queries: int = 4000) -> Job:
    rng = np.random.default_rng(seed)
    starts, goals = rng.integers(side, size=(2, queries, 2))
    return Grid(walls=rng.random((side, side)) < 0.4), starts, goals


def connect(address: str | None = None) -> Any:
    local = {"n_workers": 2, "threads_per_worker": 1, "host": "127.0.0.1", "dashboard_address": None}
    return Client(address) if address else Client(**local, silence_logs=logging.ERROR)  # type: ignore[no-untyped-call]


if __name__ == "__main__":
    jobs = [random_job(seed) for seed in range(3)]
    with connect(*sys.argv[1:]) as client:
        answers = distances(client, jobs, breaks=1)
    for number, ((grid, starts, goals), costs) in enumerate(zip(jobs, answers, strict=True)):
        is_same = np.array_equal(costs, grid.distances(starts, goals, breaks=1))
        print(
            f"map {number}: {len(costs)} answers, {'the same as' if is_same else 'NOT those of'} one process"
        )
