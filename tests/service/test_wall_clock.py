"""The wall clock may be wrong, and the site may be off. Neither loses anything."""

import time
from contextlib import AsyncExitStack
from math import inf
from random import Random

import pytest

from ginrummy.features.lobby import pairing
from ginrummy.features.tournaments import organising
from ginrummy.features.tournaments.director import Director
from ginrummy.refusals import Refusal
from ginrummy.service import startup
from ginrummy.service.players import guests, sessions, settings
from ginrummy.service.site import Policy
from ginrummy.store import players, tables
from ginrummy.store.sweep import HOUR, WEEK, YEAR
from tests.features.tournaments.evening import Evening
from tests.support.people import (
    Person,
    deal,
    dealt,
    finish_a_turn_each,
    play_on,
    resigned,
    skip_time,
)
from tests.support.sites import running_site

pytestmark = pytest.mark.anyio
DAY = 24 * HOUR


class Computer:
    """It runs the site, and its wall clock is `error` seconds fast."""

    def __init__(self, engine):
        self.error, self.people = 0, []
        self._engine, self._running = engine, AsyncExitStack()

    async def stop(self):
        await self._running.aclose()

    async def restart(self, error):
        await self.stop()
        self.error = error
        opened = running_site(self._engine, Policy(rate_limits=False))
        self.site = await self._running.enter_async_context(opened)
        for person in self.people:
            person.site = self.site
        await self.run(0)

    async def run(self, seconds):
        """With all that the site does by itself."""
        await skip_time([self.site], seconds)
        await self.site.part(Director).catch_up()
        await startup.delete_expired(self.site)

    async def guest(self):
        self.people.append(await Person.guest(self.site))
        return self.people[-1]


@pytest.fixture
async def computer(site_engine, monkeypatch):
    computer, true_time = Computer(site_engine), time.time
    monkeypatch.setattr(time, "time", lambda: true_time() + computer.error)
    await computer.restart(0)
    yield computer
    await computer.stop()


class Story:
    """Play on a site, and a note of how long each thing must be kept, in seconds of its running."""

    def __init__(self, computer, evening, random):
        self._computer, self._evening, self._random = computer, evening, random
        self._ran, self._sessions, self._tables, self.games = 0, [], [], []

    async def _guest(self, kept):
        guest = await self._computer.guest()
        self._sessions.append((guest, self._ran + kept))
        return guest

    def _note(self, table_id, kept):
        self._tables.append((table_id, self._ran + kept))

    async def pass_by(self):
        self._note(await (await self._guest(WEEK)).dealt_by_hank(), WEEK)

    async def invite(self):
        self._note(await (await self._guest(WEEK)).host(move_seconds=DAY), WEEK)

    async def change_settings(self):
        guest = await self._guest(YEAR)
        await settings.change(guest.site, guest.caller, None, None, {"speed": "fast"})

    async def begin_against_hank(self):
        self._note(await (await self._guest(YEAR)).dealt_by_hank("take"), YEAR)

    async def finish_a_game(self):
        self._note(await resigned(await self._guest(inf), await self._guest(inf)), inf)

    async def begin_a_game(self):
        pair = await self._guest(inf), await self._guest(inf)
        self.games.append((table_id := await dealt(*pair, target=1), *pair))
        self._note(table_id, inf)

    async def play_a_little(self):
        for game in self.games:
            await play_on(*game, stop=lambda _: self._random.random() < 0.3)

    async def enter(self):
        if (await self._evening.shown())["status"] == "open":
            await self._evening.enter(await self._guest(inf))

    async def move_the_clock(self):
        self._computer.error = self._error()

    async def restart(self):
        await self._computer.restart(self._error())

    async def run(self):
        """No sum of these is within hours of a week or a year."""
        seconds = self._random.choice([3, 3, 200]) * DAY
        self._ran += seconds
        await self._computer.run(seconds)

    def _error(self):
        most = self._random.choice([0, HOUR, 400 * DAY, 10 * YEAR, 10 * YEAR])
        return self._random.uniform(-most, most)

    async def step(self):
        play = [self.pass_by, self.invite, self.change_settings, self.begin_against_hank]
        play += [self.finish_a_game, self.begin_a_game, self.play_a_little, self.enter]
        await self._random.choice(play)()
        await self._random.choice([self.move_the_clock, self.restart, self.run])()
        await self._computer.run(0)

    async def check(self):
        """It reads the store, since a player's own request would count as a visit."""
        read = self._computer.site.database.read
        found = await read(
            players.by_tokens, [each.caller.token_hash for each, _ in self._sessions]
        )
        assert [*map(bool, found)] == [self._ran < until for _, until in self._sessions]
        for table_id, until in self._tables:
            assert bool(await read(tables.by_id, table_id)) is (self._ran < until)
        event = await self._evening.shown()
        assert event["status"] in ("open", "playing")
        assert {each["player"]["id"] for each in event["standings"]} == set(self._evening.people)

    def those_kept_for_good(self):
        return [person for person, until in self._sessions if until == inf]


