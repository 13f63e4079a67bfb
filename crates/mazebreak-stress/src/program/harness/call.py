"""Calls a solution's function as its judge does. Arguments: its file, the function's name, and the site."""

import contextlib
import json
import sys
from typing import Any

# LeetCode imports these for every solution, with `*` and then by name.
MODULES = (
    "string, re, datetime, collections, heapq, bisect, copy, math, random, statistics, itertools, functools, "
    "operator, io, sys, json, builtins, typing"
)


def main(path: str, function: str, site: str) -> None:
    names: dict[str, Any] = {}
    if site == "leetcode":
        for module in MODULES.split(", "):
            exec(f"from {module} import *", names)
        exec(f"import {MODULES}", names)
        names["stdout"] = sys.stderr
        sys.setrecursionlimit(550_000)
    names["__name__"] = "solution"
    arguments = [json.loads(line) for line in sys.stdin.read().splitlines()]
    sys.stdin.seek(0)
    # The site judges what is returned, whatever is printed.
    with open(path, "rb") as source, contextlib.redirect_stdout(sys.stderr):
        exec(compile(source.read(), path, "exec"), names)
        call = getattr(names["Solution"](), function) if "Solution" in names else names[function]
        answer = call(*arguments)
    # A NumPy number is written as any other.
    print(json.dumps(answer, separators=(",", ":"), default=lambda value: value.tolist()))


main(*sys.argv[1:])
