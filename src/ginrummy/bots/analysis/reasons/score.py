"""Reasons for a move that would not be the best at 0–0."""

from ginrummy.bots.analysis.costs import points_lost
from ginrummy.bots.analysis.facts import ends_void
from ginrummy.bots.analysis.reasons import weights
from ginrummy.bots.analysis.reasons.comparison import Comparison, Reason, compare
from ginrummy.bots.analysis.reasons.discards import theme_of_discard
from ginrummy.bots.analysis.reasons.safety import SAFER
from ginrummy.bots.analysis.themes import Theme
from ginrummy.bots.analysis.what_if import at_no_score
from ginrummy.bots.hank.evaluation import Candidate
from ginrummy.bots.hank.player import shipped_model
from ginrummy.engine.cards import pretty
from ginrummy.engine.moves import Action
from ginrummy.engine.seats import Pair
from ginrummy.engine.view import View
from ginrummy.i18n import Message, _, all_of

# In points of a hand. Anything less may be the model's own error.
LEAST_PREFERENCE = 0.15  # for each move at its own score
LEAST_SWING = 0.5  # the two preferences together


def for_the_score(comparison: Comparison, *, any_move: bool) -> Reason | None:
    """If the rival would be better at 0–0, or with `any_move`, if any other move would."""
    view = comparison.view
    if comparison.rival.is_gin and view.hollywood:
        sentence = _(
            "The sum of the three games decides, and gin now would hurt the chance of winning."
        )
        return Reason(sentence, comparison.rival.move)
    if comparison.rival.is_gin and view.rules.winner == "total":
        sentence = _(
            "The totals decide this game, and gin now would hurt the chance of winning it."
        )
        return Reason(sentence, comparison.rival.move)
    if not any(map(any, _scores(view))):
        return None
    if not (preferred := _preferred_at_no_score(comparison, any_move)):
        return None
    against = _against_preferred(compare(comparison.evaluation, preferred, comparison.perspective))
    return Reason(against, preferred.move) if against else None


def _scores(view: View) -> list[Pair[int]]:
    """Of the game, or of each of Hollywood's three."""
    return [game.scores for game in view.hollywood.games] if view.hollywood else [view.scores]


def _against_preferred(comparison: Comparison) -> Message | None:
    """The rival is the move that would be better at 0–0."""
    view = comparison.view
    reader = view.seat if comparison.perspective.reader_moves else 1 - view.seat
    score = all_of([f"{scores[reader]}–{scores[1 - reader]}" for scores in _scores(view)])
    match comparison.actions:
        case Action.TAKE, _:
            return _(
                "The score decides it: at 0–0 the {card} should be left, but at {score} it is "
                "worth taking.",
                card=pretty(view.discards[-1]),
                score=score,
            )
        case Action.DRAW | Action.PASS, _:
            return _(
                "The score decides it: at 0–0 the {card} would be worth taking, but not at "
                "{score}.",
                card=pretty(view.discards[-1]),
                score=score,
            )
        case Action.KNOCK, Action.DISCARD if ends_void(comparison.evaluation):
            return _(
                "The score decides it: at 0–0 a hand with no score would be better, but at {score} "
                "a knock is.",
                score=score,
            )
        case Action.KNOCK, Action.DISCARD:
            return _(
                "The score decides it: at 0–0 it would pay to play on, but at {score} a knock is "
                "better.",
                score=score,
            )
        case Action.DISCARD, Action.KNOCK | Action.BIG_GIN:
            return _(
                "The score decides it: at 0–0 a knock would be better, but at {score} it pays to "
                "hold back.",
                score=score,
            )
    return _for_another_card(comparison, score)


def _preferred_at_no_score(comparison: Comparison, any_move: bool) -> Candidate | None:
    even = {
        candidate.move: candidate
        for candidate in at_no_score(shipped_model(), comparison.evaluation).candidates
    }
    move = next(iter(even)) if any_move else comparison.rival.move
    other = next(other for other in comparison.evaluation.candidates if other.move == move)
    gaps = points_lost(even[move], even[comparison.best.move]), points_lost(comparison.best, other)
    return other if min(gaps) >= LEAST_PREFERENCE and sum(gaps) >= LEAST_SWING else None


def _for_another_card(comparison: Comparison, score: str) -> Message | None:
    best, rival = comparison.after_best, comparison.after_rival
    if best.thrown == rival.thrown:
        return None
    values = comparison.thrown_names | {"score": score}
    factors: dict[Theme, weights.Factor] = {}
    if best.deadwood < rival.deadwood:
        sentence = _(
            "At 0–0 the {other} would be the better throw, but at {score} the {card} is: it leaves "
            "less deadwood.",
            **values,
        )
        factors[Theme.HIGH_DEADWOOD] = weights.Factor(weights.of_deadwood(comparison), sentence)
    if comparison.best.move.action is Action.DISCARD and not ends_void(comparison.evaluation):
        if rival.danger - best.danger >= SAFER:
            sentence = _(
                "At 0–0 the {other} would be the better throw, but at {score} the {card} is: it is "
                "safer.",
                **values,
            )
            weight = weights.of_danger(comparison)
            factors[Theme.DANGEROUS_DISCARD] = weights.Factor(weight, sentence)
        if comparison.draws_left and best.has_more_outs_than(rival):
            sentence = _(
                "At 0–0 the {other} would be the better throw, but at {score} the {card} is: it "
                "leaves more useful cards to draw.",
                **values,
            )
            factors[Theme.LOST_OUTS] = weights.Factor(weights.of_outs(comparison), sentence)
        theme = theme_of_discard(comparison)  # which stands beside the reason, and must agree
        factors = {theme: factors[theme]} if theme in factors else {}
    return weights.heaviest(factors.values(), comparison.cost) or _(
        "At 0–0 the {other} would be the better throw, but at {score} the {card} is.", **values
    )
