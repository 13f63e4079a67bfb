"""Seeded country for the benchmark: rivers to cross, over hills that make some cells dearer."""

import math
import random
import struct
from array import array

from families import OPEN, WALL, Maze, filled

# For each wave of the hills, its typical radians a cell and its height.
WAVES = ((0.008, 0.5), (0.01, 0.5), (0.02, 0.3), (0.03, 0.25), (0.06, 0.12), (0.1, 0.08))


def rivers(side: int, seed: int) -> Maze:
    """Winding walls, one cell thick and 100 to 350 long."""
    rng, maze = random.Random(seed), filled(side, OPEN)
    for _ in range(max(3, side * side // 5900)):
        x, y, heading, bend = rng.uniform(0, side), rng.uniform(0, side), rng.uniform(0, math.tau), 0.0
        for _ in range(rng.randint(200, 700)):
            bend = 0.97 * bend + rng.gauss(0, 0.003)
            heading += bend
            x, y = x + math.cos(heading) / 2, y + math.sin(heading) / 2
            if 0 <= x < side and 0 <= y < side:
                maze[int(y)][int(x)] = WALL
    maze[0][0] = maze[-1][-1] = OPEN
    return maze


def hills(side: int, seed: int) -> bytes:
    """A .npy file of float64 costs, from about 1.3 to 10."""
    rng = random.Random(seed)
    waves = [(rng.gauss(0, rate), rng.gauss(0, rate), rng.uniform(0, math.tau), top) for rate, top in WAVES]

    def cost(row: int, col: int) -> float:
        height = sum(top * math.sin(down * row + across * col + phase) for down, across, phase, top in waves)
        return 1 + 1.5 * math.exp(height)

    costs = array("d", (cost(row, col) for row in range(side) for col in range(side)))
    header = f"{{'descr': '<f8', 'fortran_order': False, 'shape': ({side}, {side})}}".ljust(117) + "\n"
    return b"\x93NUMPY\x01\x00" + struct.pack("<H", len(header)) + header.encode() + costs.tobytes()
