"""The single-use link by which an owner gives a player their place back.

Like a hand-off link, it must be young by both clocks.
"""

import secrets
from typing import NamedTuple

from sqlalchemy import Connection, delete, exists, insert, select

from ginrummy.features.owner.access import confirm_password, is_owner, owner_ids
from ginrummy.features.owner.actions import Action, record
from ginrummy.features.owner.members import link_uses
from ginrummy.features.owner.schema import place_links
from ginrummy.i18n import _
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.service import limits
from ginrummy.service.caller import Caller
from ginrummy.service.players import passwords, sessions
from ginrummy.service.players.sessions import BelongingsJson, Session, hashed
from ginrummy.service.site import Site
from ginrummy.store import heartbeat, players
from ginrummy.store.hooks import Condition
from ginrummy.store.players import Player
from ginrummy.store.schema.games import seats
from ginrummy.store.sweep import DAY
from ginrummy.store.tables import IS_OPEN

SECONDS = DAY


class Link(NamedTuple):
    player: Player
    maker: Player


async def make(site: Site, owner: Caller, player_id: str, password: str) -> str:
    """Its code. It takes the place of any earlier link to that player."""
    await confirm_password(site, owner, password)
    code = secrets.token_urlsafe(24)

    def write(connection: Connection) -> None:
        player = players.existing(connection, player_id)
        _check_allowed(connection, Link(player, owner.player))
        cancel(connection, player_id)
        row = {
            "hash": hashed(code),
            "player_id": player_id,
            "maker_id": owner.id,
            "made_at": heartbeat.wall_clock(connection),
            "lapses_at": heartbeat.site_time(connection) + SECONDS,
        }
        connection.execute(insert(place_links), row)
        record(connection, owner, Action.MAKE_LINK, player)

    await site.database.write(write)
    return code


async def preview(
    site: Site, code: str, caller: Caller | None, address: str
) -> tuple[Link, BelongingsJson | None]:
    """With what the caller could bring along, if another guest. It spends nothing."""
    link = await _look_up(site, code, address)
    if caller is None or caller.player.has_account or caller.id == link.player.id:
        return link, None
    return link, await site.database.read(sessions.belongings_of, caller.id, link.player.id)


async def redeem(
    site: Site, code: str, password: str | None, bringing: Caller | None, address: str
) -> tuple[Session, str | None]:
    """An account must choose a password, and is given a new recovery code."""
    password_hash = recovery_code = None
    if (await _look_up(site, code, address)).player.has_account and password is not None:
        password_hash, recovery_code = await passwords.hash_of(password), passwords.random_code()

    def write(connection: Connection) -> Session:
        player, maker = _usable(connection, code)
        if player.has_account and password_hash is None:
            raise Refusal(ErrorCode.MALFORMED, _("This is an account, so it needs a new password."))
        cancel(connection, player.id)
        link_uses.sign_out(connection, player.id, maker.name)
        if password_hash:
            passwords.put(connection, player.id, password_hash, recovery_code)
        return sessions.start(connection, player, bringing)

    session = await site.database.write(write)
    await site.presence.disconnect_signed_out()
    return session, recovery_code


def cancel(connection: Connection, player_id: str) -> None:
    connection.execute(delete(place_links).filter_by(player_id=player_id))


def has_lapsed(now: float) -> Condition:
    return place_links.c.lapses_at <= now


async def _look_up(site: Site, code: str, address: str) -> Link:
    with site.limits.attempt(ErrorCode.NOT_FOUND, (limits.GUESSES_BY_ADDRESS, address)):
        return await site.database.read(_usable, code)


def _usable(connection: Connection, code: str) -> Link:
    wall, now = heartbeat.wall_clock(connection), heartbeat.site_time(connection)
    is_young = place_links.c.made_at.between(wall - SECONDS, wall) & ~has_lapsed(now)
    live = select(place_links).where(place_links.c.hash == hashed(code), is_young)
    row = connection.execute(live).first()
    if row is None or row.maker_id not in owner_ids(connection):
        message = _("This link has been used or no longer works. Ask the site’s owner for another.")
        raise Refusal(ErrorCode.NOT_FOUND, message)
    link = Link(*(players.existing(connection, id) for id in (row.player_id, row.maker_id)))
    _check_allowed(connection, link)
    return link


def _check_allowed(connection: Connection, link: Link) -> None:
    player, maker = link
    if player.banned:
        raise Refusal(ErrorCode.NOT_ALLOWED, _("A sign-in link can’t be used for a banned player."))
    if is_owner(connection, player.id):
        raise Refusal(ErrorCode.NOT_ALLOWED, _("A sign-in link can’t be used for an owner."))
    makers_games = select(seats.c.table_id).where(seats.c.player_id == maker.id, IS_OPEN)
    is_opponent = exists().where(seats.c.player_id == player.id, seats.c.table_id.in_(makers_games))
    if connection.scalar(select(is_opponent)):
        message = _(
            "{owner} and {name} have an unfinished game, and this link would show its cards. "
            "End that game first, or ask another owner.",
            owner=maker.name,
            name=player.name,
        )
        raise Refusal(ErrorCode.NOT_ALLOWED, message)
