"""The committed notices are up to date. Checking that needs no cargo-about, which takes minutes to build."""

import re

import pytest
from write_notices import NATIVE, PRODUCTS, ROOT

STALE = "the notices are out of date: run scripts/notices"


def read(path):
    return (ROOT / path).read_text(encoding="utf-8")


def headings(path):
    """Each section's licence, and what is used under it."""
    return re.findall(r"(?ms)^={79}\n(\S+): (.*?)\n-{79}$", read(path))


def setting(path, key):
    return re.search(rf'(?ms)^{key} = (".*?"|\[.*?\])', read(path))[1]


@pytest.mark.parametrize("product", PRODUCTS, ids=lambda product: product.path)
def test_the_notices_are_those_of_what_is_linked(product):
    sections = headings(product.path)
    listed = {crate for _, users in sections for crate in re.findall(r"[\w-]+ \d+\.\d+\.[^\s,]+", users)}
    assert listed == product.dependencies(), STALE
    assert read("notices/rust-std.txt") in read(product.path), STALE
    assert read("LICENSE-APACHE").strip() in read(product.path), STALE
    accepted = re.findall(r'"(.*?)"', setting("notices/about.toml", "accepted"))
    assert {licence for licence, _ in sections} <= set(accepted), STALE


def test_the_wheel_declares_the_licences_in_its_notices():
    others = sorted({licence for licence, _ in headings("NOTICES.txt")})
    expression = " AND ".join(["(MIT OR Apache-2.0)", *others])
    assert setting("pyproject.toml", "license") == f'"{expression}"'


def test_the_notices_have_the_licence_of_the_font():
    assert " ".join(read("LICENSE-DEJAVU").split()) in " ".join(read("NOTICES.txt").split())


def test_the_notices_cover_the_platforms_of_a_release():
    assert set(re.findall(r"target: (\w+-[\w-]+)", read(".github/workflows/release.yml"))) == set(NATIVE)
