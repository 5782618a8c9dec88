"""Storing each player's result, inside the transaction of a game's last move."""

from sqlalchemy import Connection

from ginrummy.store import metas, results, tables
from ginrummy.table.counts import counts_for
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
