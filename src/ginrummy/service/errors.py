"""The errors that a player may meet, and the refusal that each becomes."""

from ginrummy.engine.errors import GinError
from ginrummy.i18n import _
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.store.errors import Conflict, DatabaseDamaged, Unavailable

EXPECTED = (Refusal, GinError, Unavailable, Conflict)


def as_refusal(error: Exception) -> Refusal:
    """What a player is told of one of the EXPECTED errors."""
    if isinstance(error, Refusal):
        return error
    if isinstance(error, GinError):
        return Refusal.of(ErrorCode.MALFORMED, error)
    if isinstance(error, Conflict):
        return Refusal(
            ErrorCode.NOT_NOW, _("Something else changed at the same moment. Try again.")
        )
    if isinstance(error, DatabaseDamaged):
        damaged = _("This site’s data is damaged. Please tell whoever runs it.")
        return Refusal(ErrorCode.TRY_AGAIN, damaged, 60)
    return Refusal(ErrorCode.TRY_AGAIN, _("The site can't save just now. Please try again."), 1)
