"""Making and lifting a block."""

from sqlalchemy import Connection

from ginrummy.features.blocks import queries
from ginrummy.i18n import _, ngettext
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.service import limits
from ginrummy.service.caller import Caller
from ginrummy.service.play import moves
from ginrummy.service.site import Site
from ginrummy.store import open_games, players
from ginrummy.table.log import DECLINE, RESIGN

MOST_BLOCKS = 1000


async def block(site: Site, caller: Caller, other_id: str) -> None:
    """A game that is under way between the two goes on."""
    if other_id == caller.id:
        raise Refusal(ErrorCode.MALFORMED, _("You can’t block yourself."))
    site.limits.spend(limits.CHANGES, caller.id)

    def add(connection: Connection) -> dict[str, str]:
        if players.by_id(connection, other_id) is None:
            raise Refusal(ErrorCode.NOT_FOUND, _("There is no such player."))
        received = dict.fromkeys(_waiting(connection, other_id, caller.id), DECLINE)
        sent = dict.fromkeys(_waiting(connection, caller.id, other_id), RESIGN)
        queries.add(connection, caller.id, other_id)
        if len(queries.made_by(connection, caller.id)) > MOST_BLOCKS:
            message = ngettext(
                "You can block {count} player at most.",
                "You can block {count} players at most.",
                MOST_BLOCKS,
            )
            raise Refusal(ErrorCode.TOO_LARGE, message)
        return received | sent

    for table_id, move in (await site.database.write(add)).items():
        await moves.call_off_if_waiting(site, table_id, move)


def _waiting(connection: Connection, host_id: str, player_id: str) -> list[str]:
    """The host's tables that wait for this player."""
    games = open_games.of(connection, player_id)
    hosts = {offer.id: offer.host_id for offer in games.offers} | games.kept
    return [table_id for table_id in hosts if hosts[table_id] == host_id]


async def lift(site: Site, caller: Caller, other_id: str) -> None:
    site.limits.spend(limits.CHANGES, caller.id)
    await site.database.write(queries.lift, caller.id, other_id)
