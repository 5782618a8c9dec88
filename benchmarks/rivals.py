"""Opponents that exist only to be measured against."""

from collections.abc import Sequence
from dataclasses import replace

import pyspiel

from ginrummy.bots import hank
from ginrummy.bots.arena import simple
from ginrummy.bots.levels import Level
from ginrummy.engine.cards import ALL_CARDS, NEW_DECK, Card, each, rank_of, suit_of
from ginrummy.engine.moves import BIG_GIN, DISCARDS, KNOCKS, TAKE, Move
from ginrummy.engine.rules import HAND_SIZE, PRESETS
from ginrummy.engine.view import View

_GIN = pyspiel.gin_rummy
_GAME = pyspiel.load_game("gin_rummy")
_BOT = pyspiel.make_simple_gin_rummy_bot(_GAME.get_parameters(), 0)
_NUMBERS = {card: suit_of(card) * 13 + rank_of(card) for card in NEW_DECK}
_CARDS = {number: card for card, number in _NUMBERS.items()}


def blind_expert(views: Sequence[View]) -> list[Move]:
    """Expert, told that every hand is the first of an `eaai` game. He still declares big gin."""
    scoreless = [
        view._replace(rules=PRESETS["eaai"], scores=(0, 0), hands_won=(0, 0)) for view in views
    ]
    preferences = hank.preferences(scoreless, Level.EXPERT)
    return [
        BIG_GIN if BIG_GIN in view.legal else candidates[0].move
        for view, candidates in zip(views, preferences, strict=True)
    ]


def first_game_expert(views: Sequence[View]) -> list[Move]:
    """Expert under Hollywood, told that the first open game is the only one."""
    alone = [
        view._replace(rules=replace(view.rules, hollywood=False), hollywood=None) for view in views
    ]
    return [candidates[0].move for candidates in hank.preferences(alone, Level.EXPERT)]


def openspiel_bot(views: Sequence[View]) -> list[Move]:
    return [view.legal[0] if len(view.legal) == 1 else _ask_openspiel(view) for view in views]


def _ask_openspiel(view: View) -> Move:
    """Its bot looks only at its cards and the up-card, so a first turn can stand for any turn."""
    _BOT.restart()
    cards = each(view.cards)
    if TAKE in view.legal:
        answer = _BOT.step(_first_turn(cards, view.discards[-1]))
        return TAKE if answer == _GIN.DRAW_UPCARD_ACTION else view.legal[1]

    taken = [card for card in cards if DISCARDS[card] not in view.legal]
    last = (taken or cards)[0]
    cards.remove(last)
    if taken:
        state, actions = _first_turn(cards, last), [_GIN.DRAW_UPCARD_ACTION]
    else:
        state = _first_turn(cards, each(ALL_CARDS & ~view.cards)[0], in_stock=last)
        actions = [_GIN.PASS_ACTION, _GIN.PASS_ACTION, _GIN.DRAW_STOCK_ACTION, _NUMBERS[last]]
    for action in actions:
        state.apply_action(action)
    answer, moves = _BOT.step(state), DISCARDS
    if answer == _GIN.KNOCK_ACTION:
        state.apply_action(answer)
        answer, moves = _BOT.step(state), KNOCKS
    if (move := moves[_CARDS[answer]]) in view.legal:
        return move
    # OpenSpiel allows a card just taken to be thrown back. These rules don't.
    return simple.choose(view)


def _first_turn(cards: list[Card], upcard: Card, in_stock: Card | None = None) -> pyspiel.State:
    others = [card for card in NEW_DECK if card not in (*cards, upcard, in_stock)]
    state = _GAME.new_initial_state()
    for card in (*cards, *others[:HAND_SIZE], upcard):
        state.apply_action(_NUMBERS[card])
    return state
