"""`mazebreak judge` agrees with naive solvers, written from the statements alone, on small random inputs."""

import json
import os
import random
import subprocess
from functools import partial
from itertools import count, groupby, product
from math import inf, prod

import pytest

BINARY = os.environ.get("MAZEBREAK_BIN", "mazebreak")
ROUNDS = int(os.environ.get("MAZEBREAK_ROUNDS", 40))

ORIGIN = (0, 0)
STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
STEPS_3D = [move for move in product((-1, 0, 1), repeat=3) if sum(map(abs, move)) == 1]
JUMPS = [move for move in product((-2, -1, 1, 2), repeat=2) if abs(prod(move)) == 2]


def sides(rng, least=1, most=9, cells=1):
    while True:
        shape = rng.randint(least, most), rng.randint(least, most)
        if prod(shape) >= cells:
            return shape


def draw(rng, shape, floor, once="", corners=False, **densities):
    """A dict from cell to symbol, in reading order. A density is some symbols and their greatest share."""
    cells = list(product(*map(range, shape)))
    grid = dict.fromkeys(cells, floor)
    for symbols, most in densities.values():
        share = rng.uniform(0, most)
        grid |= {cell: rng.choice(symbols) for cell in cells if rng.random() < share}
    if corners:
        grid[cells[0]] = grid[cells[-1]] = floor
        cells = cells[1:-1]
    return grid | dict(zip(rng.sample(cells, len(once)), once, strict=True))


def rows(grid):
    return [[grid[cell] for cell in row] for _, row in groupby(grid, lambda cell: cell[:-1])]


def text(grid, gap=""):
    return "".join(gap.join(map(str, row)) + "\n" for row in rows(grid))


def compact(value):
    return json.dumps(value, separators=(",", ":"))


def find(grid, *symbols):
    return {cell for cell in grid if grid[cell] in symbols}


def shift(cell, move):
    return tuple(map(sum, zip(cell, move, strict=True)))


def near(grid, cell, moves=None):
    moves = moves or (STEPS.values() if len(cell) == 2 else STEPS_3D)
    return [to for move in moves if (to := shift(cell, move)) in grid]


def spread(grid, cells, allowed):
    return cells | {to for cell in cells for to in near(grid, cell) if to in allowed}


def distances(grid, sources, allowed):
    found = dict.fromkeys(sources, 0)
    while fresh := spread(grid, set(found), allowed) - set(found):
        found |= dict.fromkeys(fresh, max(found.values()) + 1)
    return found


def fewest(start, moves, is_goal):
    """The first turn after which some possible state is a goal, or -1."""
    states = {start}
    for turn in count():
        if any(is_goal(*state) for state in states):
            return turn
        after = {new for state in states for new in moves(*state)}
        if after <= states:
            return -1
        states |= after


def relax(costs, edges):
    before = None
    while costs != before:
        before = dict(costs)
        for source, target, price in edges:
            costs[target] = min(costs.get(target, inf), costs.get(source, inf) + price)
    return costs


def flee(grid, runner, danger, goals, proof=frozenset()):
    """The first minute at which the runner can be on a goal, or -1. The danger never enters `proof`."""
    floor = set(grid) - find(grid, "#", "X")
    places, lost = find(grid, runner), find(grid, danger)
    for minute in range(len(grid)):
        if places & goals:
            return minute
        lost = spread(grid, lost, floor - proof)
        places = spread(grid, places, floor) - lost
    return -1


def border(grid):
    return {cell for cell in grid if len(near(grid, cell)) < 4}


def ripen(grid, ripe, unripe):
    days = distances(grid, find(grid, ripe), find(grid, unripe))
    return max(days.values(), default=0) if find(grid, unripe) <= set(days) else -1


def unlock(grid, start, is_goal):
    def moves(cell, keys):
        for to in near(grid, cell):
            if grid[to] != "#" and (not grid[to].isupper() or grid[to].lower() in keys):
                yield to, keys | {grid[to]} if grid[to].islower() else keys

    return fewest((min(find(grid, start)), frozenset()), moves, is_goal)


# Each function below makes one input, and returns it with its answer.


def day_and_night(rng):
    (n, m), k = sides(rng), rng.choice((1, 1, 2, 3, rng.randint(1, 10)))
    grid = draw(rng, (n, m), 0, corners=True, walls=([1], 1.1))

    def moves(cell, left, day):
        yield cell, left, not day
        yield from ((to, left - grid[to], not day) for to in near(grid, cell) if grid[to] <= min(left, day))

    turns = fewest((ORIGIN, k, True), moves, lambda cell, *_: cell == (n - 1, m - 1))
    return f"{n} {m} {k}\n{text(grid)}", turns + (turns >= 0)


def regions(rng):
    n, m = sides(rng)
    grid = draw(rng, (n, m), 0, walls=([1], 1))
    sizes = {cell: grid[cell] and len(distances(grid, {cell}, find(grid, 0))) % 10 for cell in grid}
    return f"{n} {m}\n{text(grid)}", text(sizes)


