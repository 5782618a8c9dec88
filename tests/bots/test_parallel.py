"""However a match on several processes ends, it ends promptly and leaves no process behind."""

import os
import shlex
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from functools import partial

import psutil
import pytest

from tests.support.processes import has_ended
from tests.support.waiting import until

pytestmark = pytest.mark.skipif(os.name == "nt", reason="uses POSIX signals")

# It never exits by itself. Each one writes a file named after its process id.
STUBBORN_BOT = """
import json, os, pathlib, signal, sys, time
from ginrummy.bots.arena import simple
from ginrummy.engine.view import parse_view
signal.signal(signal.SIGINT, signal.SIG_IGN)
folder, mode = pathlib.Path(sys.argv[1]), sys.argv[2]
(folder / f"{os.getpid()}.pid").touch()
if mode == "play":
    while len(list(folder.glob("*.pid"))) < 2:  # or one worker might play every round
        time.sleep(0.05)
    for line in sys.stdin:
        print(simple.choose(parse_view(json.loads(line))), flush=True)
while not (folder / f"{os.getpid()}.fail").exists():
    time.sleep(0.05)
print("fold", flush=True)
time.sleep(120)
"""


def bots_in(folder):
    return [int(path.stem) for path in folder.glob("*.pid")]


@contextmanager
def arena(folder, mode):
    """Three rounds on two workers, once each worker has started its bot."""
    script = folder / "bot.py"
    script.write_text(STUBBORN_BOT)
    bot = "exec:" + shlex.join([sys.executable, str(script), str(folder), mode])
    command = [sys.executable, "-m", "ginrummy", "arena", bot, "simple"]
    command += ["--games", "96", "--jobs", "2", "--timeout", "600"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    # A shell's background job ignores Ctrl+C, and so would all that it starts.
    heeding = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(command, start_new_session=True, preexec_fn=heeding, **pipes) as process:
        try:
            until(lambda: len(bots_in(folder)) == 2)
            yield process
        except BaseException:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            raise


def output_of(process, folder):
    """The workers and bots hold the same pipes, so this waits for all of them."""
    out, errors = process.communicate(timeout=60)
    until(lambda: all(map(has_ended, bots_in(folder))))
    assert len(bots_in(folder)) == 2
    assert "Traceback" not in errors, errors
    return out, errors


def test_each_worker_starts_an_outside_bot_once_and_shuts_it_down(tmp_path):
    with arena(tmp_path, "play") as process:
        out, errors = output_of(process, tmp_path)
    assert (process.returncode, errors) == (0, "")
    assert out.startswith("96 games")


def test_a_fault_in_one_worker_stops_another_in_the_middle_of_its_round(tmp_path):
    with arena(tmp_path, "wait") as process:
        (tmp_path / f"{bots_in(tmp_path)[0]}.fail").touch()
        _, errors = output_of(process, tmp_path)
    assert process.returncode == 1
    assert "gave an illegal answer" in errors


def test_ctrl_c_stops_every_process(tmp_path):
    with arena(tmp_path, "wait") as process:
        os.killpg(process.pid, signal.SIGINT)
        assert output_of(process, tmp_path) == ("", "")
    assert process.returncode == 130


def test_the_workers_do_not_outlive_a_killed_arena(tmp_path):
    with arena(tmp_path, "wait") as process:
        process.kill()
        out, _ = output_of(process, tmp_path)
    assert out == ""


def test_the_death_of_a_worker_is_reported(tmp_path):
    with arena(tmp_path, "wait") as process:
        first_worker = min(psutil.Process(pid).ppid() for pid in bots_in(tmp_path))
        os.kill(first_worker, signal.SIGTERM)
        _, errors = output_of(process, tmp_path)
    assert process.returncode == 1
    assert "One of the arena's own processes died." in errors
