"""Which move the best one is compared with, and the facts about both."""

from typing import NamedTuple

from ginrummy.bots.analysis.costs import NEARLY_AS_GOOD, points_lost
from ginrummy.bots.analysis.facts import Facts, ends_void, facts_of
from ginrummy.bots.analysis.reasons.wording import Perspective
from ginrummy.bots.hank.evaluation import Candidate, Evaluation
from ginrummy.bots.hank.model.position import unseen
from ginrummy.engine.cards import Card, Cards, each, pretty
from ginrummy.engine.moves import Action, Move
from ginrummy.engine.rules import VOID_STOCK
from ginrummy.engine.view import View
from ginrummy.i18n import Message


class Reason(NamedTuple):
    """`rival` is the move that the sentence compares the best one with, if there is one."""

    sentence: Message
    rival: Move | None = None


class Comparison(NamedTuple):
    evaluation: Evaluation
    perspective: Perspective
    best: Candidate
    rival: Candidate
    after_best: Facts
    after_rival: Facts

    @property
    def view(self) -> View:
        return self.evaluation.view

    @property
    def actions(self) -> tuple[Action, Action]:
        return self.best.move.action, self.rival.move.action

    @property
    def cost(self) -> float:
        return points_lost(self.best, self.rival)

    @property
    def unseen(self) -> Cards:
        return unseen(self.evaluation.position)

    @property
    def thrown(self) -> tuple[Card, Card]:
        """By the best move and by its rival, where both throw a card."""
        card, other = self.after_best.thrown, self.after_rival.thrown
        assert card is not None
        assert other is not None
        return card, other

    @property
    def thrown_names(self) -> dict[str, str]:
        card, other = self.thrown
        return {"card": pretty(card), "other": pretty(other)}

    @property
    def swap_names(self) -> dict[str, object]:
        """Where one of the moves is a take: the card taken, and the one thrown for it."""
        thrown = (self.after_best if self.best.then else self.after_rival).thrown
        assert thrown is not None
        return {"card": pretty(self.view.discards[-1]), "thrown": pretty(thrown)}

    @property
    def draws_left(self) -> int:
        """The mover's draws in later turns, if both players keep to the stock."""
        return 0 if ends_void(self.evaluation) else (self.view.stock - VOID_STOCK) // 2

    def chance_of_drawing(self, cards: Cards) -> float:
        held = self.evaluation.belief["held"]
        return min(float(sum(1 - held[card] for card in each(cards))) / self.view.stock, 1.0)


def compare(evaluation: Evaluation, rival: Candidate, perspective: Perspective) -> Comparison:
    best = evaluation.candidates[0]
    facts = facts_of(evaluation, best), facts_of(evaluation, rival)
    return Comparison(evaluation, perspective, best, rival, *facts)


def rival_of(evaluation: Evaluation, instead_of: Move | None = None) -> Candidate | None:
    """The given move, or else the best real alternative. None if there is no real choice."""
    best, *others = evaluation.candidates
    if best.move.action is Action.DISCARD and ends_void(evaluation):
        others = [other for other in others if other.move.action is not Action.DISCARD]
    others = [other for other in others if other.move != best.move]
    for other in others:
        if other.move == instead_of:
            return other

    if not best.is_gin and (gins := [other for other in others if other.is_gin]):
        return gins[0]
    # A hint's move names no layout, so one that matters has to be in the reason.
    for other in others:
        is_usual_layout = other.move == best.move.without_layout
        if is_usual_layout and points_lost(best, other) >= NEARLY_AS_GOOD:
            return other
    # Where a knock is allowed, the question is whether to make it, more than with which card.
    unlike = [other for other in others if other.move.action is not best.move.action]
    return next(iter(unlike or others), None)
