"""The facts about a move that a hint lists and a reason may cite, all from the mover's view."""

from itertools import combinations
from typing import NamedTuple

from ginrummy.bots.hank.evaluation import Candidate, Evaluation
from ginrummy.bots.hank.model.meld_masks import melding, neighbours
from ginrummy.bots.hank.model.position import unseen
from ginrummy.engine.cards import ACES, Card, Cards, each, gather, rank_of
from ginrummy.engine.melds import deadwood, in_runs, is_run, is_set, melded, shown_layout
from ginrummy.engine.moves import BIG_GIN, TAKE, Action
from ginrummy.engine.rules import MOST_TAKES, VOID_STOCK

HIGHEST_VALUE = 10  # of one card


class Facts(NamedTuple):
    """What a move leaves. A take includes the discard or knock that would follow it."""

    kept: Cards
    thrown: Card | None
    deadwood: int
    outs: Cards
    gin: Cards
    danger: float
    ends_hand: bool

    @property
    def useful_outs(self) -> Cards:
        """Those that lower the deadwood. The rest meld one card only by freeing others."""
        return gather(
            out for out in each(self.outs) if deadwood(self.kept | 1 << out) < self.deadwood
        )

    def has_more_outs_than(self, other: "Facts") -> bool:
        """By the count that a player sees, and not only by outs that gain nothing."""
        return (
            not (self.ends_hand or other.ends_hand)
            and self.outs.bit_count() > other.outs.bit_count()
            and self.useful_outs.bit_count() > other.useful_outs.bit_count()
            and not self._mends_own_throw()
        )

    def _mends_own_throw(self) -> bool:
        """Whether the throw breaks a meld, so that some outs would only rebuild it."""
        return self.thrown is not None and deadwood(self.kept | 1 << self.thrown) < self.deadwood


def facts_of(evaluation: Evaluation, candidate: Candidate) -> Facts:
    view, hidden = evaluation.view, unseen(evaluation.position)
    if candidate.move == BIG_GIN:
        return Facts(view.cards, None, 0, 0, 0, 0.0, True)
    takes, last = candidate.move == TAKE, candidate.then or candidate.move
    kept = view.cards | 1 << view.discards[-1] if takes else view.cards
    thrown, danger, ends_hand = last.card, 0.0, False
    if thrown is not None:
        kept ^= 1 << thrown
        # Hank's network may give a per cent to a meld that the cards rule out.
        if open_melds(thrown, hidden | int(evaluation.position["theirs"])):
            danger = float(evaluation.belief["melds"][thrown])
        ends_hand = last.action is Action.KNOCK or ends_void(evaluation, after_take=takes)
    outs, gin = outs_among(kept, hidden), draws_within(kept, hidden, 0)
    return Facts(kept, thrown, deadwood(kept), outs, gin, danger, ends_hand)


def ends_void(evaluation: Evaluation, *, after_take: bool = False) -> bool:
    """Whether a plain discard would end the hand."""
    takes = int(evaluation.position["takes"]) + after_take
    return evaluation.view.stock <= VOID_STOCK or takes >= MOST_TAKES


def unmelded(cards: Cards) -> Cards:
    """The deadwood that the player is shown, though another layout may leave as little."""
    return cards ^ melded(shown_layout(cards))


def meld_holding(cards: Cards, card: Card) -> Cards:
    """The meld that the player is shown the card in, if there is one."""
    return next((meld for meld in shown_layout(cards) if meld >> card & 1), 0)


def open_melds(card: Card, available: Cards) -> list[Cards]:
    """The three-card melds that the card could make with two of the available ones."""
    pairs = combinations(each(neighbours(card) & available), 2)
    threes = (gather((card, *pair)) for pair in pairs)
    return [three for three in threes if is_set(three) or is_run(three)]


def melds_through(cards: Cards, card: Card) -> list[Cards]:
    """The longest set and the longest run that the card would make with these cards."""
    cards |= 1 << card
    alike, runs = cards & ACES << rank_of(card), in_runs(cards)
    run = runs & 1 << card
    while (grown := (run | run << 1 | run >> 1) & runs) != run:
        run = grown
    return [meld for meld in (alike, run) if meld.bit_count() >= 3]


def draws_melding(cards: Cards, wanted: Cards, draws: Cards) -> Cards:
    """Those of the draws that would make a meld of these cards with a wanted one in it."""
    return gather(
        draw
        for draw in each(melding(cards) & draws)
        if any(meld & wanted for meld in melds_through(cards, draw))
    )


def outs_among(kept: Cards, draws: Cards) -> Cards:
    return draws_melding(kept, unmelded(kept), draws)


def outs_breaking_nothing(facts: Facts) -> Cards:
    """The outs that meld some deadwood and leave every melded card melded."""
    in_melds = melded(shown_layout(facts.kept))
    loose = [1 << card for card in each(facts.kept ^ in_melds)]
    joining = [*loose, *map(sum, combinations(loose, 2))]
    return gather(
        out
        for out in each(facts.outs)
        if any(deadwood(in_melds | 1 << out | cards) == 0 for cards in joining)
    )


def draws_within(kept: Cards, draws: Cards, limit: int) -> Cards:
    """Those of the draws after which some discard leaves no more deadwood than the limit."""
    if deadwood(kept) <= limit:
        return draws
    # A card that makes no meld stays deadwood, so it can't give gin.
    hopeful = draws if limit else draws & melding(kept)
    return gather(draw for draw in each(hopeful) if _can_reach(kept | 1 << draw, limit))


def _can_reach(eleven: Cards, limit: int) -> bool:
    return deadwood(eleven) <= limit + HIGHEST_VALUE and any(
        deadwood(eleven ^ 1 << card) <= limit for card in each(eleven)
    )
