"""Saying no: a stable code for programs, and a message fit for a player."""

from enum import StrEnum

from ginrummy.engine.errors import GinError
from ginrummy.store.errors import Conflict, Unavailable


class Code(StrEnum):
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
    TOO_LARGE = "too-large"
    ILLEGAL = "illegal"
    MALFORMED = "malformed"
    TOO_FAST = "too-fast"
    TRY_AGAIN = "try-again"


class Refusal(Exception):
    def __init__(self, code: Code, message: str, retry_after: int | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.retry_after = retry_after

    def to_json(self) -> dict[str, str]:
        return {"code": self.code.value, "message": str(self)}


EXPECTED = (Refusal, GinError, Unavailable, Conflict)


def as_refusal(error: Exception) -> Refusal:
    """What a player is told of one of the EXPECTED errors."""
    if isinstance(error, Refusal):
        return error
    if isinstance(error, GinError):
        return Refusal(Code.MALFORMED, str(error))
    if isinstance(error, Conflict):
        return Refusal(Code.NOT_NOW, "Something else changed at the same moment. Try again.")
    return Refusal(Code.TRY_AGAIN, "The server can't save just now. Please try again.", 1)
