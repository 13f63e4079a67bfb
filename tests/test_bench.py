"""The benchmark still runs, and still notices a wrong answer."""

import runpy
import subprocess
import sys
from pathlib import Path

import pytest

BENCH = Path(__file__).parents[1] / "bench"


def smoke(*args):
    done = subprocess.run([sys.executable, BENCH / "run", "--smoke", *args], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize("suite", sorted(path.stem for path in (BENCH / "suites").glob("[!_]*.py")))
def test_suite(suite):
    assert "| **worst**" in smoke(suite, "--only", "rooms|perfect|sealed|rivers")


def test_a_folder_of_maps(tmp_path):
    (tmp_path / "yard.map").write_bytes(b"type octile\r\nheight 2\r\nwidth 3\r\nmap\r\n.T.\r\nGS.")
    (tmp_path / "yard.map.scen").write_text("version 1\n0 yard.map 3 2 0 0 2 0 4\n")
    report = smoke("maps", "routes", "diagonals", "--maps", tmp_path, "--only", "yard", "-k", "1")
    assert report.count("| yard") == 3


@pytest.mark.parametrize("ours", [["3", "5"], ["3"], ["3", "4.01"]])
def test_a_wrong_answer_ends_it(ours):
    with pytest.raises(SystemExit, match="answer 2"):
        runpy.run_path(str(BENCH / "programs.py"))["compare"]("case", ours, ["3", "4.0"])
