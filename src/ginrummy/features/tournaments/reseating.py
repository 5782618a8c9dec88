"""A pairing whose table is damaged starts again at a new one, so that its round can end."""

from contextlib import suppress

from sqlalchemy import Connection

from ginrummy.features.tournaments import games, reading, writing
from ginrummy.features.tournaments.model import Outcome
from ginrummy.service.site import Site
from ginrummy.table.replaying import Damaged

CHECK_SECONDS = 2


async def reseat_damaged(site: Site) -> None:
    for tournament_id, table_id in await site.database.read(reading.damaged_tables):
        with suppress(Damaged):  # the tournament is too
            await site.database.write(_reseat, tournament_id, table_id, site.clock.now())


def _reseat(connection: Connection, tournament_id: str, table_id: str, now: float) -> None:
    """Unless a player has left, in which case the director gives the game to the other."""
    tournament = reading.by_id(connection, tournament_id)
    if tournament is None:
        return
    for pairing in tournament.in_play:
        if pairing.table_id == table_id and set(pairing.players) <= set(tournament.remaining):
            writing.update_pairing(
                connection, tournament_id, pairing.decided(Outcome.CALLED_OFF, None)
            )
            writing.supersede_pairing(connection, tournament, pairing)
            games.seat(connection, tournament, [pairing], now)
