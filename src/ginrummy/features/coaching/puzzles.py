"""Puzzles: those missed days ago, then the player's own mistakes, and then the stock."""

import json
import time
from collections.abc import Iterator
from functools import cache
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import Connection
from typing_extensions import TypedDict

from ginrummy.bots.analysis import jobs
from ginrummy.bots.analysis.answers import PuzzleVerdict
from ginrummy.bots.analysis.themes import Theme
from ginrummy.engine.cards import parse_card
from ginrummy.engine.moves import parse_move
from ginrummy.engine.view import View, ViewJson, parse_view
from ginrummy.features.coaching import puzzle_queries, puzzle_record
from ginrummy.features.coaching.puzzle_queries import Mistake
from ginrummy.features.coaching.puzzle_record import CountedJson, PuzzleRecordJson, Tries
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
    """`hand` is as at a table. `own` is whether it comes from the caller's game, and `missed`
    whether they got it wrong before. `theme` is null while an old game waits for its themes.
    """

    id: str
    view: ViewJson
    hand: HandJson
    own: bool
    theme: Theme | None
    missed: bool
    record: PuzzleRecordJson


class AnsweredPuzzleJson(PuzzleVerdict, CountedJson):
    """The verdict, and the caller's record with this answer in it."""


class _Puzzle(NamedTuple):
    id: str
    view: View
    theme: Theme | None
    is_own: bool


async def next_for(site: Site, caller: Caller, theme: Theme | None = None) -> PuzzleJson:
    """The same one until it is answered. Once all have been, the stock's that was longest ago."""
    site.limits.spend(PUZZLES, caller.id)
    return await site.database.read(_next, caller.id, theme, time.time())


def _next(connection: Connection, player_id: str, theme: Theme | None, now: float) -> PuzzleJson:
    tried = puzzle_record.tried(connection, player_id)
    due = (_find(connection, player_id, id) for id in _due(tried, theme, now))
    puzzle = (
        next(filter(None, due), None)
        or _next_own(connection, player_id, theme)
        or _next_in_stock(player_id, tried, theme)
    )
    return {
        "id": puzzle.id,
        "view": puzzle.view.to_json(),
        "hand": hand_json(puzzle.view),
        "own": puzzle.is_own,
        "theme": puzzle.theme,
        "missed": tried.get(puzzle.id, Tries()).missed,
        "record": puzzle_record.record(connection, player_id),
    }


def _due(tried: dict[str, Tries], theme: Theme | None, now: float) -> Iterator[str]:
    """The missed puzzles whose time has come, the oldest first."""
    for puzzle_id, tries in sorted(tried.items(), key=lambda item: item[1].at):
        if tries.missed and tries.is_forgotten(now) and theme in (None, tries.theme):
            yield puzzle_id


def _next_own(connection: Connection, player_id: str, theme: Theme | None) -> _Puzzle | None:
    damaged: list[str] = []
    while mistake := puzzle_queries.newest_untried_mistake(connection, player_id, theme, damaged):
        if puzzle := _of_mistake(connection, mistake):
            return puzzle
        damaged.append(mistake.id)
    return None


def _next_in_stock(player_id: str, tried: dict[str, Tries], theme: Theme | None) -> _Puzzle:
    ids = [id for id, (its_theme, _line) in _stock().items() if theme in (None, its_theme)]
    if not ids:
        raise Refusal(ErrorCode.NOT_FOUND, _("There is no puzzle of that theme."))
    return _of_stock(min(ids, key=lambda id: (tried.get(id, Tries()).at, _digest(player_id + id))))


async def answer(site: Site, caller: Caller, puzzle_id: str, typed: str) -> AnsweredPuzzleJson:
    site.limits.spend(PUZZLES, caller.id)
    puzzle = await site.database.read(_find, caller.id, puzzle_id)
    if puzzle is None:
        raise Refusal(ErrorCode.NOT_FOUND, _("There is no such puzzle."))
    move = parse_move(typed).without_layout  # a puzzle asks for no layout
    if move not in puzzle.view.legal:
        raise Refusal(ErrorCode.ILLEGAL, _("That move can't be made in this position."))
    verdict = await site.hank.ask(caller.id, jobs.verdict, puzzle.view, move)
    counted = await site.database.write(
        puzzle_record.add_answer,
        caller.id,
        puzzle_id,
        puzzle.theme,
        is_right=verdict["right"],
        at=time.time(),
    )
    return {**verdict, **counted}


def _find(connection: Connection, player_id: str, puzzle_id: str) -> _Puzzle | None:
    if puzzle_id in _stock():
        return _of_stock(puzzle_id)
    mistake = puzzle_id.isprintable() and puzzle_queries.own_mistake(
        connection, player_id, puzzle_id
    )
    return _of_mistake(connection, mistake) if mistake else None


def _of_mistake(connection: Connection, mistake: Mistake) -> _Puzzle | None:
    """None if its game is damaged."""
    try:
        table, _meta = storage.load(connection, mistake.table_id)
    except DamagedTable:
        return None
    in_hand = table.record(("", "")).faced_by(mistake.seat, mistake.hand)
    faced = in_hand.get((mistake.hand, mistake.move))
    return _Puzzle(mistake.id, faced.view, mistake.theme, is_own=True) if faced else None


@cache
def _stock() -> dict[str, tuple[Theme, str]]:
    """Each line by its digest, so that a new stock doesn't inherit the old one's tries."""
    lines = STOCK.read_text("ascii").splitlines()
    return {_digest(line): (Theme(json.loads(line)["theme"]), line) for line in lines}


def _of_stock(puzzle_id: str) -> _Puzzle:
    theme, line = _stock()[puzzle_id]
    fields = json.loads(line)
    view = parse_view(fields)._replace(drawn=fields["drawn"] and parse_card(fields["drawn"]))
    return _Puzzle(puzzle_id, view, theme, is_own=False)


def _digest(text: str) -> str:
    return blake2b(text.encode(), digest_size=6).hexdigest()
