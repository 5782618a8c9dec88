"""Grades, and the puzzles that come of them."""

import pytest
from sqlalchemy import update

from ginrummy.bots import hank
from ginrummy.features.coaching import grader, progress, puzzles
from ginrummy.features.coaching import puzzle_queries as stored_puzzles
from ginrummy.features.coaching.grader import Grader
from ginrummy.refusals import Refusal
from ginrummy.store import belongings
from ginrummy.store.schema.results import results
from tests.support.people import dealt, play_on, resigned
from tests.support.sites import on_both

pytestmark = pytest.mark.anyio


@pytest.fixture(autouse=True)
def _compiled_hank():
    hank.compile_now()


async def progress_of(person):
    return await person.site.database.read(progress.progress, person.caller.id)


async def execute(site, statement):
    await site.database.write(lambda connection: connection.execute(statement).rowcount)


async def test_games_are_graded_newest_first_past_one_that_fails_and_only_when_idle(
    site, ann, ben, monkeypatch
):
    oldest = await dealt(ann, ben, target=100)
    await play_on(oldest, ann, ben)
    broken, newest = await resigned(ann, ben), await resigned(ben, ann)
    store = grader._store

    def failing_for_one(connection, table_id, by_seat):
        if table_id == broken:
            raise ZeroDivisionError
        store(connection, table_id, by_seat)

    monkeypatch.setattr(grader, "BUSY", 0)
    await Grader(site).catch_up()
    assert (await progress_of(ann))["games"] == []
    assert await Grader(site).grade_next()
    assert [game["id"] for game in (await progress_of(ann))["games"]] == [newest]

    monkeypatch.setattr(grader, "BUSY", float("inf"))
    monkeypatch.setattr(grader, "_store", failing_for_one)
    monkeypatch.setattr(grader, "pause_after", lambda failures, _longest: 3600 * (failures - 1))
    grading = Grader(site)
    with pytest.raises(ZeroDivisionError, match=broken):
        await grading.catch_up()
    assert await grading.grade_next()
    for person in (ann, ben):
        games = (await progress_of(person))["games"]
        assert [game["id"] for game in games] == [newest, oldest]
    with pytest.raises(ZeroDivisionError):
        await grading.grade_next()
    assert not await grading.grade_next()
    assert games[-1]["error_rate"] + (await progress_of(ann))["games"][-1]["error_rate"] > 0


@on_both
async def test_the_recent_grade_leaves_out_helped_short_and_old_games(site, ann, ben):
    played = [(900, 20, False), *[(10, 20, False)] * 5, (900, 20, True), (900, 5, False)]
    for lost, choices, helped in played:
        table_id = await resigned(ann, ben)
        graded = update(results).filter_by(table_id=table_id, seat=0)
        await execute(site, graded.values(points_lost=lost, choices=choices, helped=helped))
    made = await progress_of(ann)
    assert made["recent"] == {"games": 5, "error_rate": 0.5, "grade": "casual"}
    assert [game["grade"] for game in made["games"][:3]] == [None, "learner", "casual"]
    assert [game["helped"] for game in (await ann.past_games())["games"][:2]] == [False, True]


@on_both
async def test_own_mistakes_come_first_and_follow_the_player_and_none_comes_twice(
    site, ann, ben, monkeypatch
):
    three = dict([*puzzles._stock().items()][:3])
    monkeypatch.setattr(puzzles, "_stock", lambda: three)
    table_id = await dealt(ann, ben, target=100)
    await play_on(table_id, ann, ben)
    record = (await site.rooms.get(table_id)).record()
    own = [(hand, move) for hand, move, game, _ in record.steps() if game.turn == 0]
    places = [(*own[0], "take"), (*own[1], "other")]
    await site.database.write(stored_puzzles.add_mistakes, table_id, 0, places)

    async def solve(person):
        puzzle = await puzzles.next_for(site, person.caller)
        assert puzzle == await puzzles.next_for(site, person.caller)
        await puzzles.answer(site, person.caller, puzzle["id"], puzzle["view"]["legal"][0])
        return puzzle

    themed = await puzzles.next_for(site, ann.caller, "other")
    assert (themed["own"], themed["theme"]) == (True, "other")
    first = await solve(ann)
    with pytest.raises(Refusal, match="no such puzzle"):
        await puzzles.answer(site, ben.caller, first["id"], "take")
    owner = await ann.guest(site)
    await site.database.write(belongings.transfer, ann.caller.id, owner.caller.id)
    solved = [first, *[await solve(owner) for _ in range(5)]]
    assert [puzzle["own"] for puzzle in solved] == [True, True, False, False, False, False]
    assert len({puzzle["id"] for puzzle in solved}) == 5
    assert solved[-1]["id"] == solved[2]["id"]
