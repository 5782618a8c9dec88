"""Bot accounts, and `ginrummy connect` in a process of its own."""

import os
import re
import signal
from contextlib import contextmanager
from pathlib import Path
from tempfile import NamedTemporaryFile

from tests.support.client import Client
from tests.support.processes import forked
from tests.support.waiting import TIMEOUT, until

PASSWORD = "a long password"
EXAMPLE = re.findall(
    r"```python\n(.*?)```", (Path(__file__).parents[2] / "docs/bots.md").read_text("utf-8"), re.S
)[0]
# A shell's background job ignores Ctrl+C, and so would all that it starts.
_PRELUDE = """
import signal
from ginrummy.connect import games

signal.signal(signal.SIGINT, signal.default_int_handler)
games.MOVE_SECONDS = 0
games.secrets.token_hex = lambda _: "cut"  # so that a server with fixed secrets deals the same
"""


def new_bot(server, name):
    body = {"name": name, "password": PASSWORD, "bot": True}
    return Client(server, token=Client(server, token="").ok("POST", "/accounts", body)["token"])


def signing_in_as(name, password=PASSWORD):
    return os.environ | {"GINRUMMY_BOT_NAME": name, "GINRUMMY_BOT_PASSWORD": password}


class Connected:
    def __init__(self, process, log):
        self._process, self._log = process, log

    @property
    def output(self):
        return self._log.read_text("utf-8")

    def says(self, text, times=1):
        until(lambda: self.output.count(text) >= times or self._process.poll() is not None)
        assert self.output.count(text) >= times, self.output

    def stops(self):
        """Its exit status, and its last line."""
        return self._process.wait(TIMEOUT), self.output.splitlines()[-1]

    def interrupt(self):
        self._process.send_signal(signal.SIGINT)
        return self.stops()


@contextmanager
def connected(server, name, *arguments, cwd=None):
    with NamedTemporaryFile("ab") as log:
        command, streams = ["connect", server.url, *arguments], {"stdout": log, "stderr": log}
        process = forked(command, _PRELUDE, env=signing_in_as(name), cwd=cwd, **streams)
        bot = Connected(process, Path(log.name))
        try:
            bot.says("is online")
            yield bot
        finally:
            process.kill()
            process.wait()
        assert "Traceback" not in bot.output, bot.output
