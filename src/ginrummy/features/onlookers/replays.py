"""Sharing a finished game by a link, and replaying it with both hands face up."""

import re
import secrets
from datetime import date

from typing_extensions import TypedDict

from ginrummy.engine.rules import RulesJson
from ginrummy.engine.seats import Seat
from ginrummy.engine.tally import FinalJson
from ginrummy.features.daily import days
from ginrummy.features.daily import queries as daily
from ginrummy.features.onlookers import replay_queries
from ginrummy.i18n import _
from ginrummy.refusals import ErrorCode, ErrorJson, Refusal
from ginrummy.service import limits
from ginrummy.service.caller import Caller
from ginrummy.service.live.damaged_tables import DamagedTable
from ginrummy.service.live.room import Room
from ginrummy.service.play.face_up import FaceUpHandJson, face_up
from ginrummy.service.play.hiding import is_hidden
from ginrummy.service.site import Site
from ginrummy.table.answers import NamedJson
from ginrummy.table.payload import players_json
from ginrummy.table.setup import Shuffled
from ginrummy.table.state import Table

_CODE = re.compile(r"[A-Za-z0-9_-]{16}")


class ReplayJson(TypedDict):
    """`shared_by` is a seat. `level` is Hank's, if he played, and `helped` says if he helped."""

    players: list[NamedJson]
    shared_by: Seat
    level: str | None
    helped: bool
    daily: str | None
    rules: RulesJson
    final: FinalJson
    hands: list[FaceUpHandJson]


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


def can_be_shared(table: Table) -> bool:
    """Not practice on a prepared deck, which may be one of a daily deal's."""
    return table.game.final is not None and isinstance(table.setup.deals, Shuffled)


async def own_code(site: Site, room: Room, seat: Seat) -> str | None:
    return await site.database.read(replay_queries.code_of, room.id, seat)


async def share(site: Site, caller: Caller, room: Room, seat: Seat) -> str:
    if not can_be_shared(room.table):
        raise Refusal(
            ErrorCode.NOT_NOW, _("Only a finished game can be shared, and not a practice hand.")
        )
    site.limits.spend(limits.CHANGES, caller.id)
    return await site.database.write(replay_queries.add, room.id, seat, secrets.token_urlsafe(12))


async def stop_sharing(site: Site, caller: Caller, room: Room, seat: Seat) -> None:
    site.limits.spend(limits.CHANGES, caller.id)
    await site.database.write(replay_queries.remove, room.id, seat)


async def replay(site: Site, caller: Caller | None, address: str, code: str) -> ReplayJson:
    site.limits.spend(limits.REPLAYS_BY_ADDRESS, address)
    found = await site.database.read(replay_queries.find, code) if _CODE.fullmatch(code) else None
    if found is None:
        raise _not_shared()
    table_id, seat = found
    room = await site.rooms.get(table_id)
    if await is_hidden(site, room, caller):
        raise _not_shared()
    table, setup = room.table, room.table.setup
    if setup.daily and await _would_spoil(site, caller, setup.daily):
        raise StillPlayable(setup.daily)
    assert table.game.final is not None  # only a finished game is shared
    seated = players_json(table, room.meta)
    return {
        "players": [{"id": player["id"], "name": player["name"]} for player in seated],
        "shared_by": seat,
        "level": setup.bot.level if setup.bot else None,
        "helped": table.is_helped(room.meta.advised),
        "daily": setup.daily,
        "rules": setup.rules.to_json(),
        "final": table.game.final.to_json(),
        "hands": await face_up(room.record()),
    }


def _not_shared() -> Refusal:
    return Refusal(ErrorCode.NOT_FOUND, _("No game is shared at this link."))


async def _would_spoil(site: Site, caller: Caller | None, day: str) -> bool:
    """A game that was begun in time can be finished after its day has closed."""
    own_id = await site.database.read(daily.table_of, caller.id, day) if caller else None
    if own_id is None:
        return days.is_open(date.fromisoformat(day))
    try:
        return (await site.rooms.get(own_id)).table.status.is_open
    except DamagedTable:  # they have had their one try
        return False
