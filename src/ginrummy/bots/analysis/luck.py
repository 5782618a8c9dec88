"""The luck of a deal or a draw: its value, less the mean over what could have come instead.

Values are chances of winning the game, as the player who got the cards could judge them.
"""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from ginrummy.bots.hank.evaluation import positions_of, stakes_in
from ginrummy.bots.hank.model.model import Brain
from ginrummy.bots.hank.model.options import best_of, options_in
from ginrummy.bots.hank.model.position import dealt
from ginrummy.bots.hank.search import imagine_draws
from ginrummy.engine.cards import NEW_DECK, gather
from ginrummy.engine.game import Game
from ginrummy.engine.rules import HAND_SIZE
from ginrummy.engine.view import View, view_of

OTHER_DEALS = 48


class Deal(NamedTuple):
    chance: float
    luck: float


def luck_of_deal(brain: Brain, view: View) -> Deal:
    """Against other hands under the same up-card, which may have set the limit and the stakes."""
    dice = Random(f"{view.cards}:{view.upcard}")
    others = [card for card in NEW_DECK if card != view.upcard]
    hands = np.array(
        [view.cards, *(gather(dice.sample(others, HAND_SIZE)) for _ in range(OTHER_DEALS))]
    )
    stakes = stakes_in(brain, view)
    positions = dealt(hands, np.array(view.upcard), np.array(view.knock_limit))
    positions["worth"] = stakes.worth
    if view.seat == view.dealer:  # whose turn comes only after the other's, most often a pass
        positions["passes"] = positions["refused_at"][:, view.upcard] = 1
    options = options_in(positions, brief=True)
    worth = brain.forecast(positions, brain.read(positions), options).worth
    real, *imagined = worth[best_of(options, worth)].tolist()
    return Deal(stakes.chance(real), stakes.swing * (real - sum(imagined) / OTHER_DEALS))


def luck_of_draws(brain: Brain, games: Sequence[Game]) -> list[float]:
    """For games just before a draw: the top of the stock, against the rest of it."""
    if not games:
        return []
    hands = [game.hands[-1] for game in games]
    views = [view_of(game, hand.turn) for game, hand in zip(games, hands, strict=True)]
    stocks = np.array([gather(hand.deck[-hand.stock :]) for hand in hands], np.int64)
    tops = np.array([hand.deck[-hand.stock] for hand in hands])
    positions = positions_of(brain, views)
    readings = brain.read(positions)
    owners, cards, worth = imagine_draws(brain, positions, readings, stocks, positions["cards"])
    luck = worth[cards == tops[owners]] - np.bincount(owners, worth) / np.bincount(owners)
    swings = (stakes_in(brain, view).swing for view in views)
    return [float(gain * swing) for gain, swing in zip(luck, swings, strict=True)]
