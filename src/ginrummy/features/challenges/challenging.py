"""Challenging a player: a private table whose second seat is kept for them."""

from sqlalchemy import Connection

from ginrummy.features.challenges import people, queries
from ginrummy.i18n import _
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.service.caller import Caller
from ginrummy.service.limits import Rate
from ginrummy.service.live.room import Room
from ginrummy.service.play import moves
from ginrummy.service.site import Site
from ginrummy.service.tables.create import add_table, limit_new_tables
from ginrummy.store import avoidance, players
from ginrummy.store.players import Player
from ginrummy.table.log import DECLINE, LAPSE
from ginrummy.table.meta import Seating
from ginrummy.table.setup import Setup
from ginrummy.table.state import Status
from ginrummy.text import PLAYER_NAME, name_key

CHALLENGES = Rate(_("Too many challenges."), 10, 0.2)
LAPSE_SECONDS = 7 * 24 * 3600


async def find_account(site: Site, caller: Caller, typed: str) -> Player:
    name = PLAYER_NAME.clean_search(typed)
    with site.limit_guesses(caller, ErrorCode.NOT_FOUND):
        player = await site.database.read(players.account, name_key(name))
        if player is None:
            raise Refusal(ErrorCode.NOT_FOUND, _("No account is called “{name}”.", name=name))
    return player


async def find_opponent(site: Site, caller: Caller, player_id: str) -> Player:
    """Only a past opponent or a bot can be named by id, since a guest never chose to be found."""

    def find(connection: Connection) -> Player | None:
        player = players.by_id(connection, player_id)
        is_known = player_id == caller.id or people.have_met(connection, caller.id, player_id)
        return player if player and (is_known or player.is_bot) else None

    if player := await site.database.read(find):
        return player
    raise Refusal(ErrorCode.NOT_FOUND, _("That isn’t anyone you have played, or they have left."))


async def challenge(site: Site, caller: Caller, opponent: Player, setup: Setup) -> Room:
    if opponent.id == caller.id:
        raise Refusal(ErrorCode.MALFORMED, _("You can’t challenge yourself."))
    site.limits.spend(CHALLENGES, caller.id)
    limit_new_tables(site, caller)

    def add(connection: Connection, now: float) -> str:
        _check_wanted(connection, caller.id, opponent)
        _check_none_waiting(connection, caller.id, opponent)
        table_id = add_table(connection, Seating.CHALLENGE, setup, caller.id, now)
        queries.add(connection, table_id, opponent.id, now + LAPSE_SECONDS)
        return table_id

    return await site.rooms.get(await site.database.write(add, site.clock.now()))


def _check_wanted(connection: Connection, host_id: str, opponent: Player) -> None:
    if avoidance.is_avoiding(connection, host_id, opponent.id):
        message = _("You have blocked {name}. Lift the block first.", name=opponent.name)
        raise Refusal(ErrorCode.NOT_ALLOWED, message)
    current = players.by_id(connection, opponent.id)
    is_closed = current is None or current.banned or queries.refuses(connection, opponent.id)
    # One answer for every cause, so that nobody learns that they are avoided.
    if is_closed or avoidance.is_avoiding(connection, opponent.id, host_id):
        message = _("{name} can’t be challenged just now.", name=opponent.name)
        raise Refusal(ErrorCode.NOT_ALLOWED, message)


def _check_none_waiting(connection: Connection, host_id: str, opponent: Player) -> None:
    if queries.is_waiting(connection, host_id, opponent.id):
        message = _("Your last challenge to {name} is still waiting.", name=opponent.name)
        raise Refusal(ErrorCode.NOT_NOW, message)
    if queries.is_waiting(connection, opponent.id, host_id):
        message = _("{name} has challenged you already. Answer that first.", name=opponent.name)
        raise Refusal(ErrorCode.NOT_NOW, message)


async def decline(site: Site, caller: Caller, table_id: str) -> Room:
    room = await site.rooms.get(table_id)
    is_challenge = room.meta.seating is Seating.CHALLENGE
    if not (is_challenge and room.meta.mentions(caller.id)) or room.meta.seat_of(caller.id) == 0:
        raise Refusal(ErrorCode.NOT_ALLOWED, _("This is not a challenge to you."))
    await moves.call_off_if_waiting(site, table_id, DECLINE)
    if room.table.status is not Status.CANCELLED:
        raise Refusal(ErrorCode.NOT_NOW, _("You have accepted this challenge already."))
    return room


async def call_off_lapsed(site: Site) -> None:
    for table_id in await site.database.read(queries.lapsed, site.clock.now()):
        await moves.call_off_if_waiting(site, table_id, LAPSE)
