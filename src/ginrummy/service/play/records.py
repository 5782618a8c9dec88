"""The hands of a game that a seated player may look back on."""

from ginrummy.engine.record import Record
from ginrummy.i18n import _
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.service.live.room import Room
from ginrummy.table.setup import Allowance


def for_study(room: Room) -> Record:
    """Where there are no hints, Hank's opinion would be one for the hands to come."""
    table = room.table
    if table.status.is_open and Allowance.EARLY_REVIEW not in table.setup.allows:
        raise Refusal(ErrorCode.NOT_NOW, _("This game can be reviewed when it is over."))
    return room.record()
