"""Talk at a table: set phrases anywhere, and free text where the set-up allows it."""

import time

from sqlalchemy import Connection

from ginrummy.engine.seats import Seat
from ginrummy.i18n import _, ngettext
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.service import limits
from ginrummy.service.caller import Caller
from ginrummy.service.live.room import Room
from ginrummy.service.play import seats
from ginrummy.service.site import Site
from ginrummy.store import avoidance, chat, metas
from ginrummy.table.meta import ChatLine
from ginrummy.table.setup import Allowance
from ginrummy.text import TextField

# A phrase is sent and stored as its English, which each reader's page translates.
PHRASES = (
    _("Hello!"),
    _("Good luck!"),
    _("Well played!"),
    _("That was close!"),
    _("One moment, please."),
    _("Thank you!"),
    _("Good game!"),
)
_MESSAGE = TextField(
    200,
    lambda most: ngettext(
        "A message must have 1 to {count} character.",
        "A message must have 1 to {count} characters.",
        most,
    ),
    lambda code: _("A message can’t hold hidden characters ({code}).", code=code),
)


async def say(site: Site, caller: Caller, room: Room, seat: Seat, typed: str) -> None:
    text = _MESSAGE.clean(typed)
    if text not in PHRASES and Allowance.FREE_CHAT not in room.table.setup.allows:
        raise Refusal(
            ErrorCode.NOT_ALLOWED, _("At this table you can send only the ready-made phrases.")
        )
    site.limits.spend(limits.CHAT, caller.id)

    def add(connection: Connection) -> None:
        # A line that outlived its seat would pass for the next player's.
        if caller.id not in (each.player_id for each in metas.occupants(connection, room.id)):
            raise seats.not_seated()
        withheld = avoidance.is_apart_at(connection, caller.id, room.meta)
        chat.add(connection, room.id, ChatLine(seat, text, time.time(), withheld))

    await site.database.write(add)
