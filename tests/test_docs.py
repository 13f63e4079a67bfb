"""Runs every command and snippet in the READMEs and docs/*.md, each page in a scratch copy of examples/.

- console: each `$ command` prints what follows it, where a line of `...` stands for any lines.
- sh: a command either succeeds here, or is one that CI or the install checks run.
- python and rust: a whole program, which must succeed. pycon: a doctest; a page's blocks share their names.
- js: left to js/test/installed.test.js, which has the npm package.
"""

import doctest
import os
import re
import shutil
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
PATTERNS = ["README*.md", "docs/*.md", "crates/*/README.md", "python/README.md"]
PAGES = sorted(path for pattern in PATTERNS for path in ROOT.glob(pattern))
TARGET = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target"))
FENCE = re.compile(r"^( *)(`{3,})(\w*)[^\n]*\n(.*?)^\1\2$", re.MULTILINE | re.DOTALL)
NOT_CODE = {"", "csv", "diff", "json", "markdown", "mermaid", "text", "toml", "tsv", "yaml"}
RUNS_HERE = re.compile(r"(mazebreak|python3?|cargo run|mkdir|cat|echo|printf|source|\.) ")
# The command that is already built stands in for `cargo run --release --`, which scripts/check-install runs.
# The library's examples are built with the tests.
PRELUDE = f"""exec 2>&1
cargo() {{
  case "$*" in
    "run --release -- "*) mazebreak "${{@:4}}" ;;
    "run -p mazebreak --example "*) "{TARGET}/debug/examples/$5" ;;
    *) false ;;
  esac
}}
"""


class Page:
    def __init__(self, folder):
        self.folder, self.names = folder, {}
        shutil.copytree(ROOT / "examples", folder / "examples")
        programs = [Path(os.environ.get("MAZEBREAK_BIN", sys.executable)).parent, Path(sys.executable).parent]
        self.env = os.environ | {"PATH": os.pathsep.join([*map(str, programs), os.environ["PATH"]])}
        self.env["LANGUAGE"] = "en"

    def run(self, *args, **env):
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        done = subprocess.run(
            args, cwd=self.folder, env=self.env | env, encoding="utf-8", timeout=900, **pipes
        )
        return done.returncode, done.stdout

    def succeed(self, *args, **env):
        status, output = self.run(*args, **env)
        assert status == 0, f"{args} ended with status {status}:\n{output}"
        return output

    def console(self, block):
        before, *parts = re.split(
            r"^\$ ((?:.*<<-?'?(\w+)'?.*\n(?s:.*?)^\2|(?:.*\\\n)*.*)\n)", block, flags=re.M
        )
        assert not before.strip(), "a console block starts with `$ `"
        status = 0
        for command, shown in zip(parts[::3], parts[2::3], strict=True):
            status, output = self.run("bash", "-c", f"{PRELUDE}(exit {status})\n{command}")
            lines = [line.rstrip() for line in shown.rstrip().splitlines()]
            pattern = "".join(
                r"(?:.*\n)*?" if line.strip() == "..." else re.escape(line) + "\n" for line in lines
            )
            printed = "".join(line.rstrip() + "\n" for line in output.rstrip().splitlines())
            assert re.fullmatch(pattern, printed), f"$ {command}prints:\n{output}\nnot:\n{shown}"
            assert status in (0, 1) or "error" in shown, f"$ {command}ends with status {status}:\n{output}"

    def sh(self, block):
        for line in block.replace("\\\n", " ").splitlines():
            command = re.sub(r"(^|\s+)#.*", "", line).strip()
            if RUNS_HERE.match(command):
                self.succeed("bash", "-c", PRELUDE + command, HOME=str(self.folder))
            elif command.startswith("bench/run"):
                offered = self.succeed(sys.executable, ROOT / "bench" / "run", "--help")
                for word in re.sub(r"(--maps|--only|--breaks|-k) \S+", r"\1", command).split()[1:]:
                    assert re.search(rf"\s{word}[\s,]", offered), f"the benchmark has no {word}"
            elif command:
                assert is_run_by_ci(command), f"nothing runs `{command}`: add it to scripts/check-install"

    def python(self, block):
        if block.startswith(">>>"):
            return self.pycon(block)
        self.succeed(sys.executable, "-c", block)

    def pycon(self, block):
        test, report = doctest.DocTestParser().get_doctest(block, self.names, "block", None, 0), []
        outcome = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(
            test, out=report.append, clear_globs=False
        )
        self.names = test.globs
        assert outcome.attempted and not outcome.failed, "".join(report)

    def rust(self, block):
        for_tests = ["--workspace", "--exclude", "mazebreak-py", "--all-targets"]
        self.succeed("cargo", "build", "-q", "--manifest-path", ROOT / "Cargo.toml", *for_tests)
        (self.folder / "snippet.md").write_text(f"```rust\n{block}```\n")
        links = ["-L", TARGET / "debug/deps", "--extern", f"mazebreak={TARGET}/debug/libmazebreak.rlib"]
        assert " 1 passed" in self.succeed("rustdoc", "--test", "snippet.md", "--edition", "2024", *links)

    def check(self, language, block):
        if language in NOT_CODE:
            assert not block.startswith(("$ ", ">>> ")), "mark this block as console or pycon"
        elif language != "js":
            assert language in ("console", "sh", "python", "pycon", "rust"), f"nothing runs {language} blocks"
            getattr(self, language)(block)


def is_run_by_ci(command):
    """Words in capitals, such as URL, are the reader's to fill in."""
    scripts = "\n".join(
        path.read_text() for path in [ROOT / ".ci/run", *ROOT.glob("scripts/*")] if path.is_file()
    )
    code = re.sub(r"(?m)^\s*#.*", "", scripts)
    command = re.sub(r"^(\w+=\S+ )*(\./)?", "", command)
    pattern = re.sub(r"\b[A-Z]{3,}\b", r"\\S+", re.escape(command))
    return command == ".ci/run" or re.search(rf"(?m)(^|\s){pattern}($|[\s)])", code)


@pytest.fixture
def page(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Page(tmp_path)


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.relative_to(ROOT).as_posix())
def test_page(page, path):
    text, failures = path.read_text(encoding="utf-8"), []
    for fence in FENCE.finditer(text):
        try:
            page.check(fence[3], textwrap.dedent(fence[4]))
        except AssertionError as error:
            line = text.count("\n", 0, fence.start()) + 1
            failures.append(f"{path.name}:{line}: " + str(error).split("\nassert ")[0])
    if failures:
        pytest.fail("\n\n".join(failures), pytrace=False)


@pytest.mark.parametrize(
    ("language", "block"),
    [
        ("console", "$ echo 1\n2\n"),
        ("console", "$ seq 3\n1\n...\n2\n"),
        ("console", "$ mazebreak solve absent.txt\n...\n"),
        ("sh", "pip install something-else\n"),
        ("sh", "mazebreak solve absent.txt\n"),
        ("sh", "bench/run absent\n"),
        ("python", "raise SystemExit(1)\n"),
        ("pycon", ">>> 1\n2\n"),
        ("rust", "assert_eq!(mazebreak::Pos::new(1, 2).row, 2);\n"),
        ("text", "$ echo 1\n"),
        ("ruby", "puts 1\n"),
    ],
)
def test_a_wrong_snippet_fails(page, language, block):
    with pytest.raises(AssertionError):
        page.check(language, block)
