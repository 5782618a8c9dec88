"""What to work on: each game's themes, what the last games name, and their trends."""

import pytest
from sqlalchemy import select, update

from ginrummy.bots import hank
from ginrummy.bots.analysis.grades import Example, GradedGame, Performance
from ginrummy.bots.analysis.themes import Theme, ThemeCost
from ginrummy.features.accounts import accounts
from ginrummy.features.coaching import grader, progress
from ginrummy.features.coaching.schema import mistakes
from ginrummy.features.coaching.trend import Played, trend
from ginrummy.service.tables import setups
from ginrummy.store.schema.results import results
from tests.support.people import PASSWORD, Person, dealt, finish_a_turn_each, resigned
from tests.support.sites import on_both

pytestmark = pytest.mark.anyio

FAULTY = [Played(60, count, 3.0 * count) for count in (6, 4, 7, 5, 4)]
MENDED = [Played(60, count, 3.0 * count) for count in (0, 1, 0, 2, 0)]


async def progress_of(person):
    return await person.site.database.read(progress.progress, person.caller.id)


async def careless_game(person, other, choices=40, worst=5.0):
    costs = {Theme.TAKE: ThemeCost(4, 15.0), Theme.LOST_OUTS: ThemeCost(8, 30.0)}
    costs[Theme.OTHER] = ThemeCost(1, 5.0)
    examples = dict.fromkeys(costs, Example(worst, 2, 7))
    graded = GradedGame(Performance(50, choices), [], costs, examples)
    table_id = await resigned(person, other)
    await person.site.database.write(grader._store, table_id, {0: graded})
    return table_id


@on_both
async def test_five_whole_unhelped_games_name_themes_and_a_guests_games_count(site, ann, ben):
    olive, guest = await Person.member(site, "Olive"), await Person.guest(site)
    for person in (olive, olive, guest, guest):
        await careless_game(person, ben)
    await careless_game(olive, ben, choices=5)
    helped = update(results).filter_by(table_id=await careless_game(olive, ben))
    await site.database.execute(helped.values(helped=True))
    await accounts.sign_in(site, "Olive", PASSWORD, "home", guest.caller)
    assert (await progress_of(olive))["themes"] == []

    example = {"id": await careless_game(olive, ben, worst=6), "hand": 2, "move": 7}
    made = await progress_of(olive)
    assert made["theme_games"] == 5
    assert made["themes"] == [
        {"theme": "lost-outs", "mistakes": 40, "share": 0.6, "trend": None, "example": example},
        {"theme": "take", "mistakes": 20, "share": 0.3, "trend": None, "example": example},
    ]


@on_both
async def test_a_game_graded_before_there_were_themes_gains_them_and_loses_nothing(
    site, ann, ben, monkeypatch
):
    def stored(connection):
        return [
            connection.execute(select(table).order_by(*table.primary_key)).all()
            for table in (results, mistakes)
        ]

    hank.compile_now()
    monkeypatch.setattr(setups, "new_seed", lambda: "1" * 64)
    table_id = await dealt(ann, ben)
    for _ in range(8):
        await finish_a_turn_each(table_id, ann, ben)
    await ben.move(table_id, "resign")
    assert await grader.Grader(site).grade_next()
    before = await site.database.read(stored)
    assert all(before)

    await site.database.execute(update(results).values(themes=None))
    await site.database.execute(update(mistakes).values(theme=None))
    assert (await progress_of(ann))["recent"]["games"] == 1
    assert [await grader.Grader(site).grade_next() for _ in range(2)] == [True, False]
    assert await site.database.read(stored) == before


@pytest.mark.parametrize(
    ("newer", "older", "direction"),
    [
        pytest.param(MENDED, FAULTY, "better", id="mended"),
        pytest.param(FAULTY, MENDED, "worse", id="relapsed"),
        pytest.param(FAULTY, FAULTY, "unclear", id="the same"),
        pytest.param([MENDED[0], *FAULTY[1:]], FAULTY, "unclear", id="one good game"),
        pytest.param(FAULTY, [Played(60, 20, 300), *FAULTY[1:]], "unclear", id="one bad game"),
        pytest.param([Played(12, 0, 0)] * 5, FAULTY, "unclear", id="given up early"),
        pytest.param([Played(40, 4, 12)] * 5, [Played(60, 6, 18)] * 5, "unclear", id="shorter"),
        pytest.param([Played(60, 7, 7)] * 5, FAULTY, "unclear", id="cheaper but more"),
    ],
)
def test_only_a_clear_change_is_called_one(newer, older, direction):
    assert trend(newer + older) == {"direction": direction, "games": 5, "earlier_games": 5}


def test_a_trend_needs_ten_games_and_looks_at_twenty():
    assert trend(MENDED + FAULTY[1:]) is None
    assert trend(MENDED * 2 + FAULTY * 3) == {
        "direction": "better",
        "games": 10,
        "earlier_games": 10,
    }
    assert trend(MENDED * 4 + FAULTY * 4)["direction"] == "unclear"
