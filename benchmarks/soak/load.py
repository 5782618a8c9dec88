"""Who plays what. Each group plays game after game until the crowd is closing."""

import asyncio
import itertools
import random
from collections.abc import Coroutine
from typing import Any

from benchmarks.soak.player import SHORT_CLOCK, Crowd, Player
from ginrummy.bots.levels import Level
from ginrummy.features.tournaments.model import Format

PAIRS, AGAINST_HANK, RANKED, ENTRANTS = 9, 4, 8, 5
CLOCKS = None, SHORT_CLOCK, 60
RULES = {"target": 10}


async def groups(crowd: Crowd, rng: random.Random) -> list[Coroutine[Any, Any, None]]:
    """Everybody has arrived by the time that this returns."""

    async def player(account: str | None = None) -> Player:
        new = Player(crowd, random.Random(rng.random()))
        await new.arrive(account)
        return new

    members = [await player(f"Member {number}") for number in range(RANKED)]
    playing = [_ranked(crowd, member) for member in members]
    for clock in itertools.islice(itertools.cycle(CLOCKS), PAIRS):
        playing.append(_pair(crowd, await player(), await player(), clock))
    for level in itertools.islice(itertools.cycle(Level), AGAINST_HANK):
        playing.append(_against_hank(crowd, await player(), level))
    for form, organiser in zip(Format, members, strict=False):
        entrants = [await player() for _ in range(ENTRANTS)]
        playing.append(_tournaments(crowd, organiser, entrants, form))
    return playing


async def _pair(crowd: Crowd, host: Player, guest: Player, clock: int | None) -> None:
    while not crowd.closing.is_set():
        table = await host.post("/tables", opponent="person", rules=RULES, move_seconds=clock)
        await guest.post(f"/tables/{table['id']}/join")
        await asyncio.gather(host.play(table["id"]), guest.play(table["id"]))
    await _finish_the_rest(host)


async def _against_hank(crowd: Crowd, player: Player, level: Level) -> None:
    while not crowd.closing.is_set():
        table = await player.post("/tables", opponent="bot", rules=RULES, level=level)
        await player.play(table["id"])
    await _finish_the_rest(player)


async def _ranked(crowd: Crowd, player: Player) -> None:
    while not crowd.closing.is_set():
        if table := await player.post("/ranked"):
            await player.play(table["id"])
    await _finish_the_rest(player)


async def _finish_the_rest(player: Player) -> None:
    """A request whose answer was lost may have opened a table all the same.

    Of Hank's untouched tables only the newest is listed, so the list is read after each game.
    """
    while tables := (await player.get("/me/tables"))["tables"]:
        await player.play(tables[0]["id"])


async def _tournaments(
    crowd: Crowd, organiser: Player, entrants: list[Player], form: Format
) -> None:
    for clock in itertools.cycle(CLOCKS):
        if crowd.closing.is_set():
            break
        terms = {"format": form, "rules": RULES, "move_seconds": clock}
        event = await organiser.post("/events", name="Soak", **terms)
        await _run(crowd, organiser, entrants, event["id"])
    for event in (await organiser.get("/me/events"))["events"]:
        if event["status"] == "open":  # the answer was lost
            await _run(crowd, organiser, entrants, event["id"])


async def _run(crowd: Crowd, organiser: Player, entrants: list[Player], event_id: str) -> None:
    path, by_id = f"/events/{event_id}", {entrant.id: entrant for entrant in entrants}
    for entrant in entrants:
        await entrant.post(f"{path}/join")
    await organiser.post(f"{path}/start")
    while (event := await organiser.get(path))["status"] != "finished":
        crowd.seen.add_tournament(event)
        games = [game for games in event["rounds"] for game in games if game["outcome"] is None]
        playing = [by_id[each].play(game["table"]) for game in games for each in game["players"]]
        await asyncio.gather(asyncio.sleep(0.2), *playing)
