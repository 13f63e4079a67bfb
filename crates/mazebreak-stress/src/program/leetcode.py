"""Calls a `class Solution` as LeetCode does. Arguments: its file and its method."""

import contextlib
import json
import sys
from typing import Any

# The site imports these for every solution, both by name and with `*`.
MODULES = "string, re, math, operator, copy, bisect, itertools, functools, heapq, collections, typing"


def main(path: str, method: str) -> None:
    names: dict[str, Any] = {"__name__": "solution", "sys": sys}
    for module in MODULES.split(", "):
        exec(f"from {module} import *", names)
    exec(f"import {MODULES}; from builtins import *; from sys import maxsize", names)
    sys.setrecursionlimit(550_000)
    arguments = [json.loads(line) for line in sys.stdin.read().splitlines()]
    sys.stdin.seek(0)
    # The site judges what is returned, whatever is printed.
    with open(path, "rb") as source, contextlib.redirect_stdout(sys.stderr):
        exec(compile(source.read(), path, "exec"), names)
        answer = getattr(names["Solution"](), method)(*arguments)
    print(answer)


main(*sys.argv[1:])
