"""What each published package shows on its page, and which licence files it holds."""

import json
import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
METADATA = json.loads(
    subprocess.check_output(["cargo", "metadata", "--no-deps", "--format-version=1"], cwd=ROOT)
)
PUBLISHED = [package for package in METADATA["packages"] if package["publish"] != []]
CRATES = [Path(package["manifest_path"]).parent for package in PUBLISHED]
ADDRESS = re.compile(r"""(?:\]\(\s*<?|^ *\[[^\]]+\]:\s*<?|\b(?:href|src)=["']?)([^\s)>"']+)""", re.MULTILINE)


def relative_addresses(markdown):
    prose = re.sub(r"(?ms)^```.*?^```$", "", markdown)
    return [address for address in ADDRESS.findall(prose) if not address.startswith("https://")]


@pytest.mark.parametrize("folder", [*CRATES, ROOT / "python", ROOT / "js"], ids=lambda folder: folder.name)
def test_a_page_works_away_from_the_repository(folder):
    assert relative_addresses((folder / "README.md").read_text(encoding="utf-8")) == []


def test_relative_addresses_are_noticed():
    page = '[a](a.md) ![b](b.png) [ok](https://docs.rs) <img src="c.svg">\n[d]: ../d\n```\nx[0](1)\n```'
    assert relative_addresses(page) == ["a.md", "b.png", "c.svg", "../d"]


def test_the_default_members_are_the_published_crates():
    assert sorted(METADATA["workspace_default_members"]) == sorted(package["id"] for package in PUBLISHED)


@pytest.mark.parametrize("package", PUBLISHED, ids=lambda package: package["name"])
def test_a_crate_holds_copies_of_its_licences(package):
    """They are no links, which a checkout on Windows turns into files that hold a path."""
    names = ["LICENSE-APACHE", "LICENSE-MIT"]
    if any(dependency["name"] == "dejavu" for dependency in package["dependencies"]):
        names.append("LICENSE-DEJAVU")
    listing = ["cargo", "package", "--list", "--allow-dirty", "--package", package["name"]]
    packed = subprocess.check_output(listing, cwd=ROOT, text=True).splitlines()
    assert {*names, "README.md"} <= set(packed)
    for name in names:
        copy = Path(package["manifest_path"]).with_name(name)
        assert not copy.is_symlink() and copy.read_bytes() == (ROOT / name).read_bytes(), f"copy {name} again"
