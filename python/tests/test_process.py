"""The installed command, Ctrl-C and refused memory, each in a process of its own."""

import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

COMMAND = Path(sys.executable).with_name("mazebreak")
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}


@pytest.fixture
def start():
    started = []

    def start(*args):
        # A shell starts its background jobs with Ctrl-C ignored.
        heed = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)  # noqa: E731
        started.append(subprocess.Popen(args, preexec_fn=heed, **PIPES))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.wait()


@pytest.mark.parametrize("command", [[COMMAND], [sys.executable, "-m", "mazebreak"]])
@pytest.mark.parametrize(("maze", "status"), [("S.E", 0), ("S#E", 1), ("", 2)])
def test_exit_statuses(start, command, maze, status):
    process = start(*command, "solve")
    out, err = process.communicate(maze)
    assert (process.returncode, bool(out), "error" in err) == (status, status != 2, status == 2)


def test_the_command_does_not_load_numpy(start):
    script = "import sys, mazebreak.__main__; print('numpy' in sys.modules)"
    assert start(sys.executable, "-c", script).communicate() == ("False\n", "")


def test_ctrl_c_ends_the_command_without_a_traceback(start):
    process = start(COMMAND, "solve")
    # More than a pipe holds, so that the command is reading by the time that this returns.
    process.stdin.write("0 0\n" * 100_000)
    process.stdin.flush()
    process.send_signal(signal.SIGINT)
    assert (process.wait(60), process.stderr.read()) == (-signal.SIGINT, "")


def test_a_closed_pipe_ends_the_command_quietly(start):
    process = start(COMMAND, "field", "--json")
    process.stdout.close()
    process.stdin.write(("." * 300 + "\n") * 300)
    process.stdin.close()
    assert (process.wait(60), process.stderr.read()) == (0, "")


@pytest.mark.parametrize("threads", [1, 2])
def test_ctrl_c_stops_a_batch_of_hours(start, threads):
    script = f"""
import mazebreak, numpy as np
rng = np.random.default_rng(1)
grid = mazebreak.Grid(walls=np.zeros((500, 500)), costs=rng.random((500, 500)))
ends = rng.integers(500, size=(2, 1_000_000, 2))
try:
    print(flush=True)
    grid.distances(*ends, threads={threads})
except KeyboardInterrupt:
    print(grid.distances((0, 0), (0, 0)))
"""
    process = start(sys.executable, "-c", script)
    process.stdout.readline()
    time.sleep(0.5)
    process.send_signal(signal.SIGINT)
    assert process.communicate(timeout=60) == ("[0.]\n", "")


def test_refused_memory_is_a_memory_error(start):
    script = """
import mazebreak, numpy as np, resource
grid = mazebreak.Grid(walls=np.zeros((20_000, 20_000), bool))
resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))
for work in (grid.field, lambda: grid.set_cost((0, 0), 2)):
    try:
        work()
    except MemoryError as error:
        print(str(error).split(":")[0])
print(grid.solve((0, 0), (0, 3)).steps)
"""
    assert start(sys.executable, "-c", script).communicate() == ("out of memory\nout of memory\n3\n", "")
