import json
from itertools import pairwise
from random import Random

import pyspiel
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ginrummy.engine.cards import NAMES, NEW_DECK, each, gather, names, rank_of, suit_of
from ginrummy.engine.counting import checked_deadwood
from ginrummy.engine.errors import GinError, IllegalMove
from ginrummy.engine.game import Game
from ginrummy.engine.melds import best_layouts, deadwood, melded
from ginrummy.engine.moves import BIG_GIN, DISCARDS, DRAW, KNOCKS, PASS, TAKE, parse_move
from ginrummy.engine.record import Proof, Record, parse_record, read_record
from ginrummy.engine.rules import CHOICES, PRESETS, RANGES, SWITCHES, parse_rules
from ginrummy.engine.seats import by_seat
from ginrummy.engine.sheet import Sheet
from ginrummy.engine.showdown import settle
from ginrummy.engine.view import parse_view, view_of
from tests.engine import referee
from tests.support.games import positions

randoms = st.integers(0, 2**32).map(Random)
house_rules = st.fixed_dictionaries(
    {"preset": st.sampled_from(list(PRESETS))},
    optional={
        **{name: st.integers(*span) for name, span in RANGES.items()},
        **{name: st.sampled_from(choices) for name, choices in CHOICES.items()},
        **{name: st.booleans() for name in SWITCHES},
    },
).map(parse_rules)
any_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=5,
)


