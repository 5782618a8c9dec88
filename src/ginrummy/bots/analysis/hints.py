"""Expert's advice for the player whose turn it is."""

from ginrummy.bots.analysis.answers import Hint, MoveChance
from ginrummy.bots.analysis.reasons import Perspective, reason
from ginrummy.bots.hank.evaluation import evaluate
from ginrummy.bots.hank.player import shipped_model
from ginrummy.engine.moves import Move
from ginrummy.engine.view import View


def hint(view: View) -> Hint:
    """The best move and why, and the chance of winning the game after every legal move."""
    [evaluation] = evaluate(shipped_model(), [view])
    chances: dict[str, float] = {}
    for candidate in evaluation.candidates:
        as_listed = Move(
            candidate.move.action, candidate.move.card
        )  # a layout is left to the reason
        chances.setdefault(as_listed.text, round(candidate.chance, 4))
    moves = [MoveChance(move=move, chance=chance) for move, chance in chances.items()]
    return Hint(**moves[0], why=reason(evaluation, Perspective("Hank")), moves=moves)
