"""Expert's advice for the player whose turn it is."""

from ginrummy.bots.analysis.answers import Hint, MoveChance
from ginrummy.bots.analysis.reasons import Voice, reason
from ginrummy.bots.hank.evaluation import think
from ginrummy.bots.hank.player import shipped_brain
from ginrummy.engine.moves import Move
from ginrummy.engine.view import View


def hint(view: View) -> Hint:
    """The best move and why, and the chance of winning the game after every legal move."""
    [thought] = think(shipped_brain(), [view])
    chances: dict[str, float] = {}
    for rating in thought.ratings:
        as_listed = Move(rating.move.action, rating.move.card)  # a layout is left to the reason
        chances.setdefault(as_listed.text, round(rating.chance, 4))
    moves = [MoveChance(move=move, chance=chance) for move, chance in chances.items()]
    return Hint(**moves[0], why=reason(thought, Voice()), moves=moves)
