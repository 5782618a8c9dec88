"""The cookie that holds a browser's token."""

from typing import TypeVar

from fastapi import Request, Response

R = TypeVar("R", bound=Response)

COOKIE = "ginrummy"
COOKIE_SECONDS = 365 * 24 * 3600


def set_cookie(request: Request, response: R, token: str | None) -> R:
    """None takes the cookie away."""
    secure = request.url.scheme == "https" or request.state.address.is_https
    seconds = COOKIE_SECONDS if token else 0
    response.set_cookie(COOKIE, token or "", seconds, secure=secure, httponly=True, samesite="lax")
    return response


def renew_cookie(request: Request, response: R) -> R:
    """Only for what starts a visit: a late answer to anything else could undo a sign-in."""
    token = request.cookies.get(COOKIE, "")
    is_ours = token.isascii() and token.replace("-", "").replace("_", "").isalnum()
    return set_cookie(request, response, token) if is_ours else response
