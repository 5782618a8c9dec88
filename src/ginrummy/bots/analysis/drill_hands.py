"""Making a drill, from a hand that Expert plays against himself.

The position and its cards are chosen by the view alone. To choose by the hidden cards would make
Hank's odds look better or worse than they are.
"""

from collections.abc import Iterator
from random import Random

from ginrummy.bots.analysis.drills import Drill, DrillKind
from ginrummy.bots.analysis.facts import facts_of, meld_holding, unmelded
from ginrummy.bots.hank import shipped_model
from ginrummy.bots.hank.evaluation import Evaluation, evaluate
from ginrummy.bots.hank.model.position import unseen
from ginrummy.engine.cards import NEW_DECK, Card, each, gather
from ginrummy.engine.game import Game
from ginrummy.engine.moves import Action
from ginrummy.engine.rules import PRESETS
from ginrummy.engine.view import view_of

LEAST_MOVES = 14  # by when the opponent has thrown three cards
LEAST_THROWS, LEAST_SPREAD = 4, 0.3  # to choose from, and between the safest and the worst
LIKELY, UNLIKELY, DECOYS = 0.5, 0.3, 5


def drill(kind: DrillKind, seed: str) -> Drill:
    """The same one for the same seed, so nothing need be stored until it is answered."""
    rng = Random(seed)
    for game, evaluation in _turns(rng):
        view = evaluation.view
        other_hand = game.hands[-1].held[1 - view.seat]
        if kind is DrillKind.THROW and (odds := _dangers(evaluation)):
            melding = (card for card in odds if meld_holding(other_hand | 1 << card, card))
            return Drill(kind, view, odds, gather(melding), other_hand)
        if kind is DrillKind.HOLD and (odds := _chances_held(evaluation, rng)):
            return Drill(kind, view, odds, gather(odds) & other_hand, other_hand)
    raise AssertionError("There is always another deal.")


def _turns(rng: Random) -> Iterator[tuple[Game, Evaluation]]:
    """Deal after deal, each discard at which there is a pick-up to read."""
    while True:
        game = Game.new(PRESETS["standard"], 0).deal(tuple(rng.sample(NEW_DECK, len(NEW_DECK))))
        while game.turn is not None:
            view = view_of(game, game.turn)
            [evaluation] = evaluate(shipped_model(), [view], search=False)
            is_late = view.drawn is not None and len(view.history) >= LEAST_MOVES
            if is_late and evaluation.position["theirs"]:
                yield game, evaluation
            game = game.play(evaluation.candidates[0].move)


def _dangers(evaluation: Evaluation) -> dict[Card, float]:
    """Of the deadwood. Empty if there is little to choose between."""
    loose = unmelded(evaluation.view.cards)
    odds = {
        card: facts_of(evaluation, candidate).danger
        for candidate in evaluation.candidates
        if candidate.move.action is Action.DISCARD
        and (card := candidate.move.card) is not None
        and loose >> card & 1
    }
    is_choice = (
        len(odds) >= LEAST_THROWS and max(odds.values()) - min(odds.values()) >= LEAST_SPREAD
    )
    return odds if is_choice else {}


def _chances_held(evaluation: Evaluation, rng: Random) -> dict[Card, float]:
    """Of the three likeliest unseen cards, and some unlikely ones. Empty unless three stand out."""
    held = evaluation.belief["held"].tolist()
    hidden = each(unseen(evaluation.position))
    likeliest = sorted(hidden, key=lambda card: -held[card])[:3]
    unlikely = [card for card in hidden if held[card] <= UNLIKELY]
    if held[likeliest[-1]] < LIKELY or len(unlikely) < DECOYS:
        return {}
    return {card: held[card] for card in [*likeliest, *rng.sample(unlikely, DECOYS)]}
