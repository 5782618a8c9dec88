"""A game gone over, decision by decision."""

from typing import Any

from ginrummy.bots.hints import rate
from ginrummy.engine.moves import Move
from ginrummy.engine.record import Record
from ginrummy.engine.view import view_of


def review(record: Record, seat: int) -> dict[str, Any]:
    hands: list[dict[str, Any]] = [
        {"decisions": [], "opponent_decisions": [], "luck": [0.0, 0.0], "chances": [0.5]}
        for _ in record.game.hands
    ]
    skill, mistakes = [0.0, 0.0], []
    for hand_number, number, game, move in record.steps():
        mover, hand = game.turn or 0, hands[hand_number - 1]
        rated = rate(view_of(game, mover))
        (best, chance), played = rated[0], dict(rated)[Move(move.action, move.card)]
        cost = round(100 * (chance - played), 1)
        skill[mover] += cost
        said = {"move": number, "played": move.text, "best": best.text, "cost": cost}
        said["why"] = "It keeps your deadwood lowest."
        if mover == seat and cost >= 1:
            mistakes.append({"hand": hand_number, **said})
        decisions = hand["decisions" if mover == seat else "opponent_decisions"]
        decisions.append(said | {"mistake": cost >= 1, "chance": chance})
        hand["chances"].append(played if mover == seat else 1 - played)
    return {
        "seat": seat,
        "summary": f"Your play cost you {skill[seat]:.0f}.",
        "luck": [0.0, 0.0],
        "skill": skill,
        "hands": hands,
        "costliest": sorted(mistakes, key=lambda said: str(said["cost"]), reverse=True)[:3],
    }
