"""The language that a request or a socket asks for, and the reader's region."""

import re

from starlette.requests import HTTPConnection

from ginrummy.i18n.languages import Language, best_match, with_region

# One entry of Accept-Language (RFC 9110, section 12.5.4), such as "de-CH;q=0.8".
_ENTRY = re.compile(r"\s*([A-Za-z][A-Za-z0-9-]*)\s*(?:;\s*[qQ]=([01](?:\.\d*)?)\s*)?")


def language_of(connection: HTTPConnection, chosen: str = "") -> Language:
    """`chosen` comes first, if it is on offer.

    A browser can't set a socket's headers, so a socket may name its language as `?lang=`.
    """
    is_socket = connection.scope["type"] == "websocket"
    named = connection.query_params.getlist("lang") if is_socket else []
    accepted = _accepted(connection.headers.get("accept-language", ""))
    wanted = [chosen, *named, *accepted]
    return with_region(best_match(wanted), wanted)


def _accepted(header: str) -> list[str]:
    """The most wanted first."""
    entries = filter(None, map(_ENTRY.fullmatch, header.split(",")))
    weights = {entry[1]: float(entry[2] or 1) for entry in entries}
    return sorted((tag for tag in weights if weights[tag]), key=lambda tag: -weights[tag])
