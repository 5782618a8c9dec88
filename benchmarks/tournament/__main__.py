"""The first and the last round of a round robin of 128, by the routes that its page uses.

python -m benchmarks.tournament [--against NAME=PATH]

The organiser opens the round. Each game is then resigned or, with real cards, entered by the
organiser, and after each result every reader polls. Then each player loads the page. The CPU is all
the server's, with the director's steps, and the bytes are gzipped. Meanwhile a table outside the
tournament moves ten times a second, and its waits are shown beside those on a quiet site.
"""

import argparse
import asyncio
import tempfile
from collections.abc import Awaitable
from pathlib import Path
from statistics import median, quantiles
from typing import Any, NamedTuple

import psutil
import uvloop

from benchmarks.checkouts import sources_of
from benchmarks.load.ours import Program, seat_two, session
from benchmarks.tournament.stocking import add_rounds
from benchmarks.tournament.visitors import EarlierVisitor, Visitor
from ginrummy.features.tournaments.entering import MOST_PLAYERS
from tests.support.server import NO_GRADING, Server

GAMES, LAST = MOST_PLAYERS // 2, MOST_PLAYERS - 1
FLAGS = "--no-rate-limits", "--no-backups"
PACE_SECONDS = 0.1
QUIET_SECONDS = 3
HEADINGS = (
    *("cards", "round", "open ms", "result ms", "KB/reader", "load ms", "load KB"),
    *("all ms", "all KB", "move ms", "99% ms", "worst ms"),
)


class Cost(NamedTuple):
    ms: float
    kilobytes: float


def write(name: str, *cells: object) -> None:
    shown = (f"{each:,.{int(each < 100)}f}" if isinstance(each, float) else each for each in cells)
    print(f"{name:<8}", *(f"{cell:>9}" for cell in shown), flush=True)


class RoundRobin:
    def __init__(self, server: Server, people: list[Visitor], readers: int, path: str) -> None:
        self._server, self._path = server, path
        self._people = {each.id: each for each in people}
        self._organiser, self._readers = people[0], people[:readers]

    async def play_round(self, number: int) -> list[float]:
        """The figures from `open ms` to `all KB`."""
        opening = await self._cost(self._open("start" if number == 1 else "resume"))
        if number == 1:
            await self._organiser.act(self._path, "hold")
        rounds = (await self._organiser.ask("GET", self._path))["rounds"]
        results = await self._cost(self._decide(number, rounds[number - 1]))
        loads = await self._cost(self._load())
        after = await self._organiser.ask("GET", self._path)
        if sum(row["wins"] for row in after["standings"]) != number * GAMES:
            raise SystemExit(f"Round {number} was not played out.")
        return [
            opening.ms,
            results.ms / GAMES,
            results.kilobytes / GAMES / len(self._readers),
            *(each / MOST_PLAYERS for each in loads),
            *map(sum, zip(opening, results, loads, strict=True)),
        ]

    async def _cost(self, work: Awaitable[None]) -> Cost:
        def so_far() -> Cost:
            received = sum(each.received for each in self._people.values())
            seconds = sum(psutil.Process(self._server.process.pid).cpu_times()[:2])
            return Cost(1000 * seconds, received / 1000)

        before = so_far()
        await work
        return Cost(*(now - then for now, then in zip(so_far(), before, strict=True)))

    async def poll(self) -> None:
        await asyncio.gather(*(reader.poll(self._path) for reader in self._readers))

    async def _open(self, action: str) -> None:
        await self._organiser.act(self._path, action)
        await self.poll()

    async def _decide(self, number: int, games: list[dict[str, Any]]) -> None:
        for game in games:
            if game["table"]:
                await self._resign(game)
            else:
                result = {"round": number, "board": game["board"], "points": [100, game["board"]]}
                await self._organiser.act(self._path, "results", **result)
            await self.poll()

    async def _resign(self, game: dict[str, Any]) -> None:
        version = 1
        for seat, move in ((0, "ready"), (1, "ready"), (1, "resign")):
            player = self._people[game["players"][seat]]
            received = player.received
            version = await player.move(game["table"], version, move)
            player.received = received  # that was the table's page

    async def _load(self) -> None:
        for player in self._people.values():
            await player.load(self._path)


async def waits_during(server: Server, work: Awaitable[Any]) -> list[float]:
    """Of another table's moves: the median, the 99th percentile and the worst, in milliseconds."""
    async with session(server) as http:
        game = await seat_two(*[await Program(http, server).arrive() for _ in range(2)])
        task, waits = asyncio.ensure_future(work), [await game.move()]
        while not task.done():
            waits.append(await game.move())
            await asyncio.sleep(PACE_SECONDS)
        await game.leave()
    await task
    p99 = quantiles(waits, n=100, method="inclusive")[-1]
    return [1000 * each for each in (median(waits), p99, max(waits))]


async def run(name: str, server: Server, cards: str, readers: int) -> None:
    async def row(number: int) -> list[float]:
        """Each round has a server that has just started, and has read the tournament once."""
        server.stop()
        if number > 1:
            add_rounds(server.database, number - 1)
        server.start()
        await tournament.poll()
        await asyncio.sleep(QUIET_SECONDS)
        waits = await waits_during(
            server, playing := asyncio.create_task(tournament.play_round(number))
        )
        write(name, cards, number, *playing.result(), *waits)
        return playing.result()

    async with session(server) as http:
        async with http.get("/api/openapi.json") as described:
            has_page = "/api/events/{event_id}/page" in (await described.json())["paths"]
        kind = Visitor if has_page else EarlierVisitor
        organiser = await kind(http).arrive("/accounts", name="Olive", password="long enough")
        people = [organiser, *[await kind(http).arrive() for _ in range(MOST_PLAYERS - 1)]]
        body = {"name": "Benchmark", "format": "round-robin", "cards": cards}
        path = f"/events/{(await organiser.ask('POST', '/events', body))['id']}"
        for person in people:
            await person.act(path, "join")
        tournament = RoundRobin(server, people, readers, path)
        quiet = await waits_during(server, asyncio.sleep(QUIET_SECONDS))
        write(name, cards, "quiet", *[""] * 7, *quiet)
        first, last = await row(1), await row(LAST)
    write(
        name,
        cards,
        "ratio",
        *(f"{late / early:.2f}" for early, late in zip(first, last, strict=True)),
    )


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--against", action="append", default=[], metavar="NAME=PATH")
    parser.add_argument("--cards", nargs="+", choices=["site", "real"], default=["site", "real"])
    parser.add_argument("--readers", type=int, default=4, help="with the organiser")
    options = parser.parse_args()
    sources = sources_of(options.against)
    write("server", *HEADINGS)
    for cards in options.cards:
        for name, source in [*sources.items(), ("ours", None)]:
            # Beside the project, since a temporary folder may be in memory, where commits are free.
            with (
                tempfile.TemporaryDirectory(dir=Path.cwd(), prefix=".load-") as folder,
                Server(Path(folder), *FLAGS, source=source, prelude=NO_GRADING) as server,
            ):
                uvloop.run(run(name, server, cards, options.readers))


if __name__ == "__main__":
    main()
