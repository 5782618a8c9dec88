"""A refusal has a stable code for programs, and a message for a player."""

from enum import StrEnum
from typing import NotRequired

from typing_extensions import TypedDict

from ginrummy.engine.errors import GinError
from ginrummy.i18n import Message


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


STATUS = {
    code: status
    for status, codes in {
        401: (ErrorCode.UNKNOWN_PLAYER, ErrorCode.WRONG_PASSWORD),
        403: (
            ErrorCode.NOT_SEATED,
            ErrorCode.NOT_ALLOWED,
            ErrorCode.ENTRY_CODE,
            ErrorCode.NEEDS_ACCOUNT,
            ErrorCode.BANNED,
            ErrorCode.OTHER_SITE,
        ),
        404: (ErrorCode.NOT_FOUND,),
        409: (
            ErrorCode.STALE,
            ErrorCode.FULL,
            ErrorCode.NAME_TAKEN,
            ErrorCode.NOT_NOW,
            ErrorCode.DAMAGED,
        ),
        413: (ErrorCode.TOO_LARGE,),
        422: (ErrorCode.ILLEGAL, ErrorCode.MALFORMED),
        429: (ErrorCode.TOO_FAST,),
        503: (ErrorCode.TRY_AGAIN,),
    }.items()
    for code in codes
}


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
