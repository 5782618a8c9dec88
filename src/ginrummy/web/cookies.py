"""The cookie that holds a browser's token.

Browsers don't keep cookies apart by port, so each site has a name of its own for it.
"""

from typing import TypeVar

from fastapi import Request, Response
from sqlalchemy import Connection
from starlette.requests import HTTPConnection

from ginrummy.store import site_keys

R = TypeVar("R", bound=Response)

# A guest has no other way back to their games. A browser may cut it to 400 days, so it is renewed.
COOKIE_SECONDS = 20 * 365 * 24 * 3600
_TRIAL = "ginrummy-doctor"


def cookie_name(connection: Connection) -> str:
    """It is in the database, so it is the same on any port, in any process and after a restore."""
    return f"ginrummy-{site_keys.get_or_create(connection, 'cookie')[:8]}"


def token_in_cookie(connection: HTTPConnection) -> str:
    return connection.cookies.get(connection.state.cookie_name, _token_of_release_1_0(connection))


def _token_of_release_1_0(connection: HTTPConnection) -> str:
    """Every site gave its cookie this name then, and the next visit copies it to the site's own.

    It may belong to another site on the same host, so it is never changed or deleted.
    """
    return connection.cookies.get("ginrummy", "")


def set_cookie(request: Request, response: R, token: str | None) -> R:
    """None takes it away, or leaves it empty if the older cookie would count in its place."""
    seconds = COOKIE_SECONDS if token or _token_of_release_1_0(request) else 0
    return _set(request, response, request.state.cookie_name, token or "", seconds)


def renew_cookie(request: Request, response: R) -> R:
    """Only for what starts a visit: a late answer to anything else could undo a sign-in."""
    token = token_in_cookie(request)
    is_token = token.isascii() and token.replace("-", "").replace("_", "").isalnum()
    return set_cookie(request, response, token) if is_token else response


def set_trial_cookie(request: Request, response: R) -> R:
    """One that is set as the real one is, but means nothing."""
    return _set(request, response, _TRIAL, "1", 60)


def has_trial_cookie(connection: HTTPConnection) -> bool:
    return _TRIAL in connection.cookies


def _set(request: Request, response: R, name: str, value: str, seconds: int) -> R:
    page = request.headers.get("origin") or request.headers.get("referer", "")
    is_https = request.url.scheme == "https" or request.state.address.is_https
    # An https site can be opened at its plain address too, where a Secure cookie is dropped.
    secure = page.startswith("https:") or (is_https and not page.startswith("http:"))
    response.set_cookie(name, value, seconds, secure=secure, httponly=True, samesite="lax")
    return response
