"""What has been chosen for the whole site, each choice as text under its name."""

from collections.abc import Mapping

from sqlalchemy import Connection, delete, insert, select

from ginrummy.store.broadcast import emit
from ginrummy.store.events import SiteSettingsStored
from ginrummy.store.schema.site import site_settings


def read(connection: Connection) -> dict[str, str]:
    return {row.name: row.value for row in connection.execute(select(site_settings))}


def change(connection: Connection, wanted: Mapping[str, str | None]) -> list[str]:
    """None takes a choice back. Returns the names of those that were otherwise before."""
    before = read(connection)
    changed = [name for name, value in wanted.items() if value != before.get(name)]
    for name in changed:
        connection.execute(delete(site_settings).filter_by(name=name))
        if wanted[name] is not None:
            connection.execute(insert(site_settings), {"name": name, "value": wanted[name]})
    if changed:
        emit(connection, [SiteSettingsStored()])
    return changed
