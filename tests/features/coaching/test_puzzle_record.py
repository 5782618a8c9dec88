"""The run, the record by theme, and the return of a puzzle that was missed."""

import time

import pytest
from sqlalchemy import update

from ginrummy.bots.analysis.themes import Theme
from ginrummy.features.accounts import accounts
from ginrummy.features.coaching import puzzle_record, puzzles
from ginrummy.features.coaching.schema import puzzles_tried
from tests.support.people import PASSWORD, Person
from tests.support.sites import on_both

pytestmark = pytest.mark.anyio


async def next_puzzle(person, theme=None):
    return await puzzles.next_for(person.site, person.caller, theme)


async def answer(person, puzzle, *, is_right):
    return await person.site.database.write(
        puzzle_record.add_answer,
        person.caller.id,
        puzzle["id"],
        puzzle["theme"],
        is_right=is_right,
        at=time.time(),
    )


async def answer_next(person, theme, *outcomes):
    """Returns the last puzzle."""
    for is_right in outcomes:
        await answer(person, puzzle := await next_puzzle(person, theme), is_right=is_right)
    return puzzle


async def pass_days(site, days):
    await site.database.execute(update(puzzles_tried).values(at=puzzles_tried.c.at - days * 86400))


@on_both
async def test_a_missed_puzzle_comes_back_after_three_days_until_it_is_solved(site, ann):
    missed = await answer_next(ann, Theme.TAKE, True, True, False)
    at_once = await answer(ann, missed, is_right=True)
    assert (at_once["counted"], at_once["record"]["run"]) == (False, 0)

    for is_right in (False, True):
        await pass_days(site, 2)
        assert not (await next_puzzle(ann))["missed"]
        await pass_days(site, 1)
        assert (await next_puzzle(ann, Theme.LEAVE))["theme"] == "leave"
        for theme in (None, Theme.TAKE):
            again = await next_puzzle(ann, theme)
            assert (again["id"], again["missed"]) == (missed["id"], True)
        assert (await answer(ann, missed, is_right=is_right))["counted"]

    await pass_days(site, 30)
    new = await next_puzzle(ann, Theme.TAKE)
    assert new["id"] != missed["id"]
    assert new["record"] == {
        "run": 1,
        "best_run": 2,
        "themes": [{"theme": "take", "answers": 5, "right": 3}],
    }


@on_both
async def test_a_guests_record_run_and_misses_follow_them_at_sign_up_and_sign_in(site, ann, ben):
    shared = await answer_next(ann, Theme.TAKE, True, True, True)
    await answer_next(ann, Theme.LEAVE, False)
    as_guest = (await next_puzzle(ann))["record"]
    ann = await Person.member(site, "Olive", ann.caller)
    assert (await next_puzzle(ann))["record"] == as_guest

    await pass_days(site, 1)
    await answer(ben, shared, is_right=False)
    await answer_next(ben, Theme.KNOCK_LATE, True, True)
    await accounts.sign_in(site, "Olive", PASSWORD, "home", ben.caller)
    await pass_days(site, 3)
    back = await next_puzzle(ann, Theme.TAKE)
    assert (back["id"], back["missed"]) == (shared["id"], True)
    assert back["record"] == {
        "run": 2,
        "best_run": 3,
        "themes": [
            {"theme": "knock-late", "answers": 2, "right": 2},
            {"theme": "leave", "answers": 1, "right": 0},
            {"theme": "take", "answers": 4, "right": 3},
        ],
    }
