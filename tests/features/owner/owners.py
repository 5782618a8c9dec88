"""Owners and members of a running server."""

import os
import re
from contextlib import contextmanager

import pytest

from ginrummy.features import with_hooks
from ginrummy.features.owner import owners
from ginrummy.store import players
from ginrummy.store.connect import connect, locate, writing
from tests.support.client import Client
from tests.support.people import PASSWORD, Person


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


@contextmanager
def in_a_terminal(server):
    """Runs the server as a host does, and gives what it prints as it starts."""
    if not hasattr(os, "openpty"):
        pytest.skip("This system has no pseudo-terminals")
    screen, terminal = os.openpty()
    with os.fdopen(screen, encoding="utf-8") as lines:
        with os.fdopen(terminal, "wb") as stdout:
            server.start(stdout)
        try:
            printed = ""
            while "Ctrl+C" not in printed:
                printed += next(lines)
            yield printed
        finally:
            server.stop()


def claim_link(printed):
    return re.search(r"http\S+/owner/claim#\S+", printed)[0]


async def owner_on(site, name="Olga"):
    """For a site in the test's own process."""
    person = await Person.member(site, name)
    await site.database.write(owners.add, None, person.caller.player)
    return person
