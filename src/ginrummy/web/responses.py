"""Routes that answer in JSON, in the caller's language, with one shape for every error."""

from collections.abc import Callable, Mapping
from typing import Any, Generic, TypeVar

import orjson
from fastapi import APIRouter, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.routing import APIRoute
from starlette.requests import HTTPConnection
from starlette.types import Receive, Scope, Send
from typing_extensions import TypedDict

from ginrummy.i18n import _
from ginrummy.i18n.languages import Language
from ginrummy.refusals import STATUS, ErrorCode, ErrorJson, Refusal
from ginrummy.service.errors import as_refusal
from ginrummy.web.language import language_of

T = TypeVar("T")


class RefusalJson(TypedDict):
    error: ErrorJson


def encode(content: object, language: Language) -> bytes:
    """A `Message` is a subclass of str, so orjson hands each one over to be translated."""
    return orjson.dumps(content, default=language.translate, option=orjson.OPT_PASSTHROUGH_SUBCLASS)


class Json(Response, Generic[T]):
    """A route returns `Json[ITS_ANSWER]`. mypy holds the content to that type and OpenAPI shows
    it, so nothing is validated at run time.
    """

    media_type = "application/json"

    def __init__(
        self, content: T, status: int = 200, headers: Mapping[str, str] | None = None
    ) -> None:
        super().__init__(None, status, headers)
        self._content = content

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        self.body = encode(self._content, language_of(HTTPConnection(scope)))
        self.headers["content-length"] = str(len(self.body))
        self.headers["vary"] = "Accept-Language"
        await super().__call__(scope, receive, send)


def refused(refusal: Refusal) -> Json[RefusalJson]:
    response = Json[RefusalJson]({"error": refusal.to_json()}, STATUS[refusal.code])
    if refusal.retry_after:
        response.headers["Retry-After"] = str(refusal.retry_after)
    if response.status_code == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


async def on_refusal(_request: Request, error: Exception) -> Response:
    return refused(as_refusal(error))


async def on_invalid(_request: Request, error: RequestValidationError) -> Response:
    """Name the first faulty field, without echoing it: it may be a password."""
    fault = error.errors()[0]
    fields = fault["loc"][1:]
    if fault["type"] == "json_invalid":
        message = _("The body is not JSON: {fault}.", fault=fault["ctx"]["error"])
    elif fields:
        why = fault["msg"].removeprefix("Value error, ")
        message = _('"{field}": {fault}.', field=fields[0], fault=why)
    else:
        message = _("The body must be a JSON object, sent as application/json.")
    return refused(Refusal(ErrorCode.MALFORMED, message))


class _UnvalidatedRoute(APIRoute):
    """FastAPI builds no validator for the answer: openapi.py reads its type, when asked."""

    def __init__(self, path: str, endpoint: Callable[..., Any], **options: Any) -> None:
        options["response_model"] = None
        super().__init__(path, endpoint, **options)


def api_router(prefix: str = "") -> APIRouter:
    return APIRouter(prefix=f"/api{prefix}", route_class=_UnvalidatedRoute)
