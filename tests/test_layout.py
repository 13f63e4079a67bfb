"""The Rust modules import each other one way only, as docs/architecture.md says."""

import graphlib
import re
from collections import defaultdict
from pathlib import Path

import pytest

CRATES = Path(__file__).parents[1] / "crates"


def imports(source):
    """Each pair of sibling modules of which the first uses the second, as paths from the crate's root."""
    files = [file for file in source.rglob("*.rs") if not {"tests", "tests.rs"} & set(file.parts[-2:])]
    path_of = {file: file.relative_to(source).with_suffix("").parts for file in files}
    path_of = {file: path[:-1] if path[-1] in ("mod", "lib") else path for file, path in path_of.items()}
    modules = set(path_of.values())
    for file, path in path_of.items():
        code = re.sub(r"//.*", "", file.read_text()).split("#[test]")[0].split("mod tests {")[0]
        for root, middle, group in re.findall(r"\b(crate|super)(?=::)((?:::\w+)*)(?:::\{([^;]*)\})?", code):
            prefix = (() if root == "crate" else path[:-1]) + tuple(middle.split("::")[1:])
            for used in [(*prefix, name) for name in re.findall(r"\w+", group)] or [prefix]:
                depth = next((at for at, part in enumerate(path) if used[at : at + 1] != (part,)), None)
                if depth is not None and used[: depth + 1] in modules:
                    yield "::".join(path[: depth + 1]), "::".join(used[: depth + 1])


def check_acyclic(source):
    graph = defaultdict(set)
    for user, used in imports(source):
        graph[user].add(used)
    graphlib.TopologicalSorter(graph).prepare()


@pytest.mark.parametrize("source", sorted(CRATES.glob("*/src")), ids=lambda source: source.parent.name)
def test_no_import_runs_back(source):
    check_acyclic(source)


def test_a_cycle_is_noticed(tmp_path):
    (tmp_path / "a").mkdir()
    (tmp_path / "a/mod.rs").write_text("mod inner;")
    (tmp_path / "a/inner.rs").write_text("use crate::{Thing, b};")
    (tmp_path / "b.rs").write_text("use super::a::Other;")
    with pytest.raises(graphlib.CycleError):
        check_acyclic(tmp_path)


def test_the_library_is_in_layers():
    found = set(imports(CRATES / "mazebreak/src"))
    assert {(user, used) for user, used in found if "::" not in user} == {
        ("engine", "model"),
        ("format", "model"),
        ("solver", "engine"),
        ("solver", "model"),
    }
    assert {used for user, used in found if re.fullmatch(r"engine::\w+", user)} == {"engine::common"}
