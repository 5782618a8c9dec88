"""Advice for the player whose turn it is."""

from typing import Any

from ginrummy.bots import simple
from ginrummy.engine.melds import deadwood
from ginrummy.engine.moves import Move
from ginrummy.engine.view import View


def hint(view: View) -> dict[str, Any]:
    rated = rate(view)
    return {
        "move": rated[0][0].text,
        "why": "It keeps your deadwood lowest.",
        "chance": rated[0][1],
        "moves": [{"move": move.text, "chance": chance} for move, chance in rated],
    }


def rate(view: View) -> list[tuple[Move, float]]:
    """Every legal move with a rough chance of winning, by the score and the deadwood it leaves."""
    best = simple.choose(view)
    lead = (view.scores[view.seat] - view.scores[1 - view.seat]) / view.rules.target

    def chance(move: Move) -> float:
        kept = view.cards if move.card is None else view.cards ^ 1 << move.card
        rough = 0.55 + 0.35 * lead - 0.002 * deadwood(kept) + 0.005 * (move == best)
        return round(min(max(rough, 0.0), 1.0), 4)

    return sorted(((move, chance(move)) for move in view.legal), key=lambda pair: -pair[1])
