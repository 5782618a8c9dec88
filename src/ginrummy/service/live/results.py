"""Storing each player's result, inside the transaction of a game's last move."""

from collections import Counter

from sqlalchemy import Connection

from ginrummy.engine.game import Game
from ginrummy.engine.seats import Seat
from ginrummy.engine.showdown import Ending
from ginrummy.store import metas, results, tables
from ginrummy.table.setup import Counted
from ginrummy.table.state import Table


def record(connection: Connection, table_id: str, table: Table, at: float) -> None:
    setup, final = table.setup, table.game.final
    if final is None or Counted.STATISTICS not in setup.counts:
        return
    ids = [occupant.player_id for occupant in metas.occupants(connection, table_id)]
    helped = table.is_helped(tables.is_advised(connection, table_id))
    for seat, player_id in enumerate(ids):
        if player_id is None:
            continue
        result = counts_for(table.game, seat) | {
            "table_id": table_id,
            "seat": seat,
            "player_id": player_id,
            "opponent": setup.bot.level if setup.bot else ids[1 - seat] or "",
            "at": at,
            "reason": final.reason.value,
            "preset": setup.rules.preset,
            "total": final.totals[seat],
            "opponent_total": final.totals[1 - seat],
            "unseen": setup.bot is None,
            "helped": helped,
        }
        results.add(connection, result)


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
        "points": game.scores[seat],
        "knocks": len(short_of_gin),
        "knock_deadwood": sum(hand.deadwood[seat] for hand in short_of_gin),
    }
