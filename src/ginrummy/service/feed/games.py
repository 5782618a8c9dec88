"""A player's open games and kept seats, unseen endings, and rematches offered to them."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple, NotRequired, TypeAlias

from sqlalchemy import Connection
from typing_extensions import TypedDict

from ginrummy.engine.seats import Pair, Seat
from ginrummy.engine.tally import Reason
from ginrummy.i18n import _
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.service.feed import alerts
from ginrummy.service.feed.alerts import AlertJson
from ginrummy.service.live.damaged_tables import DamagedTable, reason_if_whole
from ginrummy.service.live.room import Room
from ginrummy.service.site import Site
from ginrummy.store import damage, metas, open_games, results
from ginrummy.store.errors import Unavailable
from ginrummy.store.open_games import OpenGames
from ginrummy.table import clocks
from ginrummy.table.answers import FixtureJson, OccupantJson, SetupJson
from ginrummy.table.meta import FORMER_PLAYER, PersonKind, Seating
from ginrummy.table.payload import fixture_json, kept_for_json, setup_json
from ginrummy.table.state import Status


class GameFactsJson(FixtureJson):
    id: str
    status: Status
    opponent: str | None
    opponent_id: str | None
    opponent_kind: PersonKind | None
    kept_for: OccupantJson | None
    seating: Seating
    challenge: bool
    setup: SetupJson
    rated: bool
    scores: Pair[int]
    hollywood_game: int | None
    dealt: bool
    played: bool
    your_turn: bool
    reserve_seconds: float


class OpenGameJson(GameFactsJson):
    """An open game. Keys that a table also has mean the same here.

    - `opponent` is null while the table waits for one, and Hank has no `opponent_id`.
    - `challenge` is true of a challenge to the caller, who has no seat there yet. `opponent` is
      then the challenger.
    - `scores` has the caller's first. Under Hollywood they are of `hollywood_game`, counted from 0.
    - `dealt` is whether there has been a deal, and `played` whether a person has made a card move.
    - `your_turn` is whether the table waits for the caller. While their clock runs, `seconds_left`
      is their time with the reserve included.
    - `reserve_seconds` is the reserve that they had when their move began, which is the last part
      of `seconds_left`. It is 0 unless a card move is theirs.
    """

    seconds_left: float | None
    their_claim_in: float | None


class EndedGameJson(TypedDict):
    """A game against a person whose ending the caller has not seen.

    It is seen once the finished table or its review has been sent to them, as an answer or by the
    table's socket. A socket that was opened with `seen=0` doesn't count.
    """

    id: str
    won: bool
    reason: Reason
    opponent: str
    opponent_id: str | None
    opponent_kind: PersonKind | None


class OfferJson(TypedDict):
    """A rematch that the opponent has asked for, at the finished table `previous`."""

    id: str
    previous: str
    opponent: str
    opponent_id: str
    opponent_kind: PersonKind


class DamagedGameJson(TypedDict):
    """An unfinished game that can't be read. `opponent` is null unless a person sat opposite."""

    id: str
    opponent: str | None


class OtherListsJson(TypedDict):
    """Each list has the newest first. `offers`, `damaged` and `alerts` are left out if empty."""

    ended: list[EndedGameJson]
    offers: NotRequired[list[OfferJson]]
    damaged: NotRequired[list[DamagedGameJson]]
    alerts: NotRequired[list[AlertJson]]


class GamesJson(OtherListsJson):
    """`tables` has every open game. A practice table, or an untouched deal against Hank, is left
    out once there is a newer one with him.
    """

    tables: list[OpenGameJson]


class Lists(NamedTuple):
    open_ids: list[str]
    ended: list[EndedGameJson]
    offers: list[OfferJson]
    alerts: list[AlertJson]


class OpenGame(NamedTuple):
    """With deadlines in site time, which unlike the time left stay the same as time passes."""

    facts: GameFactsJson
    deadline: float | None
    claimable_at: float | None
    touched_at: float  # it only puts the list in order

    def to_json(self, now: float) -> OpenGameJson:
        return {
            **self.facts,
            "seconds_left": clocks.seconds_until(self.deadline, now),
            "their_claim_in": clocks.seconds_until(self.claimable_at, now),
        }


class DamagedGame(NamedTuple):
    id: str
    opponent: str | None


Game: TypeAlias = OpenGame | DamagedGame


def other_lists(games: Iterable[Game | None], lists: Lists) -> OtherListsJson:
    answer: OtherListsJson = {"ended": lists.ended}
    if damaged := [game for game in games if isinstance(game, DamagedGame)]:
        answer["damaged"] = [{"id": id, "opponent": opponent} for id, opponent in damaged]
    if lists.offers:
        answer["offers"] = lists.offers
    if lists.alerts:
        answer["alerts"] = lists.alerts
    return answer


