"""Finding a table and sitting down: by link, by name, from the public list, or in ranked play."""

from typing import Any

from sqlalchemy import Connection

from ginrummy.engine.rules import preset
from ginrummy.service.errors import Code, Refusal
from ginrummy.service.live.room import Room
from ginrummy.service.live.rooms import Step
from ginrummy.service.lobby import create
from ginrummy.service.people import names
from ginrummy.service.people.guests import Caller
from ginrummy.service.play import moves
from ginrummy.service.site import Site
from ginrummy.store import presence, tables
from ginrummy.store.errors import Conflict
from ginrummy.store.tables import Kind, Status
from ginrummy.table.setup import PUBLIC_MOVE_SECONDS, Setup, first_dealer, parse_setup
from ginrummy.table.state import JOIN, RESIGN, Table

# How long a host may be gone before nobody more is sent to the table.
PATIENCE = {Kind.PUBLIC: 60, Kind.RANKED: 30}
MOST_LISTED_GAMES = 30
_TRIES = 20


async def join(site: Site, caller: Caller, room: Room) -> Room:
    """Sit down by invitation."""
    row = room.company.row
    if room.seat_of(caller.id) is None:
        if row.kind == Kind.RANKED:
            raise Refusal(Code.FULL, "Ranked opponents are paired by the site.")
        if row.previous and (await site.rooms.get(row.previous)).seat_of(caller.id) is None:
            raise Refusal(Code.FULL, "That seat is kept for a rematch.")
    return await _sit(site, caller, room)


async def _sit(site: Site, caller: Caller, room: Room) -> Room:
    def decide(table: Table, _: float) -> Step | None:
        if room.seat_of(caller.id) is not None:
            return None
        if table.status is Status.CANCELLED:
            raise Refusal(Code.FULL, "This table was called off.")
        if table.status is not Status.WAITING:
            raise Refusal(Code.FULL, "Both seats at this table are taken.")
        return Step(1, JOIN, newcomer=caller.id)

    await site.rooms.change(room, decide)
    return room


async def join_named(site: Site, caller: Caller, typed: str) -> Room:
    name = names.tidy(typed, "A table's name", 2 * names.LONGEST_TABLE_NAME)
    with create.guessing(site, caller, Code.NOT_FOUND):
        table_id = await site.database.read(tables.named, names.spoken_key(name))
        if table_id is None:
            raise Refusal(Code.NOT_FOUND, f"No table called “{name}” is waiting for a player.")
    return await _sit(site, caller, await site.rooms.get(table_id))


async def anyone(site: Site, caller: Caller) -> Room:
    create.charge(site, caller)
    return await _pair(site, caller, Kind.PUBLIC)


async def ranked(site: Site, caller: Caller) -> Room:
    if not caller.player.has_account:
        raise Refusal(Code.NEEDS_ACCOUNT, "Ranked games need an account.")
    if table_id := await site.database.read(tables.open_ranked, caller.id):
        room, seat = await moves.seated(site, caller, table_id)
        await site.presence.glimpse(room, seat)
        return room
    create.charge(site, caller)
    # Whoever has wandered off must ask again, or two people could wait side by side for ever.
    seen_since = site.clock.now() - PATIENCE[Kind.RANKED]
    for left in await site.database.read(tables.waiting, Kind.RANKED, seen_since, there=False):
        await site.rooms.change(await site.rooms.get(left.id), _call_off)
    return await _pair(site, caller, Kind.RANKED)


def _call_off(table: Table, _: float) -> Step | None:
    return Step(0, RESIGN) if table.status is Status.WAITING else None


async def _pair(site: Site, caller: Caller, kind: Kind) -> Room:
    rules = preset(site.policy.preset)
    is_ranked = kind is Kind.RANKED
    dealer = first_dealer(rules, False)
    setup = Setup(rules, dealer, move_seconds=PUBLIC_MOVE_SECONDS, ranked=is_ranked)

    def find_or_open(connection: Connection, now: float) -> str:
        """In one transaction, so that two who ask at once meet each other."""
        if is_ranked and (own := tables.open_ranked(connection, caller.id)):
            return own
        waiting = tables.waiting(connection, kind, now - PATIENCE[kind])
        if waiting:
            return min(waiting, key=lambda table: table.host_id == caller.id).id
        return create.add_table(connection, kind, setup, caller.id, now)

    for _ in range(_TRIES):
        room = await site.rooms.get(await site.database.write(find_or_open, site.clock.now()))
        try:
            return await _sit(site, caller, room)
        except (Refusal, Conflict):
            continue  # somebody else was quicker
    raise Conflict


async def public_tables(site: Site, caller: Caller | None) -> dict[str, Any]:
    seen_since = site.clock.now() - PATIENCE[Kind.PUBLIC]

    def read(connection: Connection) -> dict[str, Any]:
        listed = [
            {
                "id": table.id,
                "host": table.host,
                "host_kind": names.kind_of(table.has_account),
                **_terms(parse_setup(table.setup)),
                "yours": caller is not None and table.host_id == caller.id,
            }
            for table in tables.waiting(connection, Kind.PUBLIC, seen_since)
        ]
        return {"tables": listed, "online": presence.online(connection)}

    return await site.database.read(read)


def _terms(setup: Setup) -> dict[str, Any]:
    return {"rules": setup.rules.to_json(), "move_seconds": setup.move_seconds}


def preview(room: Room, caller: Caller | None) -> dict[str, Any]:
    """What anyone with the link may know."""
    table = room.table
    return {
        "status": table.status.value,
        "host": room.names[0],
        "host_kind": names.kind_of(room.company.sitters[0].has_account),
        **_terms(table.setup),
        "open": table.status is Status.WAITING and not table.setup.ranked,
        "seated": caller is not None and room.seat_of(caller.id) is not None,
    }


async def open_games(site: Site, caller: Caller) -> list[dict[str, Any]]:
    games: list[dict[str, Any]] = []
    for table_id in await site.database.read(tables.open_for, caller.id, MOST_LISTED_GAMES):
        room = await site.rooms.get(table_id)
        table, seat = room.table, room.seat_of(caller.id)
        # Practice, or a deal from Hank that was never touched, is litter once there is a newer one.
        litter = table.setup.practice or (table.setup.level and not table.played)
        if seat is None or (litter and any(game["setup"]["level"] for game in games)):
            continue
        games.append(
            {
                "id": table_id,
                "status": table.status.value,
                "opponent": None if table.status is Status.WAITING else room.names[1 - seat],
                "setup": table.setup.to_json(),
                "scores": [table.game.scores[seat], table.game.scores[1 - seat]],
                "your_turn": table.waits_for(seat),
            }
        )
    return games
