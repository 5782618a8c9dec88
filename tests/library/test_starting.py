"""`python run.py`, up to where it becomes the `ginrummy` command."""

import os
import sys

import pytest

import run
from ginrummy.invocation import command_line
from tests.support.waiting import until


@pytest.fixture
def play(monkeypatch, tmp_path):
    """It gives the log of a fetch, which goes on until the test is over."""
    python, log, going_on = tmp_path / "python", tmp_path / "log", tmp_path / "going on"
    going_on.touch()
    python.write_text(
        f"#!{sys.executable}\nimport os, sys, time\nopen({str(log)!r}, 'w').write(sys.argv[-1])\n"
        f"while os.path.exists({str(going_on)!r}): time.sleep(0.01)"
    )
    python.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("GINRUMMY_LAUNCHER", "")  # so that what `play` sets is undone
    monkeypatch.setattr(run, "PYTHON", python)
    monkeypatch.setattr(run, "install", lambda *_: None)
    monkeypatch.setattr(os, "execv", lambda _python, command: sys.exit(command[3:]))

    def play(*arguments):
        with pytest.raises(SystemExit) as became:
            run.play([*arguments])
        assert became.value.code == [*arguments]
        return log

    yield play
    going_on.unlink()


def test_with_no_node_it_starts_and_fetches_nothing(play, monkeypatch):
    monkeypatch.setattr(run, "fetch_in_background", lambda: pytest.fail("It fetched."))
    play("--port", "0")


def test_with_npm_it_starts_while_the_browsers_python_is_being_fetched(play, tmp_path):
    (tmp_path / "npm").touch(0o755)
    log = play()
    until(lambda: log.exists() and log.read_text() == "offline")


def test_messages_give_commands_as_the_host_types_them(play, monkeypatch):
    monkeypatch.setattr(sys, "executable", "/usr/bin/python")
    monkeypatch.setattr(sys, "argv", ["run.py"])
    play()
    assert command_line("restore", "my backup") == "python run.py restore 'my backup'"


def test_only_serving_fetches():
    assert all(map(run.is_serving, [[], ["serve"], ["--host", "0.0.0.0"]]))
    assert not any(map(run.is_serving, [["melds"], ["offline"], ["-h"], ["serve", "--help"]]))
