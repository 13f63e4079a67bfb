"""For scripts/notices: turns cargo-about's report on the workspace into the notices of each product."""

import json
import re
import subprocess
import sys
import textwrap
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
WEB = ("wasm32-unknown-unknown",)
# Those of .github/workflows/release.yml.
NATIVE = (
    "aarch64-apple-darwin",
    "aarch64-unknown-linux-gnu",
    "x86_64-apple-darwin",
    "x86_64-pc-windows-msvc",
    "x86_64-unknown-linux-gnu",
)


@dataclass(frozen=True)
class Product:
    name: str
    path: str
    crates: tuple[str, ...]
    targets: tuple[str, ...]

    def dependencies(self) -> set[str]:
        """Other people's crates that are linked into it, each as `name version`."""
        command = ["cargo", "tree", "--locked", "--edges=normal,no-proc-macro", "--prefix=none"]
        command += [f"--package={crate}" for crate in self.crates]
        command += [f"--target={target}" for target in self.targets]
        lines = subprocess.check_output(command, cwd=ROOT, encoding="utf-8").splitlines()
        found = [line.split()[:2] for line in lines if line and not line.startswith("mazebreak")]
        return {f"{name} {version.removeprefix('v')}" for name, version in found}


PRODUCTS = [
    Product("command and Python package", "NOTICES.txt", ("mazebreak-cli", "mazebreak-py"), NATIVE),
    Product("npm package", "js/NOTICES.txt", ("mazebreak-wasm",), WEB),
    # web/notices.js adds what is not Rust.
    Product("web site", "notices/site-crates.txt", ("mazebreak-site", "mazebreak-wasm"), WEB),
]


def section(title: str, text: str) -> str:
    # A name stays on one line with its version.
    heading = textwrap.fill(title.replace(" ", "\0").replace(",\0", ", "), 79, break_on_hyphens=False)
    body = "\n".join(line.rstrip() for line in text.splitlines()).strip("\n")
    return "\n".join(["=" * 79, heading.replace("\0", " "), "-" * 79, "", body, ""])


def texts(licence: dict[str, Any], crate: dict[str, Any]) -> list[str]:
    """What one licence asks of those who pass one crate on."""
    if licence["id"] == "Apache-2.0":
        # Copies of it differ in layout and in the appendix. It asks for one copy, and for any NOTICE file.
        files = [ROOT / "LICENSE-APACHE", *sorted(Path(crate["manifest_path"]).parent.glob("NOTICE*"))]
        return [file.read_text(encoding="utf-8") for file in files]
    # A crate without a licence file gets the standard text, which has a blank for the owners.
    owners = ", ".join(author.split(" <")[0] for author in crate["authors"]) or f"{crate['name']}'s authors"
    return [re.sub(r"<year> <[\w ]+>", lambda _: owners, licence["text"])]


def notices(product: Product, report: dict[str, Any]) -> str:
    wanted = product.dependencies()
    users: dict[tuple[str, str], set[str]] = defaultdict(set)
    # Texts that differ only in white space count as one.
    layout: dict[str, str] = {}
    for licence in report["licenses"]:
        for crate in (user["crate"] for user in licence["used_by"]):
            if (label := f"{crate['name']} {crate['version']}") in wanted:
                for text in texts(licence, crate):
                    users[licence["id"], layout.setdefault(" ".join(text.split()), text)].add(label)
    if missing := wanted.difference(*users.values()):
        sys.exit(f"error: cargo-about found no licence for {', '.join(sorted(missing))}")

    preface = (
        f"This is other people's work in mazebreak's {product.name}. Each section names a licence and "
        "what is used under it. The source of each Rust crate is at https://crates.io. "
        "scripts/notices in mazebreak's repository writes this file."
    )
    sections = [section(f"{name}: {', '.join(sorted(users[name, text]))}", text) for name, text in users]
    standard = (ROOT / "notices/rust-std.txt").read_text(encoding="utf-8")
    return "\n".join([textwrap.fill(preface, 79) + "\n", standard, *sorted(sections)])


def main() -> None:
    report = json.loads(Path(sys.argv[1]).read_bytes())
    for product in PRODUCTS:
        (ROOT / product.path).write_bytes(notices(product, report).encode())
        print(f"Wrote {product.path}")


if __name__ == "__main__":
    main()
