"""What a hint, the tutor, an undo or the analysis board does to a game's standing."""

import pytest

from ginrummy.bots.analysis.board import Question
from ginrummy.engine.rules import Rules
from ginrummy.features.coaching import analysis, hints
from ginrummy.refusals import Refusal
from ginrummy.store import belongings
from ginrummy.table.log import NewEntry
from tests.support.people import dealt, in_turn
from tests.support.sites import on_both

pytestmark = pytest.mark.anyio


async def hint(person, table_id):
    await hints.hint(person.site, person.caller, *await person.place(table_id))


async def tutor(person, table_id, move="take"):
    room, seat = await person.place(table_id)
    await hints.tutor(person.site, person.caller, room, seat, room.table.version, move)


async def undo(person, table_id):
    await person.move(table_id, "take")
    await person.move(table_id, "undo")


async def test_a_helped_win_keeps_a_streak_as_it_is_and_a_helped_loss_ends_it(site, ann, ben):
    games = [(None, 1), (hint, 1), (None, 1), (undo, 1), (tutor, 0), (hint, 1)]
    streaks = []
    for help, won in games:
        table_id = await ann.against_hank()
        if help:
            await help(ann, table_id)
        table = await ann.sees(table_id)
        assert (table["helped"], table["version"]) == (bool(help), 3 if help is undo else 1)
        resignation = NewEntry(won, "resign")
        await site.rooms.change(await site.rooms.get(table_id), lambda *_, entry=resignation: entry)
        streaks.append((await ann.me())["stats"]["streak"])
    assert streaks == [1, 1, 2, 2, 0, 0]
    history = (await ann.past_games())["games"][::-1]
    assert [game["helped"] for game in history] == [bool(help) for help, _ in games]

    stats = (await ann.me())["stats"]
    assert (stats["games"], stats["wins"], stats["best_streak"]) == (6, 5, 2)
    await site.database.write(belongings.transfer, ann.caller.id, ben.caller.id)
    assert (await ben.me())["stats"] == stats


@on_both
async def test_the_board_marks_the_game_whose_live_hand_it_is_asked_about_and_no_other(ann, ben):
    async def ask(person, cards, top):
        question = Question(" ".join(cards), Rules(), top=top)
        return (await analysis.analyse(person.site, person.caller, "here", question))["helped"]

    async def helped():
        return [(await ann.sees(each))["helped"] for each in (earlier, later)]

    earlier, later = await ann.against_hank(), await ann.against_hank()
    view = (await ann.sees(earlier))["view"]
    cards, top = view["cards"], view["upcard"]
    assert not await ask(ben, cards, top)
    assert not await ask(ann, [*cards[1:], top], cards[0])
    assert await helped() == [False, False]
    assert await ask(ann, [*cards, top], "")
    assert await helped() == [True, False]


async def test_help_that_is_refused_marks_nothing(ann, ben):
    mover, _ = await in_turn(table_id := await dealt(ann, ben), ann, ben)
    for help in (hint, tutor, undo):
        with pytest.raises(Refusal, match=r"no hints|No move can be undone"):
            await help(mover, table_id)
    alone = await ann.against_hank()
    with pytest.raises(Refusal, match="take it or pass"):
        await tutor(ann, alone, "draw")
    with pytest.raises(Refusal, match="no move to undo"):
        await ann.move(alone, "undo")
    assert [(await ann.sees(each))["helped"] for each in (table_id, alone)] == [False, False]
