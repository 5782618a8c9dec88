"""The list of public tables."""

from sqlalchemy import Connection
from typing_extensions import TypedDict

from ginrummy.features.lobby import queries
from ginrummy.features.lobby.pairing import HOST_AWAY_SECONDS
from ginrummy.service.caller import Caller
from ginrummy.service.live.damaged_tables import setup_if_whole
from ginrummy.service.site import Site
from ginrummy.service.tables.joining import OfferJson, offer_json
from ginrummy.store import presence
from ginrummy.table.meta import Seating


class PublicTableJson(OfferJson):
    id: str
    yours: bool


class LobbyJson(TypedDict):
    """The public tables with a free seat, the longest-waiting first."""

    tables: list[PublicTableJson]
    online: int


async def public_tables(site: Site, caller: Caller | None) -> LobbyJson:
    seen_since = site.clock.now() - HOST_AWAY_SECONDS[Seating.PUBLIC]
    caller_id = caller.id if caller else None

    def read(connection: Connection) -> LobbyJson:
        listed: list[PublicTableJson] = [
            {
                "id": table.id,
                **offer_json(table.host_id, table.host, table.kind, setup),
                "yours": table.host_id == caller_id,
            }
            for table in queries.waiting(connection, Seating.PUBLIC, seen_since, shown_to=caller_id)
            if (setup := setup_if_whole(table.id, table.setup))
        ]
        return {"tables": listed, "online": presence.online(connection)}

    return await site.database.read(read)
