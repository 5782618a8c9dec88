"""Expert's advice for the player whose turn it is."""

from ginrummy.bots.analysis.answers import CandidateJson, Hint, OtherHand
from ginrummy.bots.analysis.attribution import theme_of
from ginrummy.bots.analysis.costs import CLEAR_MISTAKE, chance_lost, is_mistake
from ginrummy.bots.analysis.decisions import Decision, judged
from ginrummy.bots.analysis.facts import facts_of
from ginrummy.bots.analysis.reasons import Perspective, reason
from ginrummy.bots.analysis.reasons.waiting import knock_or_wait
from ginrummy.bots.hank.evaluation import Candidate, Evaluation, evaluate
from ginrummy.bots.hank.model.position import unseen
from ginrummy.bots.hank.player import shipped_model
from ginrummy.engine.cards import NAMES, each, names
from ginrummy.engine.moves import Action, Move
from ginrummy.engine.rules import HAND_SIZE
from ginrummy.engine.view import View
from ginrummy.table.meta import HANK

MOST_LIKELY_CARDS = 8
LIKELY_ODDS = 2.0  # a card is likely if its odds of being held are this many times the base odds


def hint(view: View) -> Hint:
    return advice(evaluate(shipped_model(), [view])[0], HANK, looks_back=view.rules.look_back)


def objection(view: View, move: Move) -> Hint | None:
    """The tutor speaks only of a clear mistake."""
    [decision] = judged([(view, move)])
    if decision.points_lost < CLEAR_MISTAKE:
        return None
    return advice(decision.evaluation, HANK, instead_of=move, looks_back=view.rules.look_back)


def advice(
    evaluation: Evaluation,
    opponent: str,
    instead_of: Move | None = None,
    *,
    looks_back: bool = True,
) -> Hint:
    """The best move and why, against the runner-up or the given move, and every legal move."""
    best_layouts: dict[Move, Candidate] = {}
    for candidate in evaluation.candidates:
        best_layouts.setdefault(candidate.move.without_layout, candidate)
    moves = [_listed(evaluation, move, candidate) for move, candidate in best_layouts.items()]
    why, rival = reason(evaluation, Perspective(opponent, looks_back=looks_back), instead_of)
    advised: Hint = {
        "move": moves[0]["move"],
        "chance": moves[0]["chance"],
        "why": why,
        "rival": rival.without_layout.text if rival else None,
        "moves": moves,
        "other_hand": _other_hand(evaluation),
    }
    if layout := evaluation.candidates[0].move.layout:
        advised["layout"] = [names(meld) for meld in layout]
    if knock := knock_or_wait(evaluation):
        advised["knock"] = knock
    return advised


def _listed(evaluation: Evaluation, move: Move, candidate: Candidate) -> CandidateJson:
    best, facts = evaluation.candidates[0], facts_of(evaluation, candidate)
    listed: CandidateJson = {
        "move": move.text,
        "chance": round(candidate.chance, 4),
        "shrunk_cost": round(chance_lost(best, candidate), 2),
        "mistake": is_mistake(best, candidate),
        "theme": theme_of(Decision(candidate.move, evaluation)),
        "deadwood": facts.deadwood,
        "outs": names(facts.outs),
        "gin": names(facts.gin),
        "danger": facts.danger,  # if rounded here too, it could show 1% off the reason's
        "ends_hand": facts.ends_hand,
    }
    if candidate.then:
        listed["then"] = candidate.then.text
    if (candidate.then or move).action is Action.KNOCK:
        listed["undercut"] = candidate.risk  # the only way to lose the hand by knocking
    return listed


def _other_hand(evaluation: Evaluation) -> OtherHand:
    known, hidden = int(evaluation.position["theirs"]), each(unseen(evaluation.position))
    held = evaluation.belief["held"].tolist()
    in_hand = HAND_SIZE - known.bit_count()
    elsewhere = len(hidden) - in_hand
    likely = [
        card
        for card in sorted(hidden, key=lambda card: -held[card])
        if in_hand and held[card] * elsewhere >= LIKELY_ODDS * in_hand * (1 - held[card])
    ]
    return {
        "known": names(known),
        "likely": [
            {"card": NAMES[card], "chance": round(held[card], 2)}
            for card in likely[:MOST_LIKELY_CARDS]
        ],
    }
