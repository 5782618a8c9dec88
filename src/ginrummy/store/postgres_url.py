"""Reading a PostgreSQL URL as hosts paste it.

SQLAlchemy's parser takes one host only. Both it and libpq end the password at its first `@`, and
then show the rest of it in their errors as the host's name.
"""

import re
from urllib.parse import parse_qsl, unquote

from sqlalchemy import URL

from ginrummy.store.errors import Unusable

_HOST = r"(\[[^\]@]+\]|[^\s@:/?,\[\]]*)(?::(\d*))?"
# Only these may hold an `@`. After any other `?name=`, one shows that the password goes on.
_FREE_TEXT = r"user|password|passfile|host|options|application_name|ssl\w+"
_PARAMETER = rf"(?:(?:{_FREE_TEXT})=[^&]*|[^&@]*)"
# The user and password are as short as leaves the rest readable.
_URL = re.compile(
    r"[\w+]+://(?:(?P<user>[^:/]*)(?::(?P<password>.*?))?@)??"
    rf"(?P<hosts>{_HOST}(?:,{_HOST})*)(?:/(?P<name>[^?@]*))?"
    rf"(?:\?(?P<query>(?=\w+=){_PARAMETER}(?:&{_PARAMETER})*)?)?"
)


def parse(typed: str) -> URL:
    found = _URL.fullmatch(typed)
    if not found:
        raise Unusable("The database's URL should be postgresql://USER:PASSWORD@HOST:PORT/NAME.")
    user, password, name = (
        part and unquote(part) for part in found.group("user", "password", "name")
    )
    url = URL.create("postgresql+psycopg", user, password, database=name)
    hosts, ports = zip(*map(_host_and_port, found["hosts"].split(",")), strict=True)
    if len(hosts) == 1:
        url = url.set(host=hosts[0] or None, port=int(ports[0]) if ports[0] else None)
    else:
        several = {"host": ",".join(hosts), "port": ",".join(port or "5432" for port in ports)}
        url = url.set(query=several | {"target_session_attrs": "read-write"})  # not a standby
    return url.update_query_pairs(parse_qsl(found["query"] or ""))


def _host_and_port(typed: str) -> tuple[str, str]:
    host, port = re.findall(_HOST, typed)[0]
    return unquote(host.strip("[]")), port


def without_secrets(url: URL) -> str:
    hosts = url.normalized_query.get("host") or [url.host or "localhost"]
    return f"postgresql://{','.join(hosts)}/{url.database or ''}"


def without_password(url: URL) -> str:
    """Enough to reach the same database again."""
    public = URL.create(
        "postgresql", url.username, None, url.host, url.port, url.database, url.query
    )
    return str(public.difference_update_query(["password", "sslpassword"]))