@pytest.mark.parametrize("seed", range(3))
async def test_nothing_is_lost_however_the_site_stops_and_the_clock_moves(computer, seed):
    evening = await Evening.open([computer.site] * 2, "knockout", 2, move_seconds=None)
    computer.people += [evening.organiser, *evening.people.values()]
    story = Story(computer, evening, Random(seed))
    for step in range(20):
        if step == 12:
            await evening.organise(organising.start)
            for game in await evening.games():
                await evening.deal(game)
        await story.step()
        await story.check()
    for person in story.those_kept_for_good():
        assert await sessions.identify(computer.site, person.token, "home")
    for table_id, *pair in story.games:
        await play_on(table_id, *pair)
        assert (await pair[0].sees(table_id))["view"]["final"]["reason"] == "target"


@pytest.mark.parametrize("error", [10 * DAY, 400 * DAY, -400 * DAY])
async def test_a_start_on_another_date_signs_nobody_out_and_keeps_an_invitation(computer, error):
    host = await computer.guest()
    table_id = await host.host(move_seconds=DAY)
    for each in (error, 0):
        await computer.restart(each)
        assert await sessions.identify(computer.site, host.token, "home")
        assert (await host.sees(table_id))["status"] == "waiting"


async def test_steps_of_the_clock_add_nothing_to_site_time(computer):
    began, before = time.monotonic(), computer.site.clock.now()
    for step in range(20):
        computer.error = (-1) ** step * YEAR
        await startup.heartbeat(computer.site)
    assert computer.site.clock.now() - before < time.monotonic() - began + 1


@pytest.mark.parametrize("errors", [(0, 601), (YEAR, 0), (0, -HOUR), (0, 601, 0)])
async def test_a_wrong_clock_or_a_stop_never_lengthens_a_handoff(computer, errors):
    computer.error = errors[0]
    code = await guests.offer_handoff(computer.site, (await computer.guest()).caller)
    for error in errors[1:]:
        await computer.restart(error)
    with pytest.raises(Refusal, match="has run out"):
        await guests.redeem_handoff(computer.site, code, None, "home")


async def test_a_handoff_outlasts_a_restart(computer):
    guest = await computer.guest()
    code = await guests.offer_handoff(computer.site, guest.caller)
    await computer.restart(60)
    session = await guests.redeem_handoff(computer.site, code, None, "home")
    assert session.player.id == guest.caller.id


async def test_when_a_player_was_last_seen_follows_the_clock_back(computer):
    computer.error = YEAR
    guest = await computer.guest()
    computer.error = 0
    await guest.visit()
    player = await computer.site.database.read(players.by_id, guest.caller.id)
    assert player.seen_at == pytest.approx(time.time(), abs=HOUR)


async def test_rated_games_dated_far_ahead_do_not_use_up_todays(computer, monkeypatch):
    monkeypatch.setattr(pairing, "RATED_GAMES_A_DAY", 1)
    ann, ben = [await Person.member(computer.site, name) for name in ("Ann", "Ben")]

    async def is_rated(error):
        computer.error = error
        await ann.ranked()
        table_id = await deal(await ben.ranked(), ann, ben)
        await finish_a_turn_each(table_id, ann, ben)
        await ben.move(table_id, "resign")
        return (await ann.sees(table_id))["rated"]

    assert [await is_rated(error) for error in (YEAR, 0, 0)] == [True, True, False]