def sword(rng):
    n, m = sides(rng, 3)
    limit = rng.choice((n + m + rng.randint(-3, 4), 10000))
    grid = draw(rng, (n, m), 0, [2], corners=True, walls=([1], 0.6))

    def moves(cell, armed):
        return [(to, armed or grid[to] == 2) for to in near(grid, cell) if armed or grid[to] != 1]

    steps = fewest((ORIGIN, False), moves, lambda cell, _: cell == (n - 1, m - 1))
    return f"{n} {m} {limit}\n{text(grid, ' ')}", steps if 0 <= steps <= limit else "Fail"


def monkey(rng):
    (h, w), k = sides(rng), rng.choice((0, 1, 2, 3, rng.randint(0, 30)))
    grid = draw(rng, (h, w), 0, corners=True, walls=([1], 0.7))

    def moves(cell, left):
        yield from ((to, left) for to in near(grid, cell) if not grid[to])
        yield from ((to, left - 1) for to in near(grid, cell, JUMPS) if left and not grid[to])

    answer = fewest((ORIGIN, k), moves, lambda cell, _: cell == (h - 1, w - 1))
    return f"{k}\n{w} {h}\n{text(grid, ' ')}", answer


def tomatoes(rng, floors=False):
    shape = (rng.randint(1, 4), *sides(rng, 2, 5)) if floors else sides(rng, 2)
    grid = draw(rng, shape, 0, [rng.choice((0, 1, 1))], ripe=([1], rng.choice((0.1, 1.2))), empty=([-1], 0.5))
    return f"{' '.join(map(str, reversed(shape)))}\n{text(grid, ' ')}", ripen(grid, 1, 0)


def distance_table(rng):
    n, m = sides(rng, 2)
    grid = draw(rng, (n, m), 1, [2], walls=([0], 0.7))
    steps = distances(grid, find(grid, 2), find(grid, 1))
    return f"{n} {m}\n{text(grid, ' ')}", text({cell: steps.get(cell, -grid[cell]) for cell in grid}, " ")


def knight(rng):
    side = rng.choice((4, 5, rng.randint(4, 14)))
    board = draw(rng, (side, side), 0)
    start, goal = rng.choices(list(board), k=2)
    answer = fewest(start, lambda *cell: near(board, cell, JUMPS), lambda *cell: cell == goal)
    return "{}\n{} {}\n{} {}\n".format(side, *start, *goal), answer


def chase(rng, runner, danger):
    n, m = sides(rng, rng.choice((1, 5, 5)), 11)
    grid = draw(rng, (n, m), ".", walls=("#", 0.7), danger=(danger, rng.choice((0.04, 0.3))))
    # A runner on the border is out at once, so most start inside.
    inside = sorted(set(grid) - border(grid))
    grid[rng.choice(inside if inside and rng.random() < 0.9 else list(grid))] = runner
    return n, m, grid, flee(grid, runner, danger, border(grid))


def fire(rng, symbols="JF", header="{0} {1}\n"):
    n, m, grid, steps = chase(rng, *symbols)
    return header.format(n, m) + text(grid), steps + 1 or "IMPOSSIBLE"


def monsters(rng):
    n, m, grid, steps = chase(rng, "A", "M")
    return f"{n} {m}\n{text(grid)}", "NO" if steps < 0 else "YES"


def flood(rng):
    n, m = sides(rng, cells=2)
    grid = draw(rng, (n, m), ".", "SD", rocks=("X", 0.4), water=("*", 0.12))
    minutes = flee(grid, "S", "*", find(grid, "D"), proof=find(grid, "D"))
    return f"{n} {m}\n{text(grid)}", "KAKTUS" if minutes < 0 else minutes


def cave(rng):
    n = rng.randint(2, 8)
    grid = draw(rng, (n, n), rng.choice((0, 1, 9)), any=(range(10), 1.2), dear=([9], 0.5))
    costs = relax({ORIGIN: grid[ORIGIN]}, [(cell, to, grid[to]) for cell in grid for to in near(grid, cell)])
    return f"{n}\n{text(grid, ' ')}", costs[n - 1, n - 1]


def building(rng):
    floors = rng.randint(1, 4)
    n, m = sides(rng, most=5, cells=2 / floors)
    grid = draw(rng, (floors, n, m), ".", "SE", walls=("#", 0.8))
    blocks = "".join(text({at: grid[at] for at in grid if at[0] == floor}) + "\n" for floor in range(floors))
    minutes = distances(grid, find(grid, "S"), find(grid, ".", "E")).get(min(find(grid, "E")))
    return f"{floors} {n} {m}\n{blocks}", f"Escaped in {minutes} minute(s)." if minutes else "Trapped!"


