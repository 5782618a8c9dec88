"""What onlookers are shown of a table, by its log alone."""

import re
from dataclasses import replace
from random import Random

import orjson
import pytest

from ginrummy.engine.cards import NAMES, NEW_DECK, gather
from ginrummy.engine.hand import UPCARD_PLACE
from ginrummy.engine.rules import parse_rules
from ginrummy.engine.view import view_of
from ginrummy.features.onlookers.payload import for_onlookers
from ginrummy.service.tables import setups
from ginrummy.table.clocks import Moment
from ginrummy.table.meta import Rematch
from ginrummy.table.setup import Shuffled
from ginrummy.table.state import Status, Table
from tests.support.games import greedy
from tests.support.tables import ANN, META, after

TWO = META._replace(occupants=[ANN, ANN._replace(player_id="ben", name="Ben")])


def shown(table, meta=TWO):
    return orjson.loads(orjson.dumps(for_onlookers(table, meta, Moment(0))))


def never_knock(view):
    return next(move for move in view.legal if move.action in ("pass", "draw", "discard"))


def hand_by_hand(choose, move_seconds, seed=0):
    """The table after each entry of two hands."""
    setup = setups.private(parse_rules({"preset": "oklahoma", "target": 500}), move_seconds, "x")
    table = after(Table.opened(replace(setup, dealer=0, deals=Shuffled(str(seed)))), "join", 1)
    while len(table.game.results) < 2:
        seat = 0 if table.waits_for(0) else 1
        is_dealt = table.game.turn is not None
        table = after(table, choose(view_of(table.game, seat)) if is_dealt else "ready cut", seat)
        yield table


def with_other_secrets(table, random):
    """Whatever nobody standing by could know is changed."""

    def disguised(hand):
        deck = random.sample(NEW_DECK, 52)
        deck[UPCARD_PLACE] = hand.upcard
        history = [
            (seat, replace(move, card=deck[0]) if move.action == "knock" else move)
            for seat, move in hand.history
        ]
        held = [gather(random.sample(NEW_DECK, cards.bit_count())) for cards in hand.held]
        result = hand.result
        if result and result.knocker is None:
            result = replace(result, melds=((), ()), unmelded=held)
        return hand._replace(deck=deck, held=held, drawn=deck[1], history=history, result=result)

    game = table.game
    return table._replace(
        setup=replace(table.setup, deals=Shuffled("another")),
        cuts=[cut and "another" for cut in table.cuts],
        proofs=[None] * len(table.proofs),
        game=game._replace(
            earlier=[*map(disguised, game.earlier)], hand=game.hand and disguised(game.hand)
        ),
    )


@pytest.mark.parametrize("move_seconds", [60, 86_400], ids=["live", "slow"])
@pytest.mark.parametrize("choose", [greedy, never_knock])
def test_nothing_shown_depends_on_a_hidden_card_a_seed_or_a_cut(choose, move_seconds):
    random = Random(1)
    for seed in range(3):
        for table in hand_by_hand(choose, move_seconds, seed):
            for position in (table, after(table, "resign")):
                assert shown(with_other_secrets(position, random)) == shown(position)


def test_a_showdown_shows_both_hands_but_not_the_card_that_went_face_down():
    table = next(table for table in hand_by_hand(greedy, None) if table.game.results)
    seat, knock = table.game.hand.history[-1]
    view = shown(table)["view"]
    assert view["history"][-1] == [seat, "knock"]
    cards = re.findall(r'"([A2-9TJQK][cdhs])"', orjson.dumps(view["result"]).decode())
    assert len(set(cards) - {NAMES[knock.card]}) == 20


def test_a_slow_games_showdown_comes_with_the_next_deal():
    table = next(table for table in hand_by_hand(greedy, 86_400) if table.game.results)
    sent = shown(table)
    assert (sent["view"]["result"], sent["view"]["held"]) == (None, [10, 10])
    assert sent["last_result"] == table.game.results[0].to_json()


@pytest.mark.parametrize(("status", "given"), [(Status.WAITING, None), (Status.PLAYING, "next")])
def test_a_rematch_is_named_once_it_is_accepted(status, given):
    table = next(hand_by_hand(greedy, None))
    assert shown(table, TWO._replace(rematch=Rematch("next", status, "ann")))["rematch_id"] == given
