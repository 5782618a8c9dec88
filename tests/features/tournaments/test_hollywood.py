"""A Hollywood match is one game, wherever a tournament's game is shown or counted."""

import pytest

from ginrummy.engine.rules import parse_rules
from ginrummy.features.onlookers import replays
from ginrummy.features.tournaments.scoreboards import Scoreboards
from tests.features.tournaments.evening import Evening
from tests.support.people import play_on

pytestmark = pytest.mark.anyio


def points_of(table):
    lines = table["sheet"]
    return [sum(line["points"] for line in lines if line["winner"] == seat) for seat in (0, 1)]


async def test_each_hand_counts_once_and_each_score_says_its_game(site):
    """At a target of 1, each hand that is won ends a game."""
    rules = parse_rules({"preset": "hollywood", "target": 1})
    evening = await Evening.started([site, site], "swiss", 2, rules=rules)
    [game] = await evening.games()
    table_id, (ann, ben) = game["table"], evening.pair(game)

    mover, move = await play_on(table_id, ann, ben, stop=lambda game: any(game.points))
    await mover.move(table_id, move)
    [listed] = (await ann.games())["tables"]
    assert (listed["hollywood_game"], listed["scores"]) == (1, (0, 0))
    [live] = (await site.part(Scoreboards).news(evening.id, None))["games"]
    assert list(live["scores"]) == points_of(await ann.sees(table_id))

    await play_on(table_id, ann, ben)
    table = await ann.sees(table_id)
    [[pairing]] = (await evening.shown())["rounds"]
    assert list(pairing["points"]) == points_of(table)
    [past] = (await ann.past_games())["games"]
    assert list(past["totals"]) == table["view"]["final"]["totals"]

    code = await replays.share(site, ann.caller, *await ann.place(table_id))
    replay = await replays.replay(site, None, "home", code)
    assert (replay["sheet"], replay["games"]) == (table["sheet"], table["view"]["games"])
    last = replay["hands"][-1]
    assert (last["scores"], last["games"][:2]) == ([0, 0], replay["games"][:2])
