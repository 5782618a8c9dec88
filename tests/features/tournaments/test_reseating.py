"""A damaged game never holds up its round, and a damaged tournament harms nothing else."""

import pytest
from sqlalchemy import update

from ginrummy.features.accounts import accounts
from ginrummy.features.tournaments import director, organising
from ginrummy.features.tournaments.answers import own_tournaments
from ginrummy.features.tournaments.schema import pairings, tournaments
from ginrummy.features.tournaments.scoreboards import Scoreboards
from ginrummy.refusals import ErrorCode, Refusal
from tests.features.tournaments.evening import Evening
from tests.support.damage import damage, execute
from tests.support.people import PASSWORD
from tests.support.sites import on_both

pytestmark = pytest.mark.anyio


async def with_a_damaged_game(sites):
    evening = await Evening.started(sites, "knockout", 4)
    bad, good = await evening.games()
    await evening.deal(bad)
    await damage(sites, bad["table"])
    return evening, bad, good


@on_both
async def test_the_pair_start_again_at_a_new_table(sites):
    evening, bad, good = await with_a_damaged_game(sites)
    news = await sites[0].part(Scoreboards).news(evening.id, None)
    assert [game["table"] for game in news["games"]] == [good["table"]]
    for site in sites:
        await director.reseat_damaged(site)
    again = await evening.now(1, bad)
    assert (again["players"], again["outcome"]) == (bad["players"], None)
    assert again["table"] != bad["table"]
    for game in (again, good):
        await evening.win(game)
    assert len((await evening.shown())["rounds"]) == 2


@pytest.mark.parametrize("how", ["withdrawal", "result", "calling off"])
async def test_it_can_be_ended_before_anyone_has_noticed(sites, how):
    evening, bad, _ = await with_a_damaged_game(sites)
    winner, loser = bad["players"]
    if how == "withdrawal":
        await evening.withdraw(loser)
    elif how == "result":
        await evening.set_result(1, bad, winner)
    else:
        await evening.organise(organising.call_off)
    ended = await evening.now(1, bad)
    assert ended["outcome"] is not None
    assert ended["winner"] == (None if how == "calling off" else winner)


@pytest.mark.parametrize(
    ("statement", "is_listed"),
    [
        (update(tournaments).values(rules='{"target": 1'), True),
        (update(tournaments).values(format="knockouu"), False),
        (update(pairings).values(second=77), True),
    ],
    ids=["rules", "format", "pairing"],
)
async def test_a_damaged_tournament_is_called_so_and_holds_none_of_its_players(
    sites, site, statement, is_listed, caplog
):
    evening = await Evening.started(sites, "knockout", 4, members=True)
    game, _ = await evening.games()
    await execute(site, statement)
    await evening.win(game)
    with pytest.raises(Refusal) as refused:
        await evening.shown()
    assert refused.value.code is ErrorCode.DAMAGED
    player = evening.pair(game)[0]
    listed = await site.database.read(own_tournaments, player.caller.id)
    assert len(listed["events"]) == is_listed
    await accounts.delete(site, player.caller, PASSWORD)
    assert caplog.text.count(evening.id) == 1
