"""Making and lifting a block. The core keeps the two apart, by the hook `avoids`."""

from sqlalchemy import Connection, delete, exists, insert, select

from ginrummy.features.blocks.schema import blocks
from ginrummy.i18n import _, ngettext
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.service import limits
from ginrummy.service.caller import Caller, PlayerJson
from ginrummy.service.play import moves
from ginrummy.service.site import Site
from ginrummy.store import open_games
from ginrummy.store.broadcast import emit
from ginrummy.store.events import KeptApart
from ginrummy.store.hooks import Belongings, Condition, PlayerId
from ginrummy.store.players import by_id
from ginrummy.store.schema.people import players
from ginrummy.store.tables import KIND
from ginrummy.table.log import DECLINE, RESIGN

MOST_BLOCKS = 1000


async def block(site: Site, caller: Caller, other_id: str) -> None:
    """A game that is under way between the two goes on."""
    if other_id == caller.id:
        raise Refusal(ErrorCode.MALFORMED, _("You can’t block yourself."))
    site.limits.spend(limits.CHANGES, caller.id)

    def store(connection: Connection) -> dict[str, str]:
        if by_id(connection, other_id) is None:
            raise Refusal(ErrorCode.NOT_FOUND, _("There is no such player."))
        received = dict.fromkeys(_waiting(connection, other_id, caller.id), DECLINE)
        sent = dict.fromkeys(_waiting(connection, caller.id, other_id), RESIGN)
        _add(connection, caller.id, other_id)
        if len(made_by(connection, caller.id)) > MOST_BLOCKS:
            message = ngettext(
                "You can block {count} player at most.",
                "You can block {count} players at most.",
                MOST_BLOCKS,
            )
            raise Refusal(ErrorCode.TOO_LARGE, message)
        return received | sent

    for table_id, move in (await site.database.write(store)).items():
        await moves.call_off_if_waiting(site, table_id, move)


def _waiting(connection: Connection, host_id: str, player_id: str) -> list[str]:
    """The host's tables that wait for this player."""
    games = open_games.of(connection, player_id)
    hosts = {offer.id: offer.host_id for offer in games.offers} | games.kept
    return [table_id for table_id in hosts if hosts[table_id] == host_id]


async def lift(site: Site, caller: Caller, other_id: str) -> None:
    site.limits.spend(limits.CHANGES, caller.id)
    await site.database.execute(delete(blocks).filter_by(player_id=caller.id, blocked_id=other_id))


def has_blocked(player_id: PlayerId, blocked_id: PlayerId) -> Condition:
    return exists().where(blocks.c.player_id == player_id, blocks.c.blocked_id == blocked_id)


def made_by(connection: Connection, player_id: str) -> list[PlayerJson]:
    """In order of name."""
    found = connection.execute(
        select(players.c.id, players.c.name, KIND)
        .join(blocks, blocks.c.blocked_id == players.c.id)
        .where(blocks.c.player_id == player_id)
        .order_by(players.c.name_key)
    )
    return [{"id": id, "name": name, "kind": kind} for id, name, kind in found]


def _add(connection: Connection, player_id: str, blocked_id: str) -> None:
    is_new = not connection.scalar(select(has_blocked(player_id, blocked_id)))
    if is_new and player_id != blocked_id:
        connection.execute(insert(blocks), {"player_id": player_id, "blocked_id": blocked_id})
        emit(connection, [KeptApart(player_id, blocked_id)])


def count(connection: Connection, guest_id: str, owner_id: str) -> Belongings:
    others = [each for each in made_by(connection, guest_id) if each["id"] != owner_id]
    return Belongings({"blocks": len(others)})


def transfer(connection: Connection, guest_id: str, owner_id: str) -> None:
    """Blocks against the guest too, or signing in would get round them."""
    theirs = (blocks.c.player_id == guest_id) | (blocks.c.blocked_id == guest_id)
    for pair in connection.execute(delete(blocks).where(theirs).returning(blocks)).all():
        _add(connection, *(owner_id if id == guest_id else id for id in pair))
