"""A refusal has a stable code for programs, and a message for a player."""

from enum import StrEnum
from typing import NotRequired

from typing_extensions import TypedDict

from ginrummy.engine.errors import GinError
from ginrummy.i18n import Message, _
from ginrummy.store.errors import Conflict, DatabaseDamaged, Unavailable


class ErrorCode(StrEnum):
    UNKNOWN_PLAYER = "unknown-player"
    WRONG_PASSWORD = "wrong-password"
    NOT_SEATED = "not-seated"
    NOT_ALLOWED = "not-allowed"
    ENTRY_CODE = "entry-code"
    NEEDS_ACCOUNT = "needs-account"
    BANNED = "banned"
    OTHER_SITE = "other-site"
    NOT_FOUND = "not-found"
    STALE = "stale"
    FULL = "full"
    NAME_TAKEN = "name-taken"
    NOT_NOW = "not-now"
    DAMAGED = "damaged"
    TOO_LARGE = "too-large"
    ILLEGAL = "illegal"
    MALFORMED = "malformed"
    TOO_FAST = "too-fast"
    TRY_AGAIN = "try-again"


class ErrorJson(TypedDict):
    """The message is fit to show to a player. `daily` is the date of a deal that hides a replay."""

    code: ErrorCode
    message: str
    daily: NotRequired[str]


class Refusal(Exception):
    def __init__(self, code: ErrorCode, message: Message, retry_after: int | None = None) -> None:
        super().__init__(message)
        self.code, self.message, self.retry_after = code, message, retry_after

    @staticmethod
    def of(code: ErrorCode, error: GinError) -> "Refusal":
        if isinstance(error.message, Message):
            return Refusal(code, error.message)
        return Refusal(code, Message.untranslated(error.message))

    def to_json(self) -> ErrorJson:
        return {"code": self.code, "message": self.message}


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
    return Refusal(ErrorCode.TRY_AGAIN, _("The server can't save just now. Please try again."), 1)
