"""The figures that statistics are summed from."""

from collections import Counter

from ginrummy.engine.game import Game
from ginrummy.engine.seats import Seat
from ginrummy.engine.showdown import Ending


def counts_for(game: Game, seat: Seat) -> dict[str, int]:
    """What a finished game adds to one player's totals."""
    hands = game.results
    won = Counter(hand.kind for hand in hands if hand.winner == seat)
    knocked = [hand for hand in hands if hand.knocker == seat]
    short_of_gin = [hand for hand in knocked if hand.deadwood[seat]]
    return {
        "games": 1,
        "wins": int(game.final is not None and game.final.winner == seat),
        "hands": len(hands),
        "hands_won": won.total(),
        "gins": won[Ending.GIN],
        "big_gins": won[Ending.BIG_GIN],
        "undercuts": won[Ending.UNDERCUT],
        "undercut_by": sum(hand.kind is Ending.UNDERCUT for hand in knocked),
        "points": game.points[seat],
        "knocks": len(short_of_gin),
        "knock_deadwood": sum(hand.deadwood[seat] for hand in short_of_gin),
    }
