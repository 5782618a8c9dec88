"""Where the server may post. A device names its own endpoint, so anyone can name any address."""

import re
from collections.abc import Collection
from ipaddress import ip_address

from ginrummy.engine.errors import quoted

# Stricter than a URL, so that no other parser can find another host in it.
_ORIGIN = r"(?P<origin>https?://(?P<host>[a-z0-9.-]+)(:(?P<port>[1-9][0-9]{0,4}))?)"
_ENDPOINT = re.compile(_ORIGIN + r"/[A-Za-z0-9._~%!$&'()*+,;=:@/?-]*")
_BROWSERS = {
    "Google": re.compile(r"https://(fcm\.googleapis|jmt[0-9]+\.google)\.com"),
    "Mozilla": re.compile(r"https://[a-z0-9-]+\.push\.services\.mozilla\.com"),
    "Apple": re.compile(r"https://([a-z0-9-]+\.)+push\.apple\.com"),
    "Microsoft": re.compile(r"https://([a-z0-9-]+\.)+notify\.windows\.com"),
}


def origin_of(endpoint: str) -> str | None:
    found = _ENDPOINT.fullmatch(endpoint)
    return found["origin"] if found else None


def service_of(endpoint: str, added: Collection[str]) -> str | None:
    """The name of the endpoint's push service, if it is a browser's or one that the host added."""
    origin = origin_of(endpoint)
    if origin is None or origin in added:
        return origin
    return next((name for name, known in _BROWSERS.items() if known.fullmatch(origin)), None)


def parse_service(typed: str) -> str:
    """A host's name for a push service, as an origin. Raises ValueError."""
    text = typed.lower().rstrip("/")
    found = re.fullmatch(_ORIGIN, text if "://" in text else f"https://{text}")
    if found is None:
        raise ValueError(f"write {quoted(typed)} like https://push.example.org, with no path")
    if int(found["port"] or 0) > 65535:
        raise ValueError(f"the port in {quoted(typed)} is over 65535")
    origin = found["origin"]
    if origin.startswith("https:"):
        return origin.removesuffix(":443")
    if not _is_loopback(found["host"]):
        raise ValueError(f"{quoted(typed)} is not on this computer, so it needs https://")
    return origin.removesuffix(":80")


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
