"""The luck of a deal or a draw: its value, less the mean over what could have come instead.

Values are chances of winning the game, as the player who got the cards could judge them.
"""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from ginrummy.bots.hank.evaluation import positions_of
from ginrummy.bots.hank.model.model import Model
from ginrummy.bots.hank.model.options import best_of, options_in
from ginrummy.bots.hank.model.position import dealt
from ginrummy.bots.hank.model.stakes import utility_function_for
from ginrummy.bots.hank.search import simulate_draws
from ginrummy.engine.cards import NEW_DECK, gather
from ginrummy.engine.game import Game
from ginrummy.engine.rules import HAND_SIZE
from ginrummy.engine.view import View, view_of

OTHER_DEALS = 48


class DealValue(NamedTuple):
    chance: float
    luck: float


def luck_of_deal(model: Model, view: View) -> DealValue:
    """Against other hands under the same up-card, which may set the limit or double the hand."""
    rng = Random(f"{view.cards}:{view.upcard}")
    others = [card for card in NEW_DECK if card != view.upcard]
    sampled_hands = (gather(rng.sample(others, HAND_SIZE)) for _ in range(OTHER_DEALS))
    hands = np.array([view.cards, *sampled_hands], np.int64)
    utility_function = utility_function_for(model, view)
    positions = dealt(hands, np.array(view.upcard), np.array(view.knock_limit))
    positions["utility"] = utility_function.by_outcome
    if view.seat == view.dealer:  # whose turn comes only after the other's, most often a pass
        positions["passes"] = positions["refused_at"][:, view.upcard] = 1
    options = options_in(positions, prune=True)
    utility = model.predict(positions, model.beliefs(positions), options).utility
    real, *sampled = utility[best_of(options, utility)].tolist()
    return DealValue(
        utility_function.chance(real), utility_function.scale * (real - sum(sampled) / OTHER_DEALS)
    )


def luck_of_draws(model: Model, games: Sequence[Game]) -> list[float]:
    """For games just before a draw: the top of the stock, against the rest of it."""
    if not games:
        return []
    hands = [game.hands[-1] for game in games]
    views = [view_of(game, hand.turn) for game, hand in zip(games, hands, strict=True)]
    stocks = np.array([gather(hand.deck[-hand.stock :]) for hand in hands], np.int64)
    tops = np.array([hand.deck[-hand.stock] for hand in hands])
    positions = positions_of(model, views)
    beliefs = model.beliefs(positions)
    parents, cards, utility = simulate_draws(model, positions, beliefs, stocks, positions["cards"])
    luck = utility[cards == tops[parents]] - np.bincount(parents, utility) / np.bincount(parents)
    scales = (utility_function_for(model, view).scale for view in views)
    return [float(gain * scale) for gain, scale in zip(luck, scales, strict=True)]
