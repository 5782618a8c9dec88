"""Which records are taken from a device, and why the others are not."""

from copy import deepcopy
from itertools import cycle

import pytest

from ginrummy.bots import hank
from ginrummy.bots.levels import Level
from ginrummy.engine.errors import GinError
from ginrummy.engine.moves import DRAW, PASS, Action
from ginrummy.engine.rules import PRESETS
from ginrummy.engine.view import view_of
from ginrummy.features.offline.uploads import checking
from ginrummy.table.log import Entry
from ginrummy.table.payload import origin_json
from ginrummy.table.replaying import replayed, setup_from
from ginrummy.table.state import Table
from tests.features.offline.records import after, new_table, played, record_of


@pytest.fixture(scope="module", autouse=True)
def _compiled_hank():
    hank.compile_now()


def taken(record):
    """The table as it would be read from the store, which must give the same record back."""
    upload = checking.read(record)
    checking.check_hank(upload.table.record(("", "")))
    table = replayed(Table.opened(setup_from(upload.table.setup.stored())), upload.log)
    assert (table, record_of(table)) == (upload.table, record)
    return table


def has_finished(hands):
    return lambda table: len(table.game.results) == hands


@pytest.fixture(scope="module")
def two_hands():
    return record_of(after(played(new_table({"target": 500}), has_finished(2)), "resign"))


@pytest.mark.parametrize(("preset", "level"), [*zip(PRESETS, cycle(Level))])
def test_a_whole_game_is_taken(preset, level):
    table = taken(record_of(played(new_table({"preset": preset, "target": 40}, level))))
    assert origin_json(table.setup) == {"offline": True, "unchecked": False}


def test_a_game_is_taken_wherever_it_was_resigned(two_hands):
    assert len(taken(two_hands).game.results) == 2
    dealt = after(new_table(), "ready")
    for table in (dealt, after(dealt, "take")):
        assert taken(record_of(after(table, "resign"))).game.final.winner == 1


def test_a_game_is_taken_after_an_undo():
    table = played(new_table(), lambda table: table.version > 6)
    assert taken(record_of(played(after(table, "undo")))).game.final


def test_a_game_is_taken_with_a_void_hand():
    def never_knocks(view):
        discards = (move for move in view.legal if move.action is Action.DISCARD)
        return next(discards, PASS if PASS in view.legal else DRAW)

    def is_void(table):
        return any(result.winner is None for result in table.game.results)

    table = played(new_table({"target": 500, "knock_limit": 0}), is_void, never_knocks)
    assert is_void(taken(record_of(after(after(table, "ready"), "resign"))))


def test_a_game_of_too_many_moves_is_refused(two_hands, monkeypatch):
    moves = sum(len(hand["moves"]) for hand in two_hands["hands"])
    monkeypatch.setattr(checking, "MOST_MOVES", moves - 1)
    with pytest.raises(GinError, match=f"more than {moves - 1} moves"):
        checking.read(two_hands)


def with_a_wrong_discard(version):
    """A second hand in which Hank's seat discards a card that he would keep."""
    table = after(played(new_table({"target": 500}), has_finished(1)), "ready")
    table = played(table, lambda table: table.game.hand.drawn is not None)

    def made(seat, move):
        return table.after(Entry("", table.version + 1, seat, move.text, 0, version))

    table = made(0, table.game.hand.legal()[0])
    table = made(1, hank.choose(view_of(table.game, 1), Level.BEGINNER))
    own = hank.choose(view := view_of(table.game, 1), Level.BEGINNER)
    table = made(1, next(move for move in view.legal if move.card != own.card))
    return record_of(after(table, "resign"))


def test_a_move_that_is_not_hanks_is_refused():
    with pytest.raises(GinError, match=r"hand 2, move \d+: Hank played .* but from his own view"):
        taken(with_a_wrong_discard(hank.version()))


def test_a_hand_in_which_hank_was_upgraded_is_kept_unchecked():
    record = with_a_wrong_discard("another")
    assert [hand["bot"]["version"] for hand in record["hands"]] == [hank.version(), None]
    assert origin_json(taken(record).setup)["unchecked"]


def test_one_unchecked_hand_does_not_spare_the_others():
    record = with_a_wrong_discard(hank.version())
    record["hands"][0]["bot"]["version"] = "another"
    with pytest.raises(GinError, match="Hank played"):
        taken(record)


def hanks(**fields):
    return {"bot": {"seat": 1, "level": "beginner", "version": "another"} | fields}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"secret": None}, "lacks its secret"),
        ({"commitment": None}, "lacks its secret"),
        ({"cuts": None}, "lacks its secret"),
        ({"secret": "0" * 64}, "not the one that the commitment promised"),
        ({"secret": "0" * 129}, "1 to 128"),
        ({"cuts": ["other", ""]}, "the secret and the cuts give"),
        ({"cuts": ["cut", "his"]}, "Hank's cut must be empty"),
        ({"first_hand_to": 0}, "shared deal"),
        ({"bot": None}, "not against Hank"),
        (hanks(seat=0), "player in seat 0"),
        (hanks(level="expert"), "one level"),
        (hanks(version="\0"), "printable"),
        ({"moves": ["big-gin"]}, "move 1"),
    ],
)
def test_a_bad_hand_is_named_even_if_hank_cannot_be_checked(two_hands, change, cause):
    record = deepcopy(two_hands)
    record["hands"][1] |= hanks() | change
    with pytest.raises(GinError, match=f"hand 2.*{cause}"):
        checking.read(record)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"ended": None}, "not finished"),
        ({"hands": []}, "No hand was dealt"),
        ({"ended": {"reason": "resigned", "loser": 1}}, "only if seat 0 resigns"),
        ({"ended": {"reason": "timeout", "loser": 0}}, "only if seat 0 resigns"),
        ({"format": None}, '"format" is missing'),
    ],
)
def test_what_is_not_a_finished_game_is_refused(two_hands, change, cause):
    with pytest.raises(GinError, match=cause):
        checking.read(two_hands | change)
