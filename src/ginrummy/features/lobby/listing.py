"""Lists of tables: the public ones, and what an invitation shows of one."""

from sqlalchemy import Connection
from typing_extensions import TypedDict

from ginrummy.engine.rules import RulesJson
from ginrummy.features.lobby import queries
from ginrummy.features.lobby.pairing import HOST_AWAY_SECONDS
from ginrummy.service.caller import Caller
from ginrummy.service.live.damaged_tables import setup_if_whole
from ginrummy.service.live.room import Room
from ginrummy.service.play.hiding import is_hidden
from ginrummy.service.site import Site
from ginrummy.store import presence
from ginrummy.table.answers import PersonKind, person_kind
from ginrummy.table.meta import Seating
from ginrummy.table.payload import setup_json
from ginrummy.table.setup import Allowance, Setup
from ginrummy.table.state import Status


class OfferJson(TypedDict):
    """A table's host and terms."""

    host: str
    host_id: str | None
    host_kind: PersonKind
    rules: RulesJson
    move_seconds: int | None


class PublicTableJson(OfferJson):
    id: str
    yours: bool


class FreeSeatsJson(TypedDict):
    """The public tables with a free seat, the longest-waiting first."""

    tables: list[PublicTableJson]
    online: int


class PreviewJson(OfferJson):
    """What anyone with a table's link may know. `open` is whether the caller may sit down."""

    id: str
    status: Status
    host_here: bool
    rated: bool
    seating: Seating
    private: bool
    watchable: bool
    open: bool
    seated: bool


def _offer(host_id: str | None, host: str, has_account: bool, setup: Setup) -> OfferJson:
    return {
        "host": host,
        "host_id": host_id,
        "host_kind": person_kind(has_account),
        "rules": setup.rules.to_json(),
        "move_seconds": setup.move_seconds,
    }


async def public_tables(site: Site, caller: Caller | None) -> FreeSeatsJson:
    seen_since = site.clock.now() - HOST_AWAY_SECONDS[Seating.PUBLIC]
    caller_id = caller.id if caller else None

    def read(connection: Connection) -> FreeSeatsJson:
        listed: list[PublicTableJson] = [
            {
                "id": table.id,
                **_offer(table.host_id, table.host, table.has_account, setup),
                "yours": table.host_id == caller_id,
            }
            for table in queries.waiting(connection, Seating.PUBLIC, seen_since, shown_to=caller_id)
            if (setup := setup_if_whole(table.id, table.setup))
        ]
        return {"tables": listed, "online": presence.online(connection)}

    return await site.database.read(read)


async def preview(site: Site, room: Room, caller: Caller | None) -> PreviewJson:
    table, meta, host = room.table, room.meta, room.meta.occupants[0]
    is_invited = caller is not None and meta.mentions(caller.id)
    is_reserved = meta.seating is Seating.RANKED or (meta.kept_for is not None and not is_invited)
    is_open = table.status is Status.WAITING and not is_reserved
    is_shown = not await is_hidden(site, room, caller)
    return {
        "id": room.id,
        "status": table.status,
        **_offer(host.player_id, room.names[0], host.has_account, table.setup),
        "host_here": host.here and is_shown,
        "rated": table.rated,
        "seating": meta.seating,
        "private": setup_json(table.setup)["private"],
        "watchable": Allowance.WATCH in table.setup.allows and is_shown,
        "open": is_open and is_shown,
        "seated": caller is not None and meta.seat_of(caller.id) is not None,
    }
