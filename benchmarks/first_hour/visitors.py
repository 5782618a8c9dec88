"""The people of a small site, who all come at once."""

import secrets
import time
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any

import httpx

from ginrummy.bots.levels import Level
from tests.support.client import HTTP, quick_move
from tests.support.server import Server

PACE_SECONDS = 0.3  # from one of a player's moves to the next
MOVES_A_GAME = 40
MOVES_A_HINT = 5
OWNERS_PAUSE_SECONDS = 3
_PASSWORD = "correct horse battery"
_TIMEOUT = 300  # the first review waits for the compiler


class Visits:
    """`waits` has the seconds that each kind of thing took."""

    def __init__(self) -> None:
        self.waits = defaultdict[str, list[float]](list)
        self.failures: list[str] = []

    @contextmanager
    def noting_failure(self) -> Iterator[None]:
        try:
            yield
        except httpx.HTTPError as error:
            self.failures.append(str(error).partition("\n")[0])


class Visitor:
    def __init__(self, server: Server, visits: Visits) -> None:
        self.name = f"Ann {secrets.token_hex(4)}"
        self._api, self._visits = f"{server.url}/api", visits
        self._headers: dict[str, str] = {}

    def sign_up(self) -> None:
        self._enter("/accounts")

    def play(self, level: Level, moves: int, turn: str = "turns") -> str:
        """Resigns after so many moves, and returns the table's path. `turn` names Hank's first."""
        if not self._headers:
            self._keep_token(self._ask("POST", "/guests"))
        path = f"/tables/{self._ask('POST', '/tables', opponent='bot', level=level)['id']}"
        table = self._ask("GET", path)
        for number in range(1, moves + 1):
            time.sleep(PACE_SECONDS)
            if number % MOVES_A_HINT == 0 and table["view"]["turn"] is not None:
                self._timed("hints", "GET", f"{path}/hint")
            began = time.perf_counter()
            table = self._move(path, table, quick_move(table))
            if _is_hanks_turn(table):
                table = self._wait_for_hank(path)
                self._visits.waits[turn].append(time.perf_counter() - began)
                turn = "turns"
            if table["status"] == "finished":
                return path
        self._move(path, table, "resign")
        return path

    def play_and_review(self, level: Level) -> None:
        self._timed("reviews", "GET", f"{self.play(level, MOVES_A_GAME)}/review")

    def sign_in_and_back_up(self) -> None:
        """As the owner. The password is hashed while the backup runs."""
        with ThreadPoolExecutor(1) as thread:
            backup = thread.submit(self._timed, "backups", "POST", "/owner/backups")
            self._enter("/login")
            backup.result()

    def _enter(self, path: str) -> None:
        self._keep_token(self._timed("passwords", "POST", path, name=self.name, password=_PASSWORD))

    def _keep_token(self, answer: Any) -> None:
        self._headers = {"Authorization": f"Bearer {answer['token']}"}

    def _move(self, path: str, table: Any, move: str) -> Any:
        return self._ask("POST", f"{path}/moves", version=table["version"], move=move)

    def _wait_for_hank(self, path: str) -> Any:
        give_up = time.monotonic() + _TIMEOUT
        while _is_hanks_turn(table := self._ask("GET", path)):
            if time.monotonic() > give_up:
                raise httpx.ReadTimeout("Hank never moved")
            time.sleep(0.03)
        return table

    def _timed(self, kind: str, method: str, path: str, **body: object) -> Any:
        began = time.perf_counter()
        answer = self._ask(method, path, **body)
        self._visits.waits[kind].append(time.perf_counter() - began)
        return answer

    def _ask(self, method: str, path: str, **body: object) -> Any:
        sent = body if method == "POST" else None
        response = HTTP.request(
            method, self._api + path, json=sent, headers=self._headers, timeout=_TIMEOUT
        )
        return response.raise_for_status().json()


def _is_hanks_turn(table: Any) -> bool:
    return not table["view"]["legal"] and table["status"] == "playing"


def visit(server: Server, owner: Visitor, visits: Visits) -> None:
    """Someone at each level signs up, plays and asks for a review, while the owner backs up."""

    def member(level: Level) -> None:
        with visits.noting_failure():
            visitor = Visitor(server, visits)
            visitor.sign_up()
            visitor.play_and_review(level)

    with ThreadPoolExecutor(len(Level)) as threads:
        members = [threads.submit(member, level) for level in Level]
        while not all(each.done() for each in members):
            with visits.noting_failure():
                owner.sign_in_and_back_up()
            time.sleep(OWNERS_PAUSE_SECONDS)
        for each in members:
            each.result()


def wake(server: Server, visits: Visits) -> None:
    """The first guest after a rest makes a few moves."""
    with visits.noting_failure():
        Visitor(server, visits).play(Level.EXPERT, 4, "turns after a rest")
