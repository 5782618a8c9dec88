"""A block hides each player's tables from the other."""

from ginrummy.features.blocks import queries
from ginrummy.service.caller import Caller
from ginrummy.service.live.room import Room
from ginrummy.service.site import Site


async def is_hidden(site: Site, room: Room, caller: Caller | None) -> bool:
    if caller is None:
        return False
    return caller.id in await site.database.read(queries.hidden_from, room.meta)