def _stored(
    connection: Connection, player_ids: list[str]
) -> list[tuple[OpenGames, list[AlertJson]]]:
    games = open_games.of_each(connection, player_ids)
    return list(zip(games, alerts.of_each(connection, player_ids), strict=True))


async def read_lists(site: Site, player_id: str) -> Lists:
    found, its_alerts = await site.database.read_batched(_stored, player_id)
    listed, has_hank = list(found.kept), False
    for table_id, seating, played in found.tables:
        # Practice, or an untouched deal from Hank, is left out once there is a newer one with him.
        disposable = seating == Seating.PRACTICE or (seating == Seating.HANK and not played)
        if not (disposable and has_hank):
            listed.append(table_id)
        has_hank |= seating in (Seating.HANK, Seating.PRACTICE)
    ended: list[EndedGameJson] = [
        {
            "id": table_id,
            "won": bool(wins),
            "reason": reason,
            "opponent": opponent or FORMER_PLAYER,
            "opponent_id": opponent_id if opponent else None,
            "opponent_kind": kind,
        }
        for table_id, wins, stored, opponent_id, opponent, kind in found.unseen
        if (reason := reason_if_whole(table_id, stored))
    ]
    offers: list[OfferJson] = [
        {
            "id": table_id,
            "previous": previous_id,
            "opponent": host,
            "opponent_id": host_id,
            "opponent_kind": kind,
        }
        for table_id, previous_id, host_id, host, kind in found.offers
    ]
    # A guest may have kept a seat for the very account that the guest then signs in to.
    return Lists(list(dict.fromkeys(listed)), ended, offers, its_alerts)


async def read_game(site: Site, table_id: str, player_id: str) -> Game | None:
    """None if it has ended, or is no longer this player's, since the list was read."""
    try:
        room = await site.rooms.get(table_id)
    except DamagedTable:
        return await site.database.read(_damaged_game, table_id, player_id)
    except Refusal:
        return None
    seat = room.meta.seat_of(player_id)
    if not room.meta.mentions(player_id):
        room.invalidate()  # or the seat is a new one, which the room has yet to read
        return None
    return _open_game(room, 1 if seat is None else seat) if room.table.status.is_open else None


def _damaged_game(connection: Connection, table_id: str, player_id: str) -> DamagedGame | None:
    seated = metas.occupants(connection, table_id)
    others = [each.name or FORMER_PLAYER for each in seated if each.player_id != player_id]
    return DamagedGame(table_id, next(iter(others), None)) if len(others) < len(seated) else None


def _open_game(room: Room, seat: Seat) -> OpenGame:
    table, meta = room.table, room.meta
    others = [occupant for place, occupant in enumerate(meta.occupants) if place != seat]
    facts: GameFactsJson = {
        "id": room.id,
        "status": table.status,
        "opponent": room.names[1 - seat] or None,
        "opponent_id": others[0].player_id if others else None,
        "opponent_kind": others[0].kind if others and others[0].player_id else None,
        "kept_for": kept_for_json(meta),
        "seating": meta.seating,
        "challenge": seat == len(meta.occupants),
        **fixture_json(meta),
        "setup": setup_json(table.setup),
        "rated": table.rated,
        "scores": (table.game.scores[seat], table.game.scores[1 - seat]),
        "hollywood_game": table.game.sheet.current_place,
        "dealt": table.game.hand is not None,
        "played": table.played,
        "your_turn": table.waits_for(table.played_from(seat)),
        "reserve_seconds": table.reserve[seat] if table.game.turn == seat else 0,
    }
    deadline = clocks.deadline(table) if facts["your_turn"] else None
    return OpenGame(facts, deadline, clocks.claimable_at(table, meta, 1 - seat), meta.touched_at)


async def of(site: Site, player_id: str) -> GamesJson:
    lists = await read_lists(site, player_id)
    games = [await read_game(site, table_id, player_id) for table_id in lists.open_ids]
    now = site.clock.now()
    tables = [game.to_json(now) for game in games if isinstance(game, OpenGame)]
    return {"tables": tables, **other_lists(games, lists)}


async def dismiss_damaged(site: Site, player_id: str, table_id: str) -> None:
    try:
        await site.rooms.get(table_id)
    except DamagedTable:
        await site.database.write(damage.dismiss, table_id, player_id)
    else:
        raise Refusal(ErrorCode.NOT_NOW, _("This game is not damaged, so it stays in your list."))


async def mark_ending_seen(site: Site, room: Room, seat: Seat) -> None:
    """If this can't be stored, the player is merely told of the ending again."""
    if room.table.status is Status.FINISHED and not room.table.setup.has_one_player:
        with suppress(Unavailable):
            if await site.database.read(results.is_unseen, room.id, seat):
                await site.database.write(results.mark_seen, room.id, seat)
