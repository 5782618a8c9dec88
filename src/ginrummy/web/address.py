"""Where this server can be reached, and so what an invitation should say."""

import socket
from dataclasses import dataclass
from ipaddress import ip_address
from typing import Literal, TypeAlias
from urllib.parse import urlencode, urlsplit

import segno
from typing_extensions import TypedDict

from ginrummy.i18n import _

Reach: TypeAlias = Literal["computer", "network", "public"]

_NOTES = {
    "computer": _(
        "For now, this link works only on this computer. Whoever runs the site can let others in "
        "by starting it with --host 0.0.0.0 (same network) or --public-url (anywhere)."
    ),
    "network": _("This link works on the same network only, such as your home's Wi-Fi."),
    "public": "",
}


class LinkJson(TypedDict):
    """`qr` is a data: image of the URL. `reach` is how far it works, which `note` explains."""

    url: str
    qr: str
    reach: Reach
    note: str


@dataclass(frozen=True)
class Address:
    host: str  # as bound, so a number and never a name
    port: int
    public_url: str | None = None

    @property
    def local_url(self) -> str:
        return self._url("127.0.0.1" if ip_address(self.host).is_unspecified else self.host)

    @property
    def is_https(self) -> bool:
        return (self.public_url or "").startswith("https:")

    def for_friends(self) -> tuple[str, Reach]:
        """The site's URL for somebody else, and how far it reaches."""
        if self.public_url:
            return self.public_url, "public"
        host = _network_address() if ip_address(self.host).is_unspecified else self.host
        return self._url(host), "computer" if ip_address(host).is_loopback else "network"

    def link(self, path: str) -> LinkJson:
        base, reach = self.for_friends()
        qr = segno.make(base + path, micro=False).svg_data_uri(scale=6, light="white")
        return {"url": base + path, "qr": qr, "reach": reach, "note": _NOTES[reach]}

    def invitation(self, path: str, entry_code: str | None) -> LinkJson:
        """The code is in the fragment, which a browser never sends, so no proxy can log it."""
        return self.link(f"{path}#{urlencode({'code': entry_code})}" if entry_code else path)

    def _url(self, host: str) -> str:
        return f"http://[{host}]:{self.port}" if ":" in host else f"http://{host}:{self.port}"


def _network_address() -> str:
    """The address that this computer would send from. Connecting UDP sends nothing."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect(("192.0.2.1", 9))  # reserved for documentation
            return str(probe.getsockname()[0])
    except OSError:
        pass
    try:
        return socket.gethostbyname(socket.gethostname())
    except OSError:
        return "127.0.0.1"


def parse_public_url(typed: str) -> str:
    """The URL as a browser would give it in `Origin`. Raises ValueError."""
    url = urlsplit(typed.strip())
    if url.scheme not in ("http", "https") or not url.hostname or url.username:
        raise ValueError("write it like https://gin.example.org")
    if url.path.strip("/") or url.query or url.fragment:
        raise ValueError("the site needs a host name of its own, with no path")
    host = f"[{url.hostname}]" if ":" in url.hostname else url.hostname.encode("idna").decode()
    usual = url.port in (None, {"http": 80, "https": 443}[url.scheme])
    return f"{url.scheme}://{host}" + ("" if usual else f":{url.port}")
