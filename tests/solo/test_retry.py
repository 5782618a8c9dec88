import json
from random import Random

import pytest

from ginrummy import solo
from ginrummy.bots.arena import simple
from ginrummy.bots.levels import Level
from ginrummy.engine.record import parse_record
from ginrummy.engine.rules import parse_rules
from ginrummy.engine.view import view_of
from ginrummy.refusals import Refusal
from ginrummy.table.log import Entry
from ginrummy.table.setup import parse_setup
from ginrummy.table.state import Status, Table


def after(table, move, seat=0):
    return table.after(Entry("", table.version + 1, seat, move, 0))


def played_out(table):
    while table.status is Status.PLAYING:
        seat = table.game.turn
        move = "ready" if seat is None else simple.choose(view_of(table.game, seat)).text
        table = after(table, move, seat or 0)
    return table


def new_table(**rules):
    return Table.opened(solo.against_hank(parse_rules(rules), Level.CASUAL, "seed"))


def retried(table, *place):
    return Table.opened(parse_setup(solo.retry(table, *place).stored()))


def as_seen(game, seat):
    """With each pair and each mover told from that seat."""
    view = view_of(game, seat)
    sheet = [
        (each.scores[seat], each.scores[1 - seat], each.hands_won[seat])
        for each in game.sheet.games
    ]
    history = [(mover == seat, move) for mover, move in view.history]
    return view.cards, view.discards, view.stock, view.legal, view.dealer == seat, history, sheet


@pytest.mark.parametrize("rules", [{}, {"hollywood": True, "next_dealer": "winner"}])
def test_a_hand_is_tried_again_from_any_move_in_either_seat_with_its_sheet(rules):
    table = played_out(new_table(**rules))
    for hand, move, before, _ in Random(1).sample(list(table.record(("", "")).steps()), 12):
        for seat in (0, 1):
            again = retried(table, hand, seat, move)
            assert as_seen(again.game, 0) == as_seen(before, seat)
        ended = played_out(again)
        assert (ended.status, len(ended.game.hands)) == (Status.FINISHED, hand)
        assert parse_record(ended.record(("", "")).to_json()).game == ended.game


def test_with_no_move_it_is_the_bare_deal_except_under_hollywood():
    assert retried(played_out(new_table()), 3, 0).game.scores == (0, 0)
    table = played_out(new_table(hollywood=True))
    assert retried(table, 3, 0).game == retried(table, 3, 0, 1).game
    assert any(retried(table, 3, 0).game.scores)


def test_only_a_move_that_was_made_or_was_due_can_be_started_from():
    table = played_out(new_table(target=1))
    for move in (-1, 0, len(table.game.hands[0].history) + 1):
        with pytest.raises(Refusal, match=f"Hand 1 has no move {move}"):
            solo.retry(table, 1, 0, move)
    dealt = after(new_table(), "ready")
    assert retried(after(dealt, "resign"), 1, 0, 1).game == dealt.game


def test_a_practice_table_that_was_stored_with_only_a_deck_still_opens():
    stored = json.loads(solo.tutorial().stored())
    stored["deals"] = {"deck": stored["deals"]["deck"]}
    assert parse_setup(json.dumps(stored)) == solo.tutorial()
