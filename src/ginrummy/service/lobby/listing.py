"""Lists of tables: the public ones, a player's own, and what an invitation shows of one."""

from sqlalchemy import Connection
from typing_extensions import TypedDict

from ginrummy.engine.rules import RulesJson
from ginrummy.engine.seats import Pair
from ginrummy.service.caller import Caller
from ginrummy.service.live.room import Room
from ginrummy.service.lobby.seating import HOST_AWAY_SECONDS
from ginrummy.service.site import Site
from ginrummy.store import lobby, presence
from ginrummy.table.answers import PersonKind, SetupJson, person_kind
from ginrummy.table.meta import Seating
from ginrummy.table.payload import setup_json
from ginrummy.table.setup import Setup, parse_setup
from ginrummy.table.state import Status

MOST_LISTED_GAMES = 30


class OfferJson(TypedDict):
    """A table's host and terms."""

    host: str
    host_kind: PersonKind
    rules: RulesJson
    move_seconds: int | None


class PublicTableJson(OfferJson):
    id: str
    yours: bool


class LobbyJson(TypedDict):
    """The public tables with a free seat, the longest-waiting first."""

    tables: list[PublicTableJson]
    online: int


class PreviewJson(OfferJson):
    """What anyone with a table's link may know."""

    status: Status
    open: bool
    seated: bool


class OpenGameJson(TypedDict):
    """`opponent` is null while the table waits for one. `scores` has the caller's first."""

    id: str
    status: Status
    opponent: str | None
    setup: SetupJson
    scores: Pair[int]
    your_turn: bool


def _offer(host: str, has_account: bool, setup: Setup) -> OfferJson:
    return {
        "host": host,
        "host_kind": person_kind(has_account),
        "rules": setup.rules.to_json(),
        "move_seconds": setup.move_seconds,
    }


async def public_tables(site: Site, caller: Caller | None) -> LobbyJson:
    seen_since = site.clock.now() - HOST_AWAY_SECONDS[Seating.PUBLIC]

    def read(connection: Connection) -> LobbyJson:
        listed: list[PublicTableJson] = [
            {
                "id": table.id,
                **_offer(table.host, table.has_account, parse_setup(table.setup)),
                "yours": caller is not None and table.host_id == caller.id,
            }
            for table in lobby.waiting(connection, Seating.PUBLIC, seen_since)
        ]
        return {"tables": listed, "online": presence.online(connection)}

    return await site.database.read(read)


def preview(room: Room, caller: Caller | None) -> PreviewJson:
    table, meta = room.table, room.meta
    return {
        "status": table.status,
        **_offer(room.names[0], meta.occupants[0].has_account, table.setup),
        "open": table.status is Status.WAITING and meta.seating is not Seating.RANKED,
        "seated": caller is not None and meta.seat_of(caller.id) is not None,
    }


async def open_games(site: Site, caller: Caller) -> list[OpenGameJson]:
    games: list[OpenGameJson] = []
    for table_id in await site.database.read(lobby.open_for, caller.id, MOST_LISTED_GAMES):
        room = await site.rooms.get(table_id)
        table, seat = room.table, room.meta.seat_of(caller.id)
        # Practice, or an untouched deal from Hank, is left out once there is a newer one with him.
        disposable = room.meta.seating is Seating.PRACTICE or (table.setup.bot and not table.played)
        if seat is None or (disposable and any(game["setup"]["level"] for game in games)):
            continue
        games.append(
            {
                "id": table_id,
                "status": table.status,
                "opponent": None if table.status is Status.WAITING else room.names[1 - seat],
                "setup": setup_json(table.setup),
                "scores": (table.game.scores[seat], table.game.scores[1 - seat]),
                "your_turn": table.waits_for(seat),
            }
        )
    return games
