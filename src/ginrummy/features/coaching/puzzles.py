"""Puzzles: first the player's own mistakes, the newest first, and then the stock."""

import json
import time
from functools import cache
from hashlib import blake2b
from pathlib import Path

from sqlalchemy import Connection
from typing_extensions import TypedDict

from ginrummy.bots.analysis import jobs
from ginrummy.bots.analysis.answers import PuzzleVerdict
from ginrummy.engine.cards import parse_card
from ginrummy.engine.moves import parse_move
from ginrummy.engine.view import View, ViewJson, parse_view, view_of
from ginrummy.features.coaching import puzzle_queries
from ginrummy.features.coaching.puzzle_queries import Mistake
from ginrummy.i18n import _
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.service.caller import Caller
from ginrummy.service.limits import Rate
from ginrummy.service.live import storage
from ginrummy.service.live.damaged_tables import DamagedTable
from ginrummy.service.site import Site
from ginrummy.table.answers import HandJson
from ginrummy.table.payload import hand_json

PUZZLES = Rate(_("Too many puzzles."), 40, 120)
STOCK = Path(__file__).with_name("puzzles.jsonl")


class PuzzleJson(TypedDict):
    """`hand` is as at a table. `own` is whether it comes from the caller's game."""

    id: str
    view: ViewJson
    hand: HandJson
    own: bool


async def next_for(site: Site, caller: Caller) -> PuzzleJson:
    """The same one until it is answered. Once all have been, the stock's that was longest ago."""
    site.limits.spend(PUZZLES, caller.id)
    return await site.database.read(_next, caller.id)


def _next(connection: Connection, player_id: str) -> PuzzleJson:
    if own := _next_own(connection, player_id):
        puzzle_id, view = own
    else:
        tried = puzzle_queries.tried(connection, player_id)
        puzzle_id = min(_stock(), key=lambda id: (tried.get(id, 0), _digest(player_id + id)))
        view = _stock_view(puzzle_id)
    return {
        "id": puzzle_id,
        "view": view.to_json(),
        "hand": hand_json(view),
        "own": own is not None,
    }


def _next_own(connection: Connection, player_id: str) -> tuple[str, View] | None:
    damaged: list[str] = []
    while mistake := puzzle_queries.newest_untried_mistake(connection, player_id, but_not=damaged):
        if view := _view_before(connection, mistake):
            return mistake.id, view
        damaged.append(mistake.id)
    return None


async def answer(site: Site, caller: Caller, puzzle_id: str, typed: str) -> PuzzleVerdict:
    site.limits.spend(PUZZLES, caller.id)
    view = await site.database.read(_view, caller.id, puzzle_id)
    move = parse_move(typed).without_layout  # a puzzle asks for no layout
    if move not in view.legal:
        raise Refusal(ErrorCode.ILLEGAL, _("That move can't be made in this position."))
    verdict = await site.hank.ask(caller.id, jobs.verdict, view, move)
    await site.database.write(puzzle_queries.mark_tried, caller.id, puzzle_id, time.time())
    return verdict


def _view(connection: Connection, player_id: str, puzzle_id: str) -> View:
    if puzzle_id in _stock():
        return _stock_view(puzzle_id)
    mistake = puzzle_id.isprintable() and puzzle_queries.own_mistake(
        connection, player_id, puzzle_id
    )
    if mistake and (view := _view_before(connection, mistake)):
        return view
    raise Refusal(ErrorCode.NOT_FOUND, _("There is no such puzzle."))


def _view_before(connection: Connection, mistake: Mistake) -> View | None:
    """None if its game is damaged."""
    try:
        table, _meta = storage.load(connection, mistake.table_id)
    except DamagedTable:
        return None
    steps, place = table.record(("", "")).steps(), (mistake.hand, mistake.move)
    views = (view_of(game, mistake.seat) for *at, game, _move in steps if tuple(at) == place)
    return next(views, None)


@cache
def _stock() -> dict[str, str]:
    """Each line by its digest, so that a new stock doesn't inherit the old one's tries."""
    return {_digest(line): line for line in STOCK.read_text("ascii").splitlines()}


def _stock_view(puzzle_id: str) -> View:
    fields = json.loads(_stock()[puzzle_id])
    return parse_view(fields)._replace(drawn=fields["drawn"] and parse_card(fields["drawn"]))


def _digest(text: str) -> str:
    return blake2b(text.encode(), digest_size=6).hexdigest()
