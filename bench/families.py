"""Seeded maze families for the benchmark. A maze is a list of rows of b"0" (open) and b"1" (wall)."""

import random
from collections.abc import Callable
from functools import partial

Maze = list[bytearray]
OPEN, WALL = b"01"


def filled(side: int, cell: int) -> Maze:
    return [bytearray([cell]) * side for _ in range(side)]


def scattered(side: int, rng: random.Random, density: float) -> Maze:
    cell_of_byte = bytes(WALL if byte < density * 256 else OPEN for byte in range(256))
    maze = [bytearray(rng.randbytes(side).translate(cell_of_byte)) for _ in range(side)]
    # Clear both corners, so that an end is rarely walled in by luck.
    for row in range(8):
        maze[row][:8] = maze[-1 - row][-8:] = b"0" * 8
    return maze


def sealed(side: int, rng: random.Random) -> Maze:
    """The goal lies behind twelve layers of wall: the search must prove that there is no route."""
    maze = scattered(side, rng, 0.2)
    for row in maze[-13:]:
        row[-13:] = b"1" * 13
    maze[-1][-1] = OPEN
    return maze


def rooms(side: int, rng: random.Random) -> Maze:
    maze = filled(side, OPEN)
    for line in range(15, side - 1, 16):
        maze[line][:] = b"1" * side
        for row in maze:
            row[line] = WALL
    for line in range(15, side - 1, 16):
        for first in range(0, side, 16):
            last = min(first + 14, side - 1)
            if rng.random() < 0.7:
                maze[line][rng.randint(first, last)] = OPEN
            if rng.random() < 0.7:
                maze[rng.randint(first, last)][line] = OPEN
    return maze


def perfect(side: int, rng: random.Random) -> Maze:
    """Corridors one cell wide, carved depth first: one long winding route."""
    maze = filled(side, WALL)
    maze[0][0] = OPEN
    trail = [(0, 0)]
    while trail:
        row, col = trail[-1]
        around = ((row + 2, col), (row - 2, col), (row, col + 2), (row, col - 2))
        fresh = [(r, c) for r, c in around if 0 <= r < side and 0 <= c < side and maze[r][c] == WALL]
        if not fresh:
            trail.pop()
            continue
        r, c = rng.choice(fresh)
        maze[r][c] = maze[(r + row) // 2][(c + col) // 2] = OPEN
        trail.append((r, c))
    maze[-1][-2] = OPEN
    return maze


def corridors(side: int, rng: random.Random, width: int) -> Maze:
    """A perfect maze whose corridors are `width` cells wide, between walls one cell thick."""
    lines = [line // (width + 1) * 2 + (line % (width + 1) == width) for line in range(side)]
    thin = perfect(lines[-1] + 1, rng)
    return [bytearray(thin[row][col] for col in lines) for row in lines]


def snake(side: int, _rng: random.Random, width: int = 1) -> Maze:
    maze = filled(side, OPEN)
    for turn, row in enumerate(maze[width : -1 : width + 1]):
        row[:] = b"1" * side
        row[0 if turn % 2 else -1] = OPEN
    return maze


def upright_snake(side: int, rng: random.Random) -> Maze:
    return [bytearray(column) for column in zip(*snake(side, rng), strict=True)]


FAMILIES: dict[str, Callable[[int, random.Random], Maze]] = {
    "random-10": partial(scattered, density=0.10),
    "random-30": partial(scattered, density=0.30),
    "random-38": partial(scattered, density=0.38),
    "rooms": rooms,
    "sealed": sealed,
    "perfect": perfect,
    "snake": snake,
    "upright-snake": upright_snake,
}
WIDTHS = (1, 2, 3, 4, 8, 16)
# Only the sweeps use these.
VARIANTS: dict[str, Callable[[int, random.Random], Maze]] = {
    "random-60": partial(scattered, density=0.60),
    "snake-4": partial(snake, width=4),
    **{f"perfect-{width}": partial(corridors, width=width) for width in WIDTHS},
}


def make(family: str, side: int, seed: int) -> Maze:
    maze = (FAMILIES | VARIANTS)[family](side, random.Random(seed))
    maze[0][0] = maze[-1][-1] = OPEN
    return maze
