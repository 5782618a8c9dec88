"""A game gone over: what each decision cost, and what the cards gave."""

from itertools import groupby
from typing import NamedTuple

import numpy as np

from ginrummy.bots import hank
from ginrummy.bots.analysis.answers import CostlyMistake, Review, ReviewedDecision, ReviewedHand
from ginrummy.bots.analysis.luck import luck_of_deal, luck_of_draws
from ginrummy.bots.analysis.reasons import Voice, reason
from ginrummy.bots.hank.evaluation import Rating, Thought, equity_of, think
from ginrummy.engine.game import Game
from ginrummy.engine.moves import DRAW, Move
from ginrummy.engine.record import Record
from ginrummy.engine.seats import Seat
from ginrummy.engine.view import View, view_of

# A mistake costs at least this many percentage points, and more than Expert's own doubt, which
# is in units of worth and so grows with what hangs on the hand.
LEAST_MISTAKE, DOUBT = 0.5, 0.04
COSTLIEST = 3


class Decision(NamedTuple):
    number: int
    before: Game
    move: Move
    thought: Thought

    @property
    def seat(self) -> Seat:
        return self.thought.view.seat

    @property
    def best(self) -> Rating:
        return self.thought.ratings[0]

    @property
    def played(self) -> Rating:
        return next(rating for rating in self.thought.ratings if rating.move == self.move)

    @property
    def as_good(self) -> bool:
        """Nothing but gin is as good as gin, whatever its worth."""
        return self.played.worth >= self.best.worth and self.played.is_gin == self.best.is_gin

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
    other = record.players[1 - seat]
    hands, skill = [], [0.0, 0.0]
    for number in range(1, len(record.game.hands) + 1):
        decisions = _decisions(by_hand.get(number, []))
        hands.append(
            _hand(decisions[0].before if decisions else record.game, decisions, seat, other)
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
        "summary": _summary(luck[seat] - luck[1 - seat], skill[seat], other),
        "luck": [round(points, 2) for points in luck],
        "skill": [round(points, 2) for points in skill],
        "hands": hands,
        "costliest": sorted(mistakes, key=lambda mistake: -mistake["cost"])[:COSTLIEST],
    }


def _decisions(steps: list[tuple[int, Game, Move]]) -> list[Decision]:
    views = [_view_before(game, move) for _, game, move in steps]
    # A seat at a time, so that the other's cards can't even change the rounding.
    thoughts = {
        seat: iter(think(hank.shipped_brain(), [view for view in views if view.seat == seat]))
        for seat in {view.seat for view in views}
    }
    return [
        Decision(*step, next(thoughts[view.seat])) for step, view in zip(steps, views, strict=True)
    ]


def _view_before(game: Game, move: Move) -> View:
    """The mover's own view, so that no decision is judged by a hidden card."""
    view = view_of(game, game.hands[-1].turn)
    return view._replace(legal=(*view.legal, move)) if move.layout else view


def _hand(dealt: Game, decisions: list[Decision], seat: Seat, other: str) -> ReviewedHand:
    brain = hank.shipped_brain()
    deals = [luck_of_deal(brain, view_of(dealt, player)) for player in (0, 1)]
    luck = [deal.luck for deal in deals]
    draws = [decision for decision in decisions if decision.move == DRAW]
    for draw, gain in zip(
        draws, luck_of_draws(brain, [draw.before for draw in draws]), strict=True
    ):
        luck[draw.seat] += gain
    own, theirs = Voice("your", other), Voice(f"{other}’s", "you")
    return {
        "decisions": [_verdict(made, own) for made in decisions if made.seat == seat],
        "opponent_decisions": [_verdict(made, theirs) for made in decisions if made.seat != seat],
        "luck": [round(100 * gain, 2) for gain in luck],
        "chances": [round(chance, 4) for chance in _chances(deals[seat].chance, decisions, seat)],
    }


def _verdict(decision: Decision, voice: Voice) -> ReviewedDecision:
    best, played = decision.best, decision.played
    return {
        "move": decision.number,
        "played": played.move.text,
        "best": (played if decision.as_good else best).move.text,
        "cost": round(decision.cost, 2),
        "mistake": decision.cost >= LEAST_MISTAKE and best.worth - played.worth >= DOUBT,
        "why": _why(decision, voice),
        "chance": round(best.chance, 4),
    }


def _why(decision: Decision, voice: Voice) -> str:
    thought, played = decision.thought, decision.played
    if not decision.as_good:
        return reason(thought, voice, instead_of=decision.move)
    usual = Move(played.move.action, played.move.card)
    return reason(thought._replace(ratings=[played._replace(move=usual), *thought.ratings]), voice)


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
    equity = equity_of(hank.shipped_brain(), game.rules)
    return float(equity.chance(np.array([game.scores[seat]]), game.scores[1 - seat], lead)[0])


def _summary(luck: float, cost: float, other: str) -> str:
    points = round(abs(luck))
    favoured = f"favoured {'you' if luck > 0 else other} by {points} point{'s' * (points != 1)}"
    cards = favoured if points else "were even"
    return f"The cards {cards}; your play cost you {round(cost) or 'nothing'}."
