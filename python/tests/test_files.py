"""`Grid.read`, and drawings."""

import csv
import os
import pickle
import shlex
import warnings
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest

from mazebreak import Grid

EXAMPLES = Path(__file__).parents[2] / "examples"
ROOM = EXAMPLES / "formats" / "room.yaml"


@pytest.fixture
def read(tmp_path):
    def read(text, **options):
        (tmp_path / "maze").write_text(text)
        return Grid.read(tmp_path / "maze", **options)

    return read


def test_marked_ends_are_the_default(read):
    grid = read("#E#\n#..\n##S\n")
    assert (grid.starts.tolist(), grid.goals.tolist()) == ([[2, 2]], [[0, 1]])
    assert grid.solve().path.tolist() == [[2, 2], [1, 2], [1, 1], [0, 1]]
    assert grid.field()[0, 1] == 3


def test_gaps_are_default_ends_but_not_marked(read):
    grid = read("#.###\n#...#\n###.#\n")
    assert grid.starts.shape == (0, 2)
    assert grid.solve().path[[0, -1]].tolist() == [[0, 1], [2, 3]]


def test_keywords(read):
    grid = read("_ab\n___\n", walls="a", solid="b", open="_", costs=[[1, 1, 1], [5, 1, np.inf]])
    assert [grid.get((0, col)) for col in range(3)] == ["open", "wall", "solid"]
    assert grid.costs.tolist() == [[1, 1, np.inf], [5, 1, np.inf]]
    assert read("2 2\n10\n11\n", format="boj-2178").walls.tolist() == [[False, True], [False, False]]


def test_a_grid_that_may_be_inverted_is_refused_only_if_every_end_lies_on_1(read):
    text = "1111\n1001\n1111\n"
    for grid in (read(text), pickle.loads(pickle.dumps(read(text)))):
        assert grid.solve((1, 1), (1, 2)).steps == 1
        with pytest.raises(ValueError, match='walls="0"'):
            grid.solve()
        with pytest.raises(ValueError, match='walls="0"'):
            grid.distances((0, 0), (0, 1))
    assert read(text, walls="0").solve().steps == 5
    with pytest.warns(UserWarning, match="is on a wall, and is only a default"):
        assert read(text, walls="1").solve() is None


@pytest.mark.filterwarnings("error")
def test_warnings_name_keywords_and_ignore_unused_ends(read):
    with pytest.warns(UserWarning, match='inverted: add walls="0" if'):
        read("000\n010\n000\n")
    assert read("###\n#.#\n###\n").shape == (3, 3)


def test_ends_in_json_are_a_warning_since_a_search_can_give_its_own(read):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        grid = read('{"grid": [[0, 0], [0, 0]], "start": [0, 1]}')
        assert grid.solve((0, 1), (1, 0)).steps == 2
    with pytest.warns(UserWarning, match=r"""file's "start" may be .* start=\(row, col\)""") as caught:
        grid.solve()
    assert caught[0].filename == __file__


def test_a_default_end_on_a_wall_is_a_warning_until_it_is_opened(read):
    grid = read("#..\n...\n")
    with pytest.warns(UserWarning, match=r"only a default: .* start=\(0, 1\)"):
        grid.solve()
    grid.set((0, 0), "open")
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        assert grid.solve().steps == 3


def test_a_guess_is_a_warning_that_names_its_keyword(read):
    with pytest.warns(UserWarning, match=r"lines=\(1, 2\)"):
        assert read(" # #\n   #\n").shape == (2, 3)
    for lines in [(1, 2), "1:2"]:
        assert read(" # #\n   #\n", lines=lines).shape == (2, 4)
    with pytest.warns(UserWarning, match="no_margin=True"):
        assert Grid.read(EXAMPLES / "formats" / "drawn.png").solid.any()
    assert not Grid.read(EXAMPLES / "formats" / "drawn.png", no_margin=True).solid.any()
    assert read("P2 2 1 255 170 255\n", threshold=200).walls.tolist() == [[True, False]]
    level = Grid.read(
        EXAMPLES / "formats" / "cellar.tmx", layer="Walls", start_symbols="Hero", goal_symbols="Chest"
    )
    assert (level.starts.tolist(), level.goals.tolist()) == ([[0, 0]], [[2, 4]])
    for keywords in [{"lines": (0, 2)}, {"lines": "2"}, {"threshold": 256}, {"layer": 1}]:
        with pytest.raises((TypeError, ValueError), match=next(iter(keywords))):
            read("..\n..\n", **keywords)


def test_a_message_keeps_the_users_own_text(tmp_path):
    (tmp_path / "a --walls b").write_text("#?#\n")
    with pytest.raises(ValueError, match="a --walls b, line 1"):
        Grid.read(tmp_path / "a --walls b")


def test_errors(read, tmp_path):
    with pytest.raises(ValueError, match=r"maze, line 2, column 2: .* walls=.* or solid="):
        read("#.#\n#?#\n")
    with pytest.raises(ValueError, match="no format"):
        read("#.#\n", format="docx")
    with pytest.raises(TypeError, match="walls must be a str"):
        read("01\n", walls=[1])
    with pytest.raises(FileNotFoundError, match="absent"):
        Grid.read(tmp_path / "absent")


def test_metres():
    original = Grid.read(ROOM)
    for grid in (original, pickle.loads(pickle.dumps(original))):
        corner = (grid.shape[0] - 1, 0)
        assert grid.cell_at(-0.9, -0.6) == corner
        assert grid.to_world(corner).tolist() == [-0.75, -0.75]
        assert grid.to_world([corner, (corner[0] - 1, 2)]).tolist() == [[-0.75, -0.75], [0.25, -0.25]]
        with pytest.raises(IndexError, match="use x from -1"):
            grid.cell_at(-2, 0)


def test_drawings():
    grid = Grid.read(EXAMPLES / "dungeon.txt")
    route = grid.solve(breaks=1)
    drawings = [thing._repr_svg_() for thing in (grid, route, pickle.loads(pickle.dumps(route)))]
    assert all(ElementTree.fromstring(svg).tag.endswith("svg") for svg in drawings)
    assert [f"{route.steps} steps, 1 break" in svg for svg in drawings] == [False, True, True]
    assert drawings[1] != drawings[2]


if "MAZEBREAK_SHARED" in os.environ:

    @pytest.mark.filterwarnings("ignore::UserWarning")
    def test_shared_maps():
        folder = Path(os.environ["MAZEBREAK_SHARED"]) / "maps"
        for row in csv.DictReader((folder / "EXPECTED.tsv").read_text().splitlines(), delimiter="\t"):
            words = shlex.split(row["options"])
            options = dict(zip(words[::2], words[1::2], strict=True))
            ends = [
                [*map(int, options[end].split(","))] if end in options else None for end in ("--from", "--to")
            ]
            route = Grid.read(folder / row["file"]).solve(*ends, breaks=int(options["--breaks"]))
            assert (route.steps if route else -1) == int(row["steps"]), row


def test_thick_walls_earn_a_warning_once_breaks_matter():
    with pytest.warns(UserWarning, match="the margin .* is left out: add no_margin=True"):
        grid = Grid.read(EXAMPLES / "formats" / "drawn.png")
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        grid.solve()
    for search in (grid.shortcuts, grid.tradeoff, lambda: grid.solve(breaks=1)):
        with pytest.warns(UserWarning, match="pixels thick.*lattice=True"):
            search()
