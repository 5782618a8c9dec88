"""Whether a move costs more for a player with many slow games, or late in a very long game.

python -m benchmarks.long_games [--games N] [--hands N] [--against NAME=PATH]

Nobody knocks, so every hand is void and has 60 moves. The requests are those of the pages.
"""

import argparse
import asyncio
import sqlite3
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import aiohttp
import orjson
import psutil
import uvloop

from benchmarks.checkouts import sources_of
from benchmarks.load.crowd import open_socket
from benchmarks.load.ours import Browser, Game, session
from benchmarks.load.usage import cpu_seconds
from ginrummy.bots import hank
from ginrummy.engine.view import view_of
from ginrummy.table.log import READY, Entry
from ginrummy.table.replaying import replayed, setup_from
from ginrummy.table.state import Table
from tests.support.server import NO_GRADING, Server

FEW_GAMES, MOVES_A_HAND, SLOW_SECONDS = 3, 60, 3 * 24 * 3600
HANDS_MEASURED, VIEWS = 10, 5
HEADINGS = "CPU ms", "workers", "KB sent", "KB to disk"
# So that a table leaves memory soon, and a replay's first view can be measured.
FORGETFUL = "from ginrummy.service.live import rooms; rooms.IDLE_SECONDS = 1"
FORGOTTEN_SECONDS = 5


class Page(Browser):
    """A player who never knocks."""

    _is_own_turn: bool | None = None

    def _message(self, move: str) -> dict[str, object]:
        return super()._message(harmless(self.table["view"]["legal"]))

    async def get(self, path: str) -> Any:
        return await self._ask("GET", path)

    async def open_another(self) -> "Page":
        """Another page of the same player, which has only the feed."""
        page = Page(self._http, self._server)
        page.socket = await open_socket(
            self._server.port, "/api/me/socket?changes=1", self._headers
        )
        return page

    async def await_turn(self, table_id: str, is_own: bool) -> None:
        """Until its feed agrees. Counting messages won't do, since one may hold two changes."""
        while self._is_own_turn is not is_own:
            self.bytes_received += len(message := await self.socket.recv(False))
            for game in orjson.loads(message).get("tables", ()):
                if game["id"] == table_id:
                    self._is_own_turn = game["your_turn"]


class Bench:
    def __init__(self, name: str, server: Server, http: aiohttp.ClientSession) -> None:
        self._name, self._process = name, psutil.Process(server.process.pid)
        self._page, self._database = partial(Page, http, server), server.database

    @contextmanager
    def row(self, label: str, count: int, *pages: Page) -> Iterator[None]:
        """Prints the cost of one of the `count` things that are done inside it."""

        def totals() -> tuple[float, ...]:
            own = sum(self._process.cpu_times()[:2])
            every = sum(cpu_seconds(self._process.pid, low) for low in (False, True))
            sent = sum(page.bytes_received for page in pages)
            written = self._process.io_counters().write_bytes
            return 1000 * own, 1000 * (every - own), sent / 1000, written / 1000

        before = totals()
        yield
        each = (max(now - then, 0) / count for now, then in zip(totals(), before, strict=True))
        print(f"{self._name:<8}{label:<40}", *(f"{one:>10,.2f}" for one in each), flush=True)

    async def table(self, host: Page, **setup: object) -> tuple[str, Page]:
        guest = await self._page().arrive()
        table_id = (await host.post("/tables", opponent="person", **setup))["id"]
        await guest.post(f"/tables/{table_id}/join")
        return table_id, guest

    async def many_games(self, count: int) -> None:
        """The bytes are those sent to a page that is at none of them."""
        ann = await self._page().arrive()
        for _ in range(count):
            table_id, ben = await self.table(ann, move_seconds=SLOW_SECONDS)
            for player in (ann, ben):
                await player.post(f"/tables/{table_id}/moves", version=1, move="ready")
        game, elsewhere = await Game(ann, ben).sit(table_id), await ann.open_another()
        await elsewhere.await_turn(table_id, not ann.is_waiting)
        moves = 10 * MOVES_A_HAND
        with self.row(f"a move in one of {count} slow games", moves, elsewhere):
            for _ in range(moves):
                await game.move()
                await elsewhere.await_turn(table_id, not ann.is_waiting)
        await game.leave()
        await elsewhere.socket.close()

    async def long_game(self, hands: int) -> None:
        ann = await self._page().arrive()
        table_id, ben = await self.table(ann)
        game = await Game(ann, ben).sit(table_id)
        for last in (5 + HANDS_MEASURED, hands):
            await game.leave()
            await asyncio.sleep(FORGOTTEN_SECONDS)
            add_hands(self._database, table_id, last - HANDS_MEASURED)
            await game.sit(table_id)
            await asyncio.gather(ann.check_deal(), ben.check_deal())
            label = f"a move in hands {last - HANDS_MEASURED + 1} to {last}"
            with self.row(label, HANDS_MEASURED * MOVES_A_HAND, ann, ben):
                await play_to(game, last)
        await ben.post(f"/tables/{table_id}/moves", version=0, move="resign")
        await game.leave()
        await self.replay(ann, table_id)
        await self.warm_up()
        await ann.get(f"/tables/{table_id}")
        with self.row("its review", 1, ann):
            await ann.get(f"/tables/{table_id}/review")

    async def replay(self, ann: Page, table_id: str) -> None:
        link = (await ann.post(f"/tables/{table_id}/share"))["link"]
        path = f"/replays/{link['url'].rpartition('/')[2]}"
        if "/api/replays/{code}/hands/{hand}" in (await ann.get("/openapi.json"))["paths"]:
            path += "/hands/1"
        await asyncio.sleep(FORGOTTEN_SECONDS)
        with self.row("its replay, with the table not in memory", 1, ann):
            await ann.get(path)
        with self.row("its replay, with the table in memory", VIEWS, ann):
            for _ in range(VIEWS):
                await ann.get(path)

    async def warm_up(self) -> None:
        """So that no row includes the start of a worker."""
        ann = await self._page().arrive()
        table_id, ben = await self.table(ann)
        game = await Game(ann, ben).sit(table_id)
        await play_to(game, 1)
        await ben.post(f"/tables/{table_id}/moves", version=0, move="resign")
        await game.leave()
        await ann.get(f"/tables/{table_id}/review")


