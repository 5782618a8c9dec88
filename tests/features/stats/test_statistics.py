import io
import time
from collections import Counter
from itertools import groupby
from zipfile import ZipFile

import pytest
from sqlalchemy import Connection, insert

from ginrummy.engine.record import read_record
from ginrummy.features.stats import counting, download, history
from ginrummy.features.stats.glicko import PERIOD_SECONDS, Rating
from ginrummy.features.stats.rating import RatingRow, leaderboard, rate
from ginrummy.features.stats.schema import ratings
from ginrummy.store.errors import Unavailable
from tests.support.people import (
    Person,
    deal,
    dealt,
    finish_a_turn_each,
    play_on,
    resigned,
    skip_time,
)
from tests.support.sites import on_both

pytestmark = pytest.mark.anyio


def test_glickmans_worked_example():
    games = [(Rating(1400, 30), True), (Rating(1550, 100), False), (Rating(1700, 300), False)]
    new = Rating(1500, 200, 0.06).after(games)
    assert new[:2] == pytest.approx((1464.06, 151.52), abs=0.02)
    assert new.volatility == pytest.approx(0.05999, abs=0.00001)


def test_idle_time_widens_a_rating_until_it_is_provisional_and_at_most_like_new():
    settled = Rating(1700, 60)
    turning = settled.seconds_until_provisional()
    assert [
        settled.after_idling(turning + days * PERIOD_SECONDS).provisional for days in (-1, 1)
    ] == [False, True]
    assert settled.after_idling(1e12) == Rating(1700, 350)


@on_both
async def test_an_empty_site_shows_zeros(site):
    numbers = await site.database.read(counting.site_numbers)
    assert (numbers["games"], numbers["mean_minutes"], numbers["endings"]["gin"]) == (0, 0, 0)


@on_both
async def test_stored_totals_equal_those_recomputed_from_the_records(site, ann, ben):
    played = [await resigned(ann, ben)]
    for preset in ("standard", "classic", "oklahoma"):
        played.append(await dealt(ann, ben, preset=preset, target=60))
        await play_on(played[-1], ann, ben)

    archive = ZipFile(
        io.BytesIO(b"".join([part async for part in download.records(site, ann.caller.id)]))
    )
    by_id = {name[15:-5]: read_record(archive.read(name)).game for name in archive.namelist()}
    games = [by_id[table_id] for table_id in played]
    hands = [hand.to_json() for game in games for hand in game.results]
    endings = Counter((hand["kind"], hand["winner"]) for hand in hands)
    for seat, person in enumerate((ann, ben)):
        won = [game.final.winner == seat for game in games]
        knocks = [
            hand["deadwood"][seat]
            for hand in hands
            if hand["knocker"] == seat and "gin" not in hand["kind"]
        ]
        points = sum(hand["points"] for hand in hands if hand["winner"] == seat)
        streaks = [sum(run) for _, run in groupby(won)]
        assert (await person.me())["stats"] == {
            "games": 4,
            "wins": sum(won),
            "streak": streaks[-1],
            "best_streak": max(streaks),
            "hands": len(hands),
            "hands_won": sum(hand["winner"] == seat for hand in hands),
            "gins": endings["gin", seat],
            "big_gins": endings["big-gin", seat],
            "undercuts": endings["undercut", seat],
            "undercut_by": endings["undercut", 1 - seat],
            "points_per_hand": round(points / len(hands), 2),
            "deadwood_at_knock": round(sum(knocks) / max(len(knocks), 1), 2),
        }
    numbers = await site.database.read(counting.site_numbers)
    assert (numbers["games"], numbers["hands"]) == (4, len(hands))
    assert +Counter(numbers["endings"]) == Counter(hand["kind"] for hand in hands)


@on_both
async def test_a_death_between_the_steps_of_an_ending_leaves_nothing_half_counted(
    sites, monkeypatch
):
    ann, ben = await Person.member(sites[0], "Ann"), await Person.member(sites[1], "Ben")
    table_id = await ann.ranked()
    await finish_a_turn_each(await deal(await ben.ranked(), ann, ben), ann, ben)

    def die(*arguments):
        rate(*arguments)
        raise Unavailable("gone")

    with monkeypatch.context() as patch:
        patch.setattr(counting, "rate", die)  # the last step
        with pytest.raises(Unavailable):
            await ben.move(table_id, "resign")
    assert (await ben.sees(table_id))["status"] == "playing"
    assert ((await ann.me())["rating"], (await ann.me())["stats"]["games"]) == (1500, 0)

    await ben.move(table_id, "resign")
    changes = [{"before": 1500, "after": 1662}, {"before": 1500, "after": 1338}]
    assert (await ann.sees(table_id))["ratings"] == changes
    assert [point["rating"] for point in (await ann.profile())["ratings"]] == [1662]


async def test_a_long_break_is_not_counted_as_play(sites, ann, ben):
    table_id = await dealt(ann, ben, target=1)
    await skip_time(sites, 86_400)
    await play_on(table_id, ann, ben)
    assert 2 <= (await sites[0].database.read(counting.site_numbers))["mean_minutes"] < 4


@on_both
async def test_provisional_players_stand_below_the_others(site):
    for name, points, deviation, idle_days in [
        ("New", 1900, 200, 0),
        ("Low", 1400, 60, 0),
        ("Idle", 1800, 60, 400),
    ]:
        person, at = await Person.member(site, name), time.time() - idle_days * PERIOD_SECONDS
        own = Rating(points, deviation)
        until = at + own.seconds_until_provisional()
        row = insert(ratings).values(RatingRow(person.caller.id, *own, at, until, 9, 5))
        await site.database.write(Connection.execute, row)
    board = (await site.database.read(leaderboard))["players"]
    assert [(entry["name"], entry["provisional"]) for entry in board] == [
        ("Low", False),
        ("New", True),
        ("Idle", True),
    ]


@on_both
async def test_past_games_come_a_page_at_a_time_newest_first(ann, ben, monkeypatch):
    monkeypatch.setattr(history, "PAGE", 2)
    played = [await resigned(ann, ben) for _ in range(4)]
    first = await ann.past_games()
    second = await ann.past_games(first["next"])
    assert [game["id"] for game in first["games"] + second["games"]] == played[::-1]
    assert second["next"] is None
