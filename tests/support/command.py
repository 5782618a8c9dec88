"""Running a command to its end, as a user would."""

import json
import os
from contextlib import suppress
from subprocess import CompletedProcess
from tempfile import TemporaryFile

from tests.support.processes import forked


def ginrummy(*arguments, typed=b"", start=forked, **options):
    """Whatever happens, there must be no traceback. `typed` comes down a pipe."""
    reading, writing = os.pipe()
    with TemporaryFile() as stdout, TemporaryFile() as stderr:
        with os.fdopen(reading, "rb") as stdin:
            streams = {"stdin": stdin, "stdout": stdout, "stderr": stderr}
            process = start([*map(str, arguments)], **streams, **options)
        with suppress(BrokenPipeError), os.fdopen(writing, "wb") as pipe:
            pipe.write(typed)
        try:
            done = CompletedProcess(arguments, process.wait(120), _text(stdout), _text(stderr))
        finally:
            process.kill()
    assert "Traceback" not in done.stderr, done.stderr
    return done


def refused(*arguments, **options):
    """The one line with which the command fails."""
    done = ginrummy(*arguments, **options)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1), done.stderr
    return done.stderr


def json_lines(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def _text(file):
    file.seek(0)
    return file.read().decode()
