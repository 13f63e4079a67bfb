"""Runs a script again and again in one Pyodide, each time as if in a new process."""

import atexit
import builtins
import contextlib
import gc
import os
import sys
import threading
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any

STDIN = Path("/dev/stdin")
# A program may close its streams, or replace what is in these modules.
OUTPUTS = {descriptor: os.dup(descriptor) for descriptor in (1, 2)}
PRISTINE = {module: vars(module).copy() for module in (builtins, sys)}
RECURSION_LIMIT = sys.getrecursionlimit()

# There are no threads here, and no process to end. Programs start a thread only to get a deeper stack.
STAND_INS: list[tuple[object, str, Callable[..., object]]] = [
    (threading, "stack_size", lambda *_: 0),
    (threading.Thread, "start", lambda thread: thread.run()),
    (threading.Thread, "join", lambda *_: None),
    (os, "_exit", sys.exit),
]
for owner, attribute, stand_in in STAND_INS:
    setattr(owner, attribute, stand_in)


def syntax_error(path: str) -> str | None:
    try:
        compile(Path(path).read_bytes(), path, "exec")
    except (SyntaxError, ValueError) as error:
        return "".join(traceback.format_exception_only(error))
    return None


def run(text: str, *command: str) -> int:
    """Returns the exit status."""
    begin(text)
    sys.argv = list(command)
    names: dict[str, Any] = {"__name__": "__main__", "__file__": command[0]}
    code = compile(Path(command[0]).read_bytes(), command[0], "exec")
    status = status_of(lambda: exec(code, names))
    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.__stdout__, sys.stderr):
        with contextlib.suppress(Exception):
            stream.flush()  # type: ignore[union-attr]
    # Files that the program opened must close now, and not during the next run.
    names.clear()
    for module, contents in PRISTINE.items():
        vars(module).update(contents)
    # This module remembers the input that it was reading.
    sys.modules.pop("fileinput", None)
    gc.collect()
    return status


def begin(text: str) -> None:
    # The input is a real file, so that open(0), os.fstat(0) and /dev/stdin all work.
    STDIN.unlink()
    STDIN.write_text(text)
    for descriptor, saved in OUTPUTS.items():
        os.dup2(saved, descriptor)
    with contextlib.suppress(OSError):
        os.close(0)
    os.open(STDIN, os.O_RDONLY)
    for descriptor, name in enumerate(("stdin", "stdout", "stderr")):
        stream = os.fdopen(descriptor, "rww"[descriptor], 1 << 16, encoding="utf-8", closefd=False)
        vars(sys).update({name: stream, f"__{name}__": stream})
    sys.setrecursionlimit(RECURSION_LIMIT)


def status_of(program: Callable[[], None]) -> int:
    try:
        program()
    except SystemExit as leaving:
        return leaving.code if isinstance(leaving.code, int) else int(leaving.code is not None)
    except BaseException as error:
        frames = error.__traceback__
        while frames and frames.tb_frame.f_code.co_filename == __file__:
            frames = frames.tb_next
        os.write(OUTPUTS[2], "".join(traceback.format_exception(type(error), error, frames)).encode())
        return 1
    return 0


# What is alive now stays so, and need not be looked at after every run.
gc.freeze()