def crowded(random, count):
    """Cards from a few neighbouring ranks, where sets and runs compete."""
    width = random.randint(max(3, -(-count // 4)), 8)
    low = random.randint(0, 13 - width)
    return random.sample([card for card in NEW_DECK if low <= rank_of(card) < low + width], count)


@settings(max_examples=400)
@given(randoms, st.integers(0, 11))
def test_the_solver_agrees_with_brute_force(random, count):
    cards = gather(crowded(random, count))
    least = referee.least_deadwood(names(cards))
    assert deadwood(cards) == checked_deadwood(cards) == least
    for layout in best_layouts(cards):
        assert all(referee.is_meld(names(meld)) for meld in layout)
        assert sum(map(referee.value, names(cards & ~melded(layout)))) == least


def test_the_checked_count_agrees_with_the_solver_on_up_to_32_cards():
    random = Random(1)
    for count in [*range(33)] * 30:
        cards = gather(random.sample(NEW_DECK, count))
        assert checked_deadwood(cards) == deadwood(cards)


def test_the_checked_count_refuses_a_stray_bit_wherever_it_is():
    strays = [1 << bit for bit in range(70) if bit not in NEW_DECK]
    for number in [*strays, *(stray | gather(NEW_DECK[:4]) for stray in strays), sum(strays[:12])]:
        with pytest.raises(GinError, match="not a set of cards"):
            checked_deadwood(number)


def test_the_solver_agrees_with_openspiel_on_ten_cards():
    theirs, random = pyspiel.gin_rummy.GinRummyUtils(13, 4, 10), Random(1)
    for round in range(10_000):
        cards = crowded(random, 10) if round % 2 else random.sample(NEW_DECK, 10)
        numbered = [suit_of(card) * 13 + rank_of(card) for card in cards]
        assert deadwood(gather(cards)) == theirs.min_deadwood(numbered)


@settings(max_examples=300)
@given(randoms)
def test_the_showdown_agrees_with_brute_force(random):
    while deadwood(gather((cards := crowded(random, 20))[:10])) > 10:
        pass
    knocker, defender = gather(cards[:10]), gather(cards[10:])
    layout = random.choice(best_layouts(knocker))
    result = settle(PRESETS["standard"], 0, (knocker, defender), layout)

    own, melds = referee.least_deadwood(names(knocker)), [names(meld) for meld in layout]
    theirs = referee.least_after_layoffs(names(defender), melds if own else [])
    assert result.deadwood == (own, theirs)
    assert result.winner == (1 if 0 < own >= theirs else 0)
    assert result.points == abs(own - theirs) + (0 if 0 < own < theirs else 25)
    for card, place in result.layoffs:
        melds[place].append(NAMES[card])
        assert referee.is_meld(melds[place])
    laid = gather(card for card, _ in result.layoffs)
    assert laid + melded(result.melds[1]) + result.unmelded[1] == defender


@settings(max_examples=30)
@given(house_rules, randoms)
def test_all_52_cards_are_always_somewhere(rules, random):
    for game in positions(rules, random):
        hand = game.hand
        last = hand.history[-1][1] if hand.history else None
        face_down = [last.card] if last and last.action == "knock" else []
        stock = hand.deck[52 - hand.stock :]
        cards = [*each(hand.held[0]), *each(hand.held[1]), *hand.discards, *stock, *face_down]
        assert sorted(cards) == sorted(NEW_DECK)


@settings(max_examples=15)
@given(house_rules, randoms)
def test_exactly_the_listed_moves_can_be_played(rules, random):
    every_move = [PASS, TAKE, DRAW, BIG_GIN, *DISCARDS.values(), *KNOCKS.values()]
    for game in positions(rules, random, most=80):
        playable = set()
        for move in every_move:
            try:
                game.play(move)
                playable.add(move)
            except IllegalMove:
                pass
        assert playable == {move for seat in (0, 1) for move in view_of(game, seat).legal}


@settings(max_examples=30)
@given(house_rules, randoms, st.integers(0, 1))
def test_a_view_never_changes_when_only_hidden_cards_are_swapped(rules, random, seat):
    for game in positions(rules, random, most=150):
        hand = game.hand
        if hand.result:
            continue
        shown = {hand.upcard, *(move.card for _, move in hand.history), *each(hand.held[seat])}
        hidden = [card for card in NEW_DECK if card not in shown]
        swap = dict(zip(hidden, random.sample(hidden, len(hidden)), strict=True))
        theirs = gather(swap.get(card, card) for card in each(hand.held[1 - seat]))
        swapped = hand._replace(
            deck=tuple(swap.get(card, card) for card in hand.deck),
            held=by_seat(seat, hand.held[seat], theirs),
            drawn=swap.get(hand.drawn, hand.drawn),
        )
        assert view_of(game._replace(hand=swapped), seat) == view_of(game, seat)


@settings(max_examples=100)
@given(house_rules, randoms)
def test_a_hollywood_sheet_agrees_with_the_referee_after_every_hand(rules, random):
    rules = parse_rules(rules.to_json() | {"hollywood": True})
    sheet, hands = Sheet.blank(rules), []
    while not sheet.final:
        hands.append((random.randrange(2), random.randint(0, rules.target)))
        sheet = sheet.with_win(rules, *hands[-1])
        totals = referee.hollywood_totals(rules.to_json(), hands)
        assert [game.final and list(game.final.totals) for game in sheet.games] == totals
    assert sheet.final.totals == tuple(map(sum, zip(*totals, strict=True)))
    assert sheet.final.totals[sheet.final.winner] == max(sheet.final.totals)


def record_of(game):
    return Record(("Ann", "Ben"), game, (Proof(),) * len(game.hands))


@settings(max_examples=40)
@given(house_rules, randoms, st.integers(1, 600))
def test_a_record_replays_to_the_same_game(rules, random, length):
    *_, game = positions(rules, random, most=length)
    assert read_record(json.dumps(record_of(game).to_json()).encode()) == record_of(game)


@settings(max_examples=10)
@given(house_rules, randoms, st.integers(0, 1))
def test_a_record_gives_what_a_seat_faced_in_every_hand_or_in_one(rules, random, seat):
    games = list(positions(rules, random, 150))
    record = Record(("Ann", "Ben"), games[-1], ())
    faced = {
        (len(game.hands), len(after.hand.history)): (view_of(game, seat), after.hand.history[-1][1])
        for game, after in pairwise(games)
        if game.turn == seat
    }
    assert record.faced_by(seat) == faced
    assert record.faced_by(seat, 2) == {
        place: each for place, each in faced.items() if place[0] == 2
    }


@given(house_rules)
def test_a_record_keeps_its_rules_and_names_no_newer_one_that_it_does_without(rules):
    written = record_of(Game.new(rules, 0)).to_json()
    assert parse_record(written).game.rules == rules
    assert ("hollywood" in written["rules"]) == (rules.hollywood or rules.preset == "hollywood")
    assert ("look_back" in written["rules"]) == (not rules.look_back)


@settings(max_examples=10)
@given(house_rules, randoms)
def test_a_bot_reads_the_view_that_was_written(rules, random):
    for game in positions(rules, random, most=100):
        if game.turn is not None:
            view = view_of(game, game.turn)
            assert parse_view(json.loads(json.dumps(view.to_json()))) == view._replace(drawn=None)


@settings(max_examples=500)
@given(
    st.text()
    | st.lists(st.sampled_from(["knock", "discard", " ", "/", "7h", "10♥", ","])).map("".join)
)
def test_any_text_is_a_move_or_a_clear_error(text):
    try:
        outcome = parse_move(text)
    except GinError as error:
        outcome = str(error)
    if isinstance(outcome, str):
        assert "\n" not in outcome
    else:
        assert parse_move(outcome.text) == outcome


@settings(max_examples=400)
@given(randoms, any_json)
def test_any_damage_to_a_record_is_a_record_or_a_clear_error(random, junk):
    *_, game = positions(PRESETS["standard"], random, most=6)
    written = record_of(game).to_json() | {"ended": {"reason": "resigned", "loser": 0}}
    written["hands"][0] |= {"cuts": ["", ""], "bot": {"seat": 1, "level": "casual"}}
    box = written
    while True:
        key = random.choice(list(box) if isinstance(box, dict) else range(len(box)))
        if not isinstance(box[key], dict | list) or not box[key] or random.random() < 0.3:
            break
        box = box[key]
    box[key] = junk
    try:
        outcome = parse_record(written)
    except GinError as error:
        outcome = str(error)
    if isinstance(outcome, str):
        assert outcome.isprintable()
    else:
        assert parse_record(outcome.to_json()) == outcome
