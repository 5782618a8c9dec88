"""All of a player's games as a zip file of records, made as it is sent."""

import json
from collections.abc import AsyncIterator
from datetime import UTC, datetime
from zipfile import ZIP_DEFLATED, ZipFile

from sqlalchemy import Connection

from ginrummy.features.stats import queries
from ginrummy.service.live import storage
from ginrummy.service.live.damaged_tables import DamagedTable
from ginrummy.service.site import Site


class _Pipe:
    """A file that can't seek, which makes ZipFile write straight through."""

    def __init__(self) -> None:
        self._held = bytearray()

    def write(self, data: bytes, /) -> int:
        self._held += data
        return len(data)

    def drained(self) -> bytes:
        data, self._held = bytes(self._held), bytearray()
        return data

    def flush(self) -> None: ...

    def close(self) -> None: ...


def _file(connection: Connection, table_id: str) -> tuple[str, str]:
    """The end of its name, and its text."""
    try:
        table, meta = storage.load(connection, table_id)
    except DamagedTable as error:
        return "-damaged.txt", f"{error.message}\n"
    return ".json", json.dumps(table.record(meta.names(table.setup)).to_json())


async def records(site: Site, player_id: str) -> AsyncIterator[bytes]:
    pipe, place = _Pipe(), None
    with ZipFile(pipe, "w", ZIP_DEFLATED) as archive:
        while games := await site.database.read(queries.history, player_id, place, 100):
            for game in games:
                day = datetime.fromtimestamp(game["at"], UTC).date()
                suffix, text = await site.database.read(_file, game["table_id"])
                archive.writestr(f"gin-{day}-{game['table_id']}{suffix}", text)
                yield pipe.drained()
            place = games[-1]["at"], games[-1]["table_id"]
    yield pipe.drained()
