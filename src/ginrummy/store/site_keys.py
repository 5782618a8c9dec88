"""The site's private keys. They never leave the database, except in a backup."""

import secrets
from hashlib import sha256

from sqlalchemy import Connection, insert, inspect, select

from ginrummy.store.schema.site import site_keys


def site_id(connection: Connection) -> str | None:
    """It comes from the key of the site's cookie, which a server makes as it starts, since 1.1."""
    if not inspect(connection).has_table(site_keys.name):
        return None
    key: str | None = connection.scalar(select(site_keys.c.value).filter_by(name="cookie"))
    return key and sha256(key.encode()).hexdigest()[:32]


def get_or_create(connection: Connection, name: str) -> str:
    key: str | None = connection.scalar(select(site_keys.c.value).filter_by(name=name))
    if key is None:
        key = secrets.token_hex(32)
        connection.execute(insert(site_keys), {"name": name, "value": key})
    return key
