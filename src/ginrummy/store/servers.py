"""Whether a server of any release is using a PostgreSQL database. A SQLite file has a lock."""

import time

from sqlalchemy import Connection, Engine, inspect, text

from ginrummy.store import heartbeat
from ginrummy.store.broadcast import LISTEN
from ginrummy.store.connect import described, is_shared, reading
from ginrummy.store.errors import Unusable

_SILENT_SECONDS = 5
LISTENER_NAME = "ginrummy listener"

# Even a frozen server keeps this connection, and one at rest gives no other sign. Every user sees
# its name. An earlier release's has none, and only its own user sees its query.
_LISTENING = text(f"""
    SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()
    AND (application_name = '{LISTENER_NAME}' OR query = '{LISTEN}')
""")


class InUse(Unusable):
    def __init__(self, connection: Connection) -> None:
        super().__init__(
            f"A server is using {described(connection.engine.url)}, so nothing was changed. "
            "Stop every one of its processes first."
        )


def listening(connection: Connection) -> int:
    """How many processes are."""
    return connection.execute(_LISTENING).scalar_one() if is_shared(connection) else 0


def check_none_listening(connection: Connection) -> None:
    if listening(connection):
        raise InUse(connection)


def check_none(connection: Connection) -> None:
    check_none_listening(connection)
    if _has_recent_heartbeat(connection):
        raise InUse(connection)


def wait_for_none(engine: Engine) -> None:
    """A server that has just been killed seems alive until its last heartbeat is old."""
    give_up = time.monotonic() + _SILENT_SECONDS
    while time.monotonic() < give_up:
        with reading(engine) as connection:
            if not _has_recent_heartbeat(connection) or listening(connection):
                return
        time.sleep(0.2)


def _has_recent_heartbeat(connection: Connection) -> bool:
    if not (is_shared(connection) and inspect(connection).has_table("processes")):
        return False
    age = heartbeat.age(connection)
    return age is not None and age < _SILENT_SECONDS
