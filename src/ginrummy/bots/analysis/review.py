"""A game's review: what each decision cost, and what the cards gave."""

from itertools import groupby
from typing import NamedTuple

import numpy as np

from ginrummy.bots import hank
from ginrummy.bots.analysis.answers import CostlyMistake, Review, ReviewedDecision, ReviewedHand
from ginrummy.bots.analysis.luck import luck_of_deal, luck_of_draws
from ginrummy.bots.analysis.reasons import Perspective, reason
from ginrummy.bots.analysis.summary import summary
from ginrummy.bots.hank.evaluation import Candidate, Evaluation, equity_of, evaluate
from ginrummy.engine.game import Game
from ginrummy.engine.moves import DRAW, Move
from ginrummy.engine.record import Record
from ginrummy.engine.seats import Seat
from ginrummy.engine.view import View, view_of

LEAST_MISTAKE = 0.5  # in percentage points
NEAR_TIE = 0.04  # a difference in utility that may be the model's own error, and so is no mistake
COSTLIEST = 3


class Decision(NamedTuple):
    number: int
    before: Game
    move: Move
    evaluation: Evaluation

    @property
    def seat(self) -> Seat:
        return self.evaluation.view.seat

    @property
    def best(self) -> Candidate:
        return self.evaluation.candidates[0]

    @property
    def played(self) -> Candidate:
        return next(
            candidate for candidate in self.evaluation.candidates if candidate.move == self.move
        )

    @property
    def as_good(self) -> bool:
        """Nothing but gin is as good as gin, whatever its utility."""
        return self.played.utility >= self.best.utility and self.played.is_gin == self.best.is_gin

    @property
    def cost(self) -> float:
        return 100 * (self.best.chance - self.played.chance)


def review(record: Record, seat: Seat) -> Review:
    """Luck, skill and cost are in percentage points of the chance to win the game."""
    hank.compile_now()
    by_hand = {
        number: [(move_number, game, move) for _, move_number, game, move in steps]
        for number, steps in groupby(record.steps(), key=lambda step: step[0])
    }
    opponent = record.players[1 - seat]
    hands, skill = [], [0.0, 0.0]
    for number in range(1, len(record.game.hands) + 1):
        decisions = _decisions(by_hand.get(number, []))
        hands.append(
            _hand(decisions[0].before if decisions else record.game, decisions, seat, opponent)
        )
        for decision in decisions:
            skill[decision.seat] += decision.cost

    luck = [sum(hand["luck"][player] for hand in hands) for player in (0, 1)]
    mistakes = [
        CostlyMistake(
            hand=number,
            move=made["move"],
            played=made["played"],
            best=made["best"],
            cost=made["cost"],
            why=made["why"],
        )
        for number, hand in enumerate(hands, 1)
        for made in hand["decisions"]
        if made["mistake"]
    ]
    return {
        "seat": seat,
        "summary": summary(luck[seat] - luck[1 - seat], skill[seat], opponent),
        "luck": [round(points, 2) for points in luck],
        "skill": [round(points, 2) for points in skill],
        "hands": hands,
        "costliest": sorted(mistakes, key=lambda mistake: -mistake["cost"])[:COSTLIEST],
    }


def _decisions(steps: list[tuple[int, Game, Move]]) -> list[Decision]:
    views = [_view_before(game, move) for _, game, move in steps]
    # A seat at a time, so that the opponent's cards can't even change the rounding.
    evaluations = {
        seat: iter(evaluate(hank.shipped_model(), [view for view in views if view.seat == seat]))
        for seat in {view.seat for view in views}
    }
    return [
        Decision(*step, next(evaluations[view.seat]))
        for step, view in zip(steps, views, strict=True)
    ]


def _view_before(game: Game, move: Move) -> View:
    """The mover's own view, so that no decision is judged by a hidden card."""
    view = view_of(game, game.hands[-1].turn)
    return view._replace(legal=(*view.legal, move)) if move.layout else view


def _hand(dealt: Game, decisions: list[Decision], seat: Seat, opponent: str) -> ReviewedHand:
    model = hank.shipped_model()
    deals = [luck_of_deal(model, view_of(dealt, player)) for player in (0, 1)]
    luck = [deal.luck for deal in deals]
    draws = [decision for decision in decisions if decision.move == DRAW]
    for draw, gain in zip(
        draws, luck_of_draws(model, [draw.before for draw in draws]), strict=True
    ):
        luck[draw.seat] += gain
    own, theirs = Perspective(opponent), Perspective(opponent, reader_moves=False)
    return {
        "decisions": [_reviewed(made, own) for made in decisions if made.seat == seat],
        "opponent_decisions": [_reviewed(made, theirs) for made in decisions if made.seat != seat],
        "luck": [round(100 * gain, 2) for gain in luck],
        "chances": [round(chance, 4) for chance in _chances(deals[seat].chance, decisions, seat)],
    }


def _reviewed(decision: Decision, perspective: Perspective) -> ReviewedDecision:
    best, played = decision.best, decision.played
    return {
        "move": decision.number,
        "played": played.move.text,
        "best": (played if decision.as_good else best).move.text,
        "cost": round(decision.cost, 2),
        "mistake": decision.cost >= LEAST_MISTAKE and best.utility - played.utility >= NEAR_TIE,
        "why": _why(decision, perspective),
        "chance": round(best.chance, 4),
    }


def _why(decision: Decision, perspective: Perspective) -> str:
    evaluation, played = decision.evaluation, decision.played
    if not decision.as_good:
        return reason(evaluation, perspective, instead_of=decision.move)
    usual = Move(played.move.action, played.move.card)
    return reason(
        evaluation._replace(candidates=[played._replace(move=usual), *evaluation.candidates]),
        perspective,
    )


def _chances(at_deal: float, decisions: list[Decision], seat: Seat) -> list[float]:
    """After the deal and after each move, as far as this seat could tell."""
    chances = [at_deal]
    for decision in decisions:
        if decision.seat == seat:
            chances[-1] = decision.best.chance
        chances.append(decision.played.chance if decision.seat == seat else chances[-1])
    if decisions and (after := decisions[-1].before.play(decisions[-1].move)).turn is None:
        chances[-1] = _between_hands(after, seat)
    return chances


def _between_hands(game: Game, seat: Seat) -> float:
    if game.final:
        return float(game.final.winner == seat)
    lead = game.hands_won[seat] - game.hands_won[1 - seat]
    equity = equity_of(hank.shipped_model(), game.rules)
    return float(equity.chance(np.array([game.scores[seat]]), game.scores[1 - seat], lead)[0])
