"""The tester's catalogue has just the entries that its code names, in both languages."""

import re
from pathlib import Path

CRATES = Path(__file__).parents[1] / "crates"
CATALOGUE = CRATES / "mazebreak-judge/src/catalogue"


def entries(language):
    text = (CATALOGUE / f"{language}.ftl").read_text(encoding="utf-8").replace("\n    ", " ")
    return dict(re.findall(r"^([\w-]+) = (.*)", text, re.MULTILINE))


def test_korean_has_every_entry_with_the_same_variables():
    english, korean = entries("en"), entries("ko")
    assert list(english) == list(korean)
    for name, text in english.items():
        assert set(re.findall(r"\$\w+", text)) == set(re.findall(r"\$\w+", korean[name])), name
        assert re.search("[가-힣]", korean[name]) or korean[name] == text, name
        assert korean[name] != text or not re.search("[a-z]", re.sub(r"\$\w+", "", text)), name


def test_the_code_names_every_entry_and_no_other():
    folders = [CRATES / f"mazebreak-{crate}/src" for crate in ("judge", "stress", "cli", "site")]
    code = "".join(path.read_text(encoding="utf-8") for folder in folders for path in folder.rglob("*.rs"))
    prefixes = "|".join({name.split("-")[0] for name in entries("en")})
    named = set(re.findall(rf'"((?:{prefixes})-[a-z-]+)"', code))
    problems = re.findall(r'(?:id: |named\()"([a-z0-9]+-[a-z0-9]+)"', code)
    assert named | {f"about-{problem}" for problem in problems} == set(entries("en"))
