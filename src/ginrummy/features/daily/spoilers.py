"""A deal's cards stay hidden from whoever could still play it."""

from datetime import date

from ginrummy.features.daily import queries
from ginrummy.features.daily.dealing import is_open
from ginrummy.i18n import _
from ginrummy.refusals import ErrorCode, ErrorJson, Refusal
from ginrummy.service.caller import Caller
from ginrummy.service.live.damaged_tables import DamagedTable
from ginrummy.service.site import Site
from ginrummy.table.setup import Setup


class StillPlayable(Refusal):
    """It names the day, so that the page can offer that deal rather than today's."""

    def __init__(self, day: str) -> None:
        super().__init__(
            ErrorCode.NOT_NOW,
            _("This game is a daily deal. Its cards stay hidden while you could still play it."),
        )
        self.day = day

    def to_json(self) -> ErrorJson:
        return {**super().to_json(), "daily": self.day}


async def check(site: Site, caller: Caller | None, setup: Setup) -> None:
    if setup.daily and await _would_spoil(site, caller, setup.daily):
        raise StillPlayable(setup.daily)


async def _would_spoil(site: Site, caller: Caller | None, day: str) -> bool:
    """A game that was begun in time can be finished after its day has closed."""
    own_id = await site.database.read(queries.table_of, caller.id, day) if caller else None
    if own_id is None:
        return is_open(date.fromisoformat(day))
    try:
        return (await site.rooms.get(own_id)).table.status.is_open
    except DamagedTable:  # they have had their one try
        return False