def doors(rng):
    n, m = sides(rng, cells=2)
    keys = "".join(rng.sample("abcdef", rng.randint(1, 6)))
    extras = {"keys": (keys, 0.4), "doors": (keys.upper(), 0.6), "walls": ("#", 0.3), "exits": ("1", 0.03)}
    grid = draw(rng, (n, m), ".", "01", **extras)
    return f"{n} {m}\n{text(grid)}", unlock(grid, "0", lambda cell, _: grid[cell] == "1")


def all_keys(rng):
    keys = "abcdef"[: rng.randint(1, 6)]
    once = "@" + keys + keys.upper()
    grid = draw(rng, sides(rng, most=7, cells=len(once)), ".", once, walls=("#", 0.4))
    return compact(text(grid).split()), unlock(grid, "@", lambda _, held: held == set(keys))


def mirrors(rng):
    h, w = sides(rng, cells=2)
    grid = draw(rng, (h, w), ".", "CC", walls=("*", 0.6))
    start, end = find(grid, "C")
    beams = list(product(find(grid, ".", "C"), STEPS))
    edges = [((cell, way), (shift(cell, STEPS[way]), way), 0) for cell, way in beams]
    for cell, way in product(find(grid, "."), STEPS):
        edges += [((cell, way), (cell, turn), 1) for turn in ("LR" if way in "UD" else "UD")]
    costs = relax({(start, way): 0 for way in STEPS}, edges)
    least = min(costs.get((end, way), inf) for way in STEPS)
    return mirrors(rng) if least == inf else (f"{w} {h}\n{text(grid)}", least)


def game_map(rng):
    grid = draw(rng, sides(rng, cells=2), 1, corners=True, walls=([0], 0.45))
    return compact(rows(grid)), distances(grid, {ORIGIN}, find(grid, 1)).get(max(grid), -2) + 1


def oranges(rng):
    grid = draw(rng, sides(rng, most=10), 1, rotten=([2], 0.3), empty=([0], rng.choice((0.2, 1.2))))
    return compact(rows(grid)), ripen(grid, 2, 1)


def nearest_zero(rng):
    grid = draw(rng, sides(rng), 1, [0], zeros=([0], rng.choice((0.1, 1))))
    table = {(r, c): min(abs(r - y) + abs(c - x) for y, x in find(grid, 0)) for r, c in grid}
    return compact(rows(grid)), compact(rows(table))


def several(make, frame="{count}\n{tests}", line="{answer}"):
    def make_all(rng):
        tests, answers = zip(*(make(rng) for _ in range(rng.randint(1, 4))), strict=True)
        lines = [line.format(number=number, answer=answer) for number, answer in enumerate(answers, 1)]
        return frame.format(count=len(tests), tests="".join(tests)), "\n".join(lines)

    return make_all


PROBLEMS = {
    "boj-16933": day_and_night,
    "boj-16946": regions,
    "boj-17836": sword,
    "boj-1600": monkey,
    "boj-7576": tomatoes,
    "boj-7569": partial(tomatoes, floors=True),
    "boj-14940": distance_table,
    "boj-7562": several(knight),
    "boj-4179": fire,
    "boj-5427": several(partial(fire, symbols="@*", header="{1} {0}\n")),
    "boj-3055": flood,
    "boj-4485": several(cave, "{tests}0\n", "Problem {number}: {answer}"),
    "boj-6593": several(building, "{tests}0 0 0\n"),
    "boj-1194": doors,
    "boj-6087": mirrors,
    "programmers-1844": game_map,
    "leetcode-994": oranges,
    "leetcode-542": nearest_zero,
    "leetcode-864": all_keys,
    "cses-1194": monsters,
}


def check_route(given, length, route=""):
    grid = {(r, c): symbol for r, row in enumerate(given.split()[2:]) for c, symbol in enumerate(row)}
    assert int(length) == len(route) <= len(grid), given
    floor, cell, lost = find(grid, ".", "A", "M"), min(find(grid, "A")), find(grid, "M")
    for letter in route:
        cell, lost = shift(cell, STEPS[letter]), spread(grid, lost, floor)
        assert cell in floor - lost, given
    assert cell in border(grid), given


def run(*arguments):
    done = subprocess.run([BINARY, *arguments], capture_output=True, encoding="utf-8", timeout=60)
    assert (done.returncode, done.stderr) == (0, ""), done
    return done.stdout.split()


@pytest.mark.parametrize("problem", PROBLEMS)
def test_judge_agrees_with_brute_force(problem, tmp_path):
    rng = random.Random(problem)
    cases = {tmp_path / f"{number}.in": PROBLEMS[problem](rng) for number in range(ROUNDS)}
    for file, (given, answer) in cases.items():
        file.write_text(given)
        words = run("judge", problem, file)
        if problem == "cses-1194" and words[:1] == ["YES"]:
            check_route(given, *words[1:])
            words = words[:1]
        assert words == str(answer).split(), given
    run("cases", problem, "--validate", *cases)
    answers = [answer for _, answer in cases.values()]
    assert max(map(answers.count, answers)) <= 0.8 * ROUNDS, "the answers hardly vary"
