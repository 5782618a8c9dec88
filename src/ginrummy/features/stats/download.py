"""All of a player's games as a zip file of records, made as it is sent."""

import json
from collections.abc import AsyncIterator
from datetime import UTC, datetime
from io import BytesIO, UnsupportedOperation
from zipfile import ZIP_DEFLATED, ZipFile

from sqlalchemy import Connection

from ginrummy.features.stats.history import rows_before
from ginrummy.service.live import storage
from ginrummy.service.live.damaged_tables import DamagedTable
from ginrummy.service.site import Site


class _Pipe(BytesIO):
    """A file that can't seek, which makes ZipFile write straight through."""

    def tell(self) -> int:
        raise UnsupportedOperation

    def drained(self) -> bytes:
        data = self.getvalue()
        self.seek(self.truncate(0))
        return data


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
        while games := await site.database.read(rows_before, player_id, place, 100):
            for game in games:
                day = datetime.fromtimestamp(game["at"], UTC).date()
                suffix, text = await site.database.read(_file, game["table_id"])
                archive.writestr(f"gin-{day}-{game['table_id']}{suffix}", text)
                yield pipe.drained()
            place = games[-1]["at"], games[-1]["table_id"]
    yield pipe.drained()
