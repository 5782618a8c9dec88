"""JSON answers, and one shape for every error."""

from typing import Any

import orjson
from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError

from ginrummy.service.errors import Code, Refusal, as_refusal

STATUS = {
    code: status
    for status, codes in {
        401: (Code.UNKNOWN_PLAYER, Code.WRONG_PASSWORD),
        403: (
            Code.NOT_SEATED,
            Code.NOT_ALLOWED,
            Code.ENTRY_CODE,
            Code.NEEDS_ACCOUNT,
            Code.BANNED,
            Code.OTHER_SITE,
        ),
        404: (Code.NOT_FOUND,),
        409: (Code.STALE, Code.FULL, Code.NAME_TAKEN, Code.NOT_NOW),
        413: (Code.TOO_LARGE,),
        422: (Code.ILLEGAL, Code.MALFORMED),
        429: (Code.TOO_FAST,),
        503: (Code.TRY_AGAIN,),
    }.items()
    for code in codes
}


class Json(Response):
    media_type = "application/json"

    def render(self, content: Any) -> bytes:
        return orjson.dumps(content)


def refused(refusal: Refusal) -> Json:
    response = Json({"error": refusal.to_json()}, STATUS[refusal.code])
    if refusal.retry_after:
        response.headers["Retry-After"] = str(refusal.retry_after)
    if response.status_code == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


async def on_refusal(_: Request, error: Exception) -> Response:
    return refused(as_refusal(error))


async def on_invalid(_: Request, error: RequestValidationError) -> Response:
    """Name the first faulty field, without echoing it: it may be a password."""
    fault = error.errors()[0]
    fields = fault["loc"][1:]
    if fault["type"] == "json_invalid":
        message = f"The body is not JSON: {fault['ctx']['error']}."
    elif fields:
        message = f'"{fields[0]}": {fault["msg"].removeprefix("Value error, ")}.'
    else:
        message = "The body must be a JSON object, sent as application/json."
    return refused(Refusal(Code.MALFORMED, message))
