"""Owners and members of a running server."""

from ginrummy.features import with_hooks
from ginrummy.features.owner import owners
from ginrummy.store import players
from ginrummy.store.connect import connect, locate, writing
from tests.support.client import Client
from tests.support.people import PASSWORD


def in_database(server, change):
    engine = with_hooks(connect(locate(server.database)))
    with writing(engine) as connection:
        result = change(connection)
    engine.dispose()
    return result


def member(server, name, code=None):
    """An account's client, with its `id`."""
    body = {"name": name, "password": PASSWORD, "code": code}
    session = Client(server, token="").ok("POST", "/accounts", body)
    client = Client(server, token=session["token"])
    client.id = session["player"]["id"]
    return client


def owner(server, name, code=None):
    client = member(server, name, code)
    in_database(server, lambda db: owners.add(db, None, players.by_id(db, client.id)))
    return client
