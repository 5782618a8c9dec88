"""Pairing 128 players: each round of each format, as the director opens it on a running site.

python -m benchmarks.pairing

A round's time runs from the organiser's release to all of its tables being stored. The stall is the
longest that the event loop was kept from a 1 ms timer meanwhile. For some Swiss rounds, the
matching alone is timed too, beside a baseline: matching over every possible pair.
"""

import asyncio
import random
import tempfile
import time
from collections.abc import Awaitable
from pathlib import Path
from statistics import median

from sqlalchemy import Connection

from ginrummy.engine.rules import Rules
from ginrummy.features import installed, with_hooks
from ginrummy.features.tournaments import changing, entering, games, organising
from ginrummy.features.tournaments.director import Director
from ginrummy.features.tournaments.entering import MOST_PLAYERS
from ginrummy.features.tournaments.formats import swiss
from ginrummy.features.tournaments.model import Format, Outcome, Tournament
from ginrummy.service.site import Policy
from ginrummy.service.startup import RunningSite, open_site
from ginrummy.store.connect import connect, locate
from ginrummy.store.migrate import prepare
from tests.support.people import Person

ROUNDS = {Format.SWISS: 20, Format.KNOCKOUT: 7, Format.ROUND_ROBIN: 5}
SHOWN_SWISS_ROUNDS = (1, 2, 7, 14, 20)


async def timed(work: Awaitable[None]) -> tuple[float, float]:
    """How long it took, and the event loop's longest stall, in milliseconds."""
    began, stall, task = time.perf_counter(), 0.0, asyncio.ensure_future(work)
    while not task.done():
        slept_at = time.perf_counter()
        await asyncio.sleep(0.001)
        stall = max(stall, time.perf_counter() - slept_at)
    await task
    return 1000 * (time.perf_counter() - began), 1000 * stall


def matching_ms(tournament: Tournament, **options: int) -> float:
    began = time.perf_counter()
    swiss.boards(tournament, **options)
    return 1000 * (time.perf_counter() - began)


def decide_by_lot(connection: Connection, event_id: str, rng: random.Random, now: float) -> int:
    """Every game in play. Returns the number of their round."""
    tournament = changing.load(connection, event_id)
    for game in tournament.in_play:
        games.stop(connection, event_id, game.decided(Outcome.SET, rng.choice(game.players)), now)
    return len(tournament.rounds)


async def run(site: RunningSite, form: Format, people: list[Person]) -> None:
    caller, rng, times = people[0].caller, random.Random(1), []
    terms = organising.terms(Rules(), 60, 3600)
    event_id = await organising.create(site, caller, "Benchmark", form, terms, ROUNDS[form])
    for person in people:
        await entering.join(site, person.caller, event_id)
        await site.part(Director).advance(event_id)

    async def open_round(is_first: bool) -> None:
        if is_first:
            await organising.start(site, caller, event_id)
        else:
            await organising.hold(site, caller, event_id, held=False)
        await site.part(Director).advance(event_id)

    for number in range(1, ROUNDS[form] + 1):
        before = await site.database.read(changing.load, event_id)
        times.append(await timed(open_round(number == 1)))
        if form is Format.SWISS and number in SHOWN_SWISS_ROUNDS:
            took, stall = times[-1]
            print(
                f"  swiss, round {number:>2}: {took:4.0f} ms, stall {stall:3.0f} ms;"
                f" matching {matching_ms(before):3.0f} ms,"
                f" over every pair {matching_ms(before, nearest=MOST_PLAYERS):4.0f} ms"
            )
        await organising.hold(site, caller, event_id, held=True)
        if await site.database.write(decide_by_lot, event_id, rng, site.clock.now()) != number:
            raise SystemExit(f"Round {number} did not open.")
        await site.part(Director).advance(event_id)
    totals, stalls = zip(*times, strict=True)
    print(
        f"{form}, {len(times)} rounds: median {median(totals):.0f} ms,"
        f" slowest {max(totals):.0f} ms, longest stall {max(stalls):.0f} ms"
    )


async def main(database: Path) -> None:
    engine = connect(locate(str(database)))
    prepare(engine)
    async with open_site(
        with_hooks(engine),
        Policy(rate_limits=False),
        [each.install for each in installed().values()],
    ) as site:
        people = [await Person.member(site, "Organiser")]
        people += [await Person.guest(site) for _ in range(MOST_PLAYERS - 1)]
        print(f"{MOST_PLAYERS} players, on SQLite.")
        for form in ROUNDS:
            await run(site, form, people)
    engine.dispose()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder, "site.db")))
