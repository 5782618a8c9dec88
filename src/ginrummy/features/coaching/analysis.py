"""The analysis board: Expert's move in any position, except one that the caller must play alone."""

import asyncio
from collections.abc import Mapping

from ginrummy.bots.analysis import jobs
from ginrummy.bots.analysis.answers import Analysis
from ginrummy.bots.analysis.board import Board, Question, parse_board
from ginrummy.bots.analysis.whole_view import parse_whole_view
from ginrummy.engine.cards import Cards
from ginrummy.engine.rules import HAND_SIZE
from ginrummy.engine.view import View, ViewJson, view_of
from ginrummy.features.coaching.hints import mark_helped
from ginrummy.i18n import _
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.service.caller import Caller
from ginrummy.service.limits import Rate
from ginrummy.service.live.room import Room
from ginrummy.service.site import Site
from ginrummy.store import open_games
from ginrummy.table.answers import HandJson
from ginrummy.table.meta import FREELY_DEALT
from ginrummy.table.payload import hand_json
from ginrummy.table.setup import Allowance

ANALYSES_BY_ADDRESS = Rate(_("Too many positions from your network."), 120, 300)
# A player may leave any number of games against Hank open, and each has to be replayed.
MOST_AGAINST_HANK = 100


class AnalysisJson(Analysis):
    """`helped` is whether the caller holds these cards in a game, which is now marked as helped."""

    helped: bool


class ViewAnalysisJson(AnalysisJson):
    """The view that was asked about comes back in full, with its `hand` as at a table."""

    view: ViewJson
    hand: HandJson


async def analyse(
    site: Site, caller: Caller | None, address: str, question: Question
) -> AnalysisJson:
    """A shared position opens for a visitor who is no player yet."""
    site.limits.spend(ANALYSES_BY_ADDRESS, address)
    board = parse_board(question)
    return await _advise(site, caller, address, board, board.view.cards)


async def analyse_view(
    site: Site, caller: Caller | None, address: str, written: Mapping[str, object]
) -> ViewAnalysisJson:
    site.limits.spend(ANALYSES_BY_ADDRESS, address)
    view = parse_whole_view(written)
    answer = await _advise(site, caller, address, view, view.cards)
    return {**answer, "view": view.to_json(), "hand": hand_json(view)}


async def _advise(
    site: Site, caller: Caller | None, address: str, position: Board | View, cards: Cards
) -> AnalysisJson:
    rooms = await _rooms_holding(site, caller, cards) if caller else []
    if any(Allowance.HINTS not in room.table.setup.allows for room in rooms):
        raise Refusal(
            ErrorCode.NOT_ALLOWED,
            _("You hold these cards in a game that has no hints. Ask again once the hand is over."),
        )
    answer = await site.hank.ask(caller.id if caller else address, jobs.analysis, position)
    for room in rooms:
        await mark_helped(site, room)
    return {**answer, "helped": bool(rooms)}


async def _rooms_holding(site: Site, caller: Caller, cards: Cards) -> list[Room]:
    """Those in which the caller is playing this hand."""
    tables = (await site.database.read(open_games.of, caller.id)).tables
    ids = [table.id for table in tables if table.seating in FREELY_DEALT][:MOST_AGAINST_HANK]
    ids += [table.id for table in tables if table.seating not in FREELY_DEALT]
    rooms = await asyncio.gather(*(_room_or_none(site, table_id) for table_id in ids))
    return [room for room in rooms if room and _holds(room, caller, cards)]


async def _room_or_none(site: Site, table_id: str) -> Room | None:
    try:
        return await site.rooms.get(table_id)
    except Refusal:
        return None  # deleted or damaged, and so not in play


def _holds(room: Room, caller: Caller, cards: Cards) -> bool:
    """Ten cards in common are the same hand, a draw earlier or later."""
    game, seat = room.table.game, room.meta.seat_of(caller.id)
    if seat is None or game.turn is None:
        return False
    return (view_of(game, room.table.played_from(seat)).cards & cards).bit_count() >= HAND_SIZE
