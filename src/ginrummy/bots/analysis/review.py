"""A game's review: what each decision cost, and what the cards gave."""

from itertools import groupby
from typing import NamedTuple

from ginrummy.bots import hank
from ginrummy.bots.analysis.answers import CostlyMistake, Review, ReviewedDecision, ReviewedHand
from ginrummy.bots.analysis.attribution import theme_of
from ginrummy.bots.analysis.costs import chance_lost, is_mistake
from ginrummy.bots.analysis.decisions import Decision, judged, performance_of
from ginrummy.bots.analysis.luck import luck_of_deal, luck_of_draws
from ginrummy.bots.analysis.reasons import Perspective, reason
from ginrummy.bots.analysis.summary import START, ledger, summary, verdict
from ginrummy.bots.hank.model.stakes import chance_between_hands
from ginrummy.engine.game import Game
from ginrummy.engine.moves import DRAW, Move
from ginrummy.engine.record import Record
from ginrummy.engine.seats import Seat
from ginrummy.engine.view import view_of

# A mistake is moot if it costs under so many percentage points, with a chance this near to 0 or 1.
NEGLIGIBLE, DECIDED = 0.5, 0.05
COSTLIEST = 3


class Step(NamedTuple):
    number: int
    before: Game
    decision: Decision


def review(record: Record, seat: Seat) -> Review:
    """Luck, skill and cost are in percentage points of the chance to win the game."""
    hank.compile_now()
    by_hand = {
        number: _steps([step[1:] for step in steps])
        for number, steps in groupby(record.steps(), key=lambda step: step[0])
    }
    hands = [
        _hand(by_hand.get(number, []), record, seat)
        for number in range(1, len(record.game.hands) + 1)
    ]
    decisions = [step.decision for steps in by_hand.values() for step in steps]
    by_seat = [[made for made in decisions if made.seat == player] for player in (0, 1)]
    skill = [sum(made.cost for made in own) for own in by_seat]
    performances = [performance_of(own) for own in by_seat]
    luck = [sum(hand["luck"][player] for hand in hands) for player in (0, 1)]
    mistakes = [
        CostlyMistake(
            hand=number,
            move=made["move"],
            played=made["played"],
            best=made["best"],
            cost=made["cost"],
            shrunk_cost=made["shrunk_cost"],
            moot=made["moot"],
            theme=made["theme"],
            why=made["why"],
        )
        for number, hand in enumerate(hands, 1)
        for made in hand["decisions"]
        if made["mistake"]
    ]
    net_luck, end = luck[seat] - luck[1 - seat], 100 * hands[-1]["chances"][-1] if hands else START
    lines = ledger(net_luck, skill[seat], skill[1 - seat], end)
    return {
        "seat": seat,
        "summary": summary(performances[seat].grade, verdict(lines)),
        "verdict": verdict(lines),
        "grade": [performance.grade for performance in performances],
        "error_rate": [performance.error_rate for performance in performances],
        "ledger": lines,
        "luck": [round(points, 2) for points in luck],
        "skill": [round(points, 2) for points in skill],
        "hands": hands,
        "costliest": sorted(mistakes, key=lambda mistake: -mistake["cost"])[:COSTLIEST],
    }


def _steps(moves: list[tuple[int, Game, Move]]) -> list[Step]:
    decisions = judged([(view_of(game, game.hands[-1].turn), move) for _, game, move in moves])
    return [
        Step(number, game, decision)
        for (number, game, _), decision in zip(moves, decisions, strict=True)
    ]


def _hand(steps: list[Step], record: Record, seat: Seat) -> ReviewedHand:
    model, dealt = hank.shipped_model(), steps[0].before if steps else record.game
    deals = [luck_of_deal(model, view_of(dealt, player)) for player in (0, 1)]
    luck = [deal.luck for deal in deals]
    draws = [step for step in steps if step.decision.move == DRAW]
    for draw, gain in zip(
        draws, luck_of_draws(model, [draw.before for draw in draws]), strict=True
    ):
        luck[draw.decision.seat] += gain
    opponent = record.players[1 - seat]
    own, theirs = Perspective(opponent), Perspective(opponent, reader_moves=False)
    return {
        "decisions": [_reviewed(step, own) for step in steps if step.decision.seat == seat],
        "opponent_decisions": [
            _reviewed(step, theirs) for step in steps if step.decision.seat != seat
        ],
        "luck": [round(100 * gain, 2) for gain in luck],
        "chances": [round(chance, 4) for chance in _chances(deals[seat].chance, steps, seat)],
    }


def _reviewed(step: Step, perspective: Perspective) -> ReviewedDecision:
    decision = step.decision
    best, played = decision.best, decision.played
    mistake = is_mistake(best, played)
    is_decided = min(best.chance, 1 - best.chance) < DECIDED
    return {
        "move": step.number,
        "played": played.move.text,
        "best": (played if decision.as_good else best).move.text,
        "cost": round(decision.cost, 2),
        "shrunk_cost": round(chance_lost(best, played), 2),
        "mistake": mistake,
        "moot": mistake and is_decided and decision.cost < NEGLIGIBLE,
        "theme": theme_of(decision),
        "why": _why(decision, perspective),
        "chance": round(best.chance, 4),
    }


def _why(decision: Decision, perspective: Perspective) -> str:
    evaluation, played = decision.evaluation, decision.played
    if not decision.as_good:
        return reason(evaluation, perspective, instead_of=decision.move).sentence
    usual = played.move.without_layout
    return reason(
        evaluation._replace(candidates=[played._replace(move=usual), *evaluation.candidates]),
        perspective,
    ).sentence


def _chances(at_deal: float, steps: list[Step], seat: Seat) -> list[float]:
    """After the deal and after each move, as far as this seat could tell."""
    chances = [at_deal]
    for *_, decision in steps:
        if decision.seat == seat:
            chances[-1] = decision.best.chance
        chances.append(decision.played.chance if decision.seat == seat else chances[-1])
    if steps and (after := steps[-1].before.play(steps[-1].decision.move)).turn is None:
        chances[-1] = _between_hands(after, seat)
    return chances


def _between_hands(game: Game, seat: Seat) -> float:
    if game.final:
        return float(game.final.winner == seat)
    return chance_between_hands(hank.shipped_model(), view_of(game, seat))
