"""Somebody else's program, which reads a view per line and answers a move per line."""

import os
import shlex
import subprocess
from collections.abc import Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO, Self, cast

import orjson

from ginrummy.engine.errors import GinError
from ginrummy.engine.moves import Move, parse_move
from ginrummy.engine.view import View

LONGEST_ANSWER = 1000  # bytes
_GRACE = 1  # seconds to exit before it is killed


class BotFault(GinError):
    """What a player did wrong, worded to follow its name."""


class OutsideBot:
    def __init__(self, command: str, timeout: float) -> None:
        self._timeout = timeout
        try:
            words = command if os.name == "nt" else shlex.split(command)
            self._process = subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        except (OSError, ValueError) as error:
            reason = error.strerror if isinstance(error, OSError) else error
            raise BotFault(f"could not be started: {reason}.") from None
        self._requests: SimpleQueue[bytes] = SimpleQueue()
        self._answers: SimpleQueue[bytes] = SimpleQueue()
        # A thread does the I/O, since there is no portable way to read a pipe with a timeout.
        Thread(target=self._exchange, daemon=True).start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._requests.put(b"")
        try:
            self._process.wait(_GRACE)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()

    def __call__(self, views: Sequence[View]) -> list[Move]:
        for view in views:
            self._requests.put(orjson.dumps(view.to_json(), option=orjson.OPT_APPEND_NEWLINE))
        return [self._answer() for _ in views]

    def _answer(self) -> Move:
        try:
            line = self._answers.get(timeout=self._timeout)
        except Empty:
            raise BotFault(f"gave no answer within {self._timeout:g} s.") from None
        if not line:
            with suppress(subprocess.TimeoutExpired):
                raise BotFault(f"died, with exit status {self._process.wait(_GRACE)}.")
            raise BotFault("stopped answering.")
        try:
            return parse_move(line.decode("utf-8-sig").strip())
        except UnicodeDecodeError:
            raise BotFault("gave an answer that is not UTF-8.") from None
        except GinError as error:
            raise BotFault(f"gave an illegal answer: {error}") from None

    def _exchange(self) -> None:
        stdin, stdout = cast(IO[bytes], self._process.stdin), cast(IO[bytes], self._process.stdout)
        with suppress(OSError), stdout, stdin:
            while request := self._requests.get():
                stdin.write(request)
                stdin.flush()
                self._answers.put(stdout.readline(LONGEST_ANSWER))
        self._answers.put(b"")
