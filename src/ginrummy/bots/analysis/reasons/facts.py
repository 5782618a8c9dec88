"""The facts about a card that a reason may cite, all from the mover's own view."""

from functools import reduce
from operator import or_
from typing import NamedTuple

from ginrummy.bots.hank.evaluation import Evaluation
from ginrummy.bots.hank.model.meld_masks import melding, neighbours
from ginrummy.bots.hank.model.position import unseen
from ginrummy.engine.cards import ACES, Card, Cards, each, rank_of
from ginrummy.engine.melds import best_layouts, melded
from ginrummy.engine.view import View


class Safety(NamedTuple):
    """Evidence that the other player doesn't want a card."""

    cannot_meld: bool
    thrown_neighbours: Cards


class Danger(NamedTuple):
    """Evidence that the other player may want a card."""

    rank_unseen: bool  # none of the other three of its rank has been seen
    taken_neighbours: Cards


def safety_of(evaluation: Evaluation, card: Card) -> Safety | None:
    position, theirs = evaluation.position, int(evaluation.position["theirs"])
    cannot_meld = not melding(unseen(position) | theirs) >> card & 1
    thrown = sum(1 << other for other in each(neighbours(card)) if position["thrown_at"][other])
    if cannot_meld or (thrown and not theirs & neighbours(card)):
        return Safety(cannot_meld, thrown)
    return None


def danger_of(evaluation: Evaluation, card: Card) -> Danger | None:
    rank_unseen = (unseen(evaluation.position) & ACES << rank_of(card)).bit_count() == 3
    taken = int(evaluation.position["theirs"]) & neighbours(card)
    return Danger(rank_unseen, taken) if rank_unseen or taken else None


def meld_with(cards: Cards, card: Card) -> Cards:
    """The meld that the card goes into when these cards are laid out best, if any."""
    melds = (meld for layout in best_layouts(cards | 1 << card) for meld in layout)
    return next((meld for meld in melds if meld >> card & 1), 0)


def outs_of(evaluation: Evaluation, card: Card, without: Cards = 0) -> Cards:
    """The unseen cards that would meld a loose card, if drawn."""
    cards = evaluation.view.cards & ~without
    fitting = each(melding(cards) & unseen(evaluation.position))
    return sum(1 << out for out in fitting if meld_with(cards | 1 << out, card))


def always_loose(cards: Cards) -> Cards:
    """Those that are deadwood in every best layout."""
    return cards & ~reduce(or_, map(melded, best_layouts(cards)))


def discardable(view: View) -> Cards:
    return sum({1 << move.card for move in view.legal if move.card is not None})
