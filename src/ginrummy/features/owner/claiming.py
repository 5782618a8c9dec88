"""The link by which a site gets its first owner. Only somebody at its terminal ever sees it."""

import secrets
import sys

import segno
from sqlalchemy import ColumnElement, Connection, Engine, delete, insert, select

from ginrummy.features.owner import owners
from ginrummy.features.owner.access import owner_ids
from ginrummy.features.owner.actions import Action
from ginrummy.features.owner.schema import owner_claims
from ginrummy.i18n import _
from ginrummy.invocation import command_line
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.service.caller import Caller
from ginrummy.service.players.sessions import hashed
from ginrummy.store import heartbeat
from ginrummy.store.connect import writing
from ginrummy.web.address import Address

MINUTES = 30


def tell_host(engine: Engine, address: Address) -> None:
    with writing(engine) as connection:
        if owner_ids(connection):
            return
        # Anything but a terminal may be a log.
        secret = offer(connection) if sys.stdout.isatty() else None
    if secret is None:
        command = command_line("admin", "owner", "NAME")
        print(f"The site has no owner. `{command}` makes an account its owner.")
        return
    site, reach = address.for_friends()
    link = f"{site}/owner/claim#{secret}"
    print(f"To run the site from a browser, become its owner within {MINUTES} minutes at\n  {link}")
    if reach != "computer":
        segno.make(link, micro=False).terminal(compact=True, border=2)


def offer(connection: Connection) -> str:
    secret = secrets.token_urlsafe(16)
    connection.execute(delete(owner_claims).where(~_is_young(connection)))
    row = {
        "hash": hashed(secret),
        "made_at": heartbeat.wall_clock(connection),
        "site_time": heartbeat.site_time(connection),
    }
    connection.execute(insert(owner_claims), row)
    return secret


def check(connection: Connection, secret: str) -> None:
    if owner_ids(connection):
        message = _("This site has an owner already, who can make you one too.")
        raise Refusal(ErrorCode.NOT_NOW, message)
    offered = select(owner_claims).filter_by(hash=hashed(secret)).where(_is_young(connection))
    if connection.scalar(offered) is None:
        message = _("This link doesn’t work. Start the site again in a terminal for a new one.")
        raise Refusal(ErrorCode.NOT_FOUND, message)


def claim(connection: Connection, caller: Caller, secret: str) -> None:
    check(connection, secret)
    owners.add(connection, caller, caller.player, Action.CLAIM)


def _is_young(connection: Connection) -> ColumnElement[bool]:
    return heartbeat.is_young(
        connection, owner_claims.c.made_at, owner_claims.c.site_time, 60 * MINUTES
    )
