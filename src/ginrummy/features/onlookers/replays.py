"""Sharing a finished game by a link, and replaying it with both hands face up."""

import asyncio
import re
import secrets
from itertools import islice

from sqlalchemy import Connection, delete, insert, select

from ginrummy.engine.rules import RulesJson
from ginrummy.engine.seats import Seat
from ginrummy.engine.sheet import ColumnJson, LineJson
from ginrummy.engine.tally import FinalJson
from ginrummy.features.onlookers.schema import replays
from ginrummy.i18n import _
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.service import limits
from ginrummy.service.caller import Caller
from ginrummy.service.limits import Rate
from ginrummy.service.live.room import Room, Seated
from ginrummy.service.play.face_up import FaceUpHandJson, face_up
from ginrummy.service.play.seats import is_hidden
from ginrummy.service.site import Site
from ginrummy.store.schema.games import seats
from ginrummy.store.schema.people import players
from ginrummy.table.answers import LabelsJson, OccupantJson, OriginJson
from ginrummy.table.payload import labels_json, origin_json, players_json
from ginrummy.table.setup import Prepared
from ginrummy.table.state import Table

REPLAYS_BY_ADDRESS = Rate(_("Too many replays from your network."), 120, 60)
HANDS_A_PART = 20  # nearly every game is one part
_CODE = re.compile(r"[A-Za-z0-9_-]{16}")


class ReplayJson(LabelsJson, OriginJson):
    """`shared_by` is a seat. `level` is Hank's, if he played, and `helped` says if he helped."""

    players: list[OccupantJson]
    shared_by: Seat
    level: str | None
    helped: bool
    rules: RulesJson
    sheet: list[LineJson]
    games: list[ColumnJson] | None
    final: FinalJson
    hands: list[FaceUpHandJson]


class ReplayPartJson(ReplayJson):
    """`hands` has 20 at most, from the number `first_hand` on. `step_counts` has every hand's."""

    first_hand: int
    step_counts: list[int]


def can_be_shared(table: Table) -> bool:
    """Not practice on a prepared deck, whose cards may have to stay hidden, or a game on one
    device, whose typed names could pass for anybody's.
    """
    setup = table.setup
    return bool(table.game.final) and not (isinstance(setup.deals, Prepared) or setup.same_device)


async def share(site: Site, caller: Caller, room: Room, seat: Seat) -> str:
    if room.table.setup.same_device:
        raise Refusal(ErrorCode.NOT_ALLOWED, _("A game for two on one device can’t be shared."))
    if not can_be_shared(room.table):
        raise Refusal(
            ErrorCode.NOT_NOW, _("Only a finished game can be shared, and not a practice hand.")
        )
    site.limits.spend(limits.CHANGES, caller.id)
    return await site.database.write(_add, room.id, seat, secrets.token_urlsafe(12))


async def stop_sharing(site: Site, caller: Caller, room: Room, seat: Seat) -> None:
    site.limits.spend(limits.CHANGES, caller.id)
    await site.database.execute(delete(replays).filter_by(table_id=room.id, seat=seat))


async def replay(site: Site, caller: Caller | None, address: str, code: str) -> ReplayJson:
    return await _replay(await _shared(site, caller, address, code), 0, None)


async def part(
    site: Site, caller: Caller | None, address: str, code: str, hand: int
) -> ReplayPartJson:
    """The one that has this hand."""
    shared = await _shared(site, caller, address, code)
    hands = shared.room.table.game.hands
    if not 1 <= hand <= len(hands):
        raise Refusal(
            ErrorCode.NOT_FOUND, _("This game has no finished hand {number}.", number=hand)
        )
    skipped = (hand - 1) // HANDS_A_PART * HANDS_A_PART
    return {
        **await _replay(shared, skipped, skipped + HANDS_A_PART),
        "first_hand": skipped + 1,
        "step_counts": [len(each.history) + 1 for each in hands],
    }


async def _shared(site: Site, caller: Caller | None, address: str, code: str) -> Seated:
    """With the seat that shared it."""
    site.limits.spend(REPLAYS_BY_ADDRESS, address)
    found = await site.database.read(_find, code) if _CODE.fullmatch(code) else None
    if found is None:
        raise _not_shared()
    table_id, seat = found
    room = await site.rooms.get(table_id)
    if await is_hidden(site, room, caller):
        raise _not_shared()
    for check in site.spoiler_checks:
        await check(caller, room.table.setup)
    return Seated(room, seat)


async def _replay(shared: Seated, start: int, stop: int | None) -> ReplayJson:
    room, seat = shared
    table, setup, hands = room.table, room.table.setup, []
    for deal in islice(room.record().deals(), start, stop):
        hands.append(face_up(*deal))
        await asyncio.sleep(0)  # a long game must not hold up the live tables
    assert table.game.final is not None  # only a finished game is shared
    seated = players_json(table, room.meta)
    return {
        "players": [
            {"id": each["id"], "name": each["name"], "kind": each["kind"]} for each in seated
        ],
        "shared_by": seat,
        "level": setup.bot.level if setup.bot else None,
        "helped": table.is_helped(room.meta.advised),
        **labels_json(setup),
        **origin_json(setup),
        "rules": setup.rules.to_json(),
        "sheet": table.game.lines_json(),
        "games": table.game.sheet.games_json(),
        "final": table.game.final.to_json(),
        "hands": hands,
    }


def _not_shared() -> Refusal:
    return Refusal(ErrorCode.NOT_FOUND, _("No game is shared at this link."))


def code_of(connection: Connection, table_id: str, seat: Seat) -> str | None:
    codes = select(replays.c.code).filter_by(table_id=table_id, seat=seat)
    return connection.scalars(codes).first()


def _add(connection: Connection, table_id: str, seat: Seat, code: str) -> str:
    """The seat's code: this one, unless it had one already."""
    if earlier := code_of(connection, table_id, seat):
        return earlier
    connection.execute(insert(replays), {"code": code, "table_id": table_id, "seat": seat})
    return code


def _find(connection: Connection, code: str) -> tuple[str, Seat] | None:
    """The table and the seat that shared it, unless that player is deleted or banned."""
    same_seat = (seats.c.table_id == replays.c.table_id) & (seats.c.seat == replays.c.seat)
    found = connection.execute(
        select(replays.c.table_id, replays.c.seat)
        .select_from(replays.join(seats, same_seat).join(players))
        .where(replays.c.code == code, ~players.c.banned)
    ).first()
    return (found.table_id, found.seat) if found else None