def harmless(legal: Iterable[str]) -> str:
    return next(move for move in legal if move.startswith(("ready", "pass", "draw", "discard")))


def add_hands(database: str, table_id: str, hands: int) -> None:
    """Until so many are over. They are written directly, since playing them is slow."""
    with closing(sqlite3.connect(database)) as file, file:
        [[setup]] = file.execute("SELECT setup FROM tables WHERE id = ?", [table_id])
        rows = file.execute("SELECT * FROM entries WHERE table_id = ? ORDER BY number", [table_id])
        table = replayed(Table.opened(setup_from(setup)), map(Entry._make, rows))
        entries = []
        while table.hand_number <= hands:
            seat = int(table.waits_for(1))
            move = harmless([move.text for move in view_of(table.game, seat).legal] or [READY])
            entries.append(Entry(table_id, table.version + 1, seat, move, table.waiting_since))
            table = table.after(entries[-1])
        file.executemany("INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?)", entries)


async def play_to(game: Game, hands: int) -> None:
    page = game.players[0]
    while (finished := len(page.table["sheet"])) < hands:
        await game.move()
        if len(page.table["sheet"]) > finished:
            await asyncio.gather(*(player.check_deal() for player in game.players))


async def measure(name: str, source: Path | None, games: int, hands: int) -> None:
    # Beside the project, because a temporary folder may be in memory, where nothing is written.
    with (
        tempfile.TemporaryDirectory(dir=Path.cwd(), prefix=".load-") as folder,
        Server(
            Path(folder), "--no-rate-limits", source=source, prelude=NO_GRADING + FORGETFUL
        ) as server,
    ):
        async with session(server) as http:
            bench = Bench(name, server, http)
            await bench.warm_up()
            for count in (FEW_GAMES, games):
                await bench.many_games(count)
            await bench.long_game(hands)


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--hands", type=int, default=300, help="at least 25")
    parser.add_argument("--against", action="append", default=[], metavar="NAME=PATH")
    options = parser.parse_args()
    hank.compile_now()
    print(f"{'':<48}", *(f"{heading:>10}" for heading in HEADINGS))
    for name, source in [*sources_of(options.against).items(), ("ours", None)]:
        uvloop.run(measure(name, source, options.games, options.hands))


if __name__ == "__main__":
    main()
