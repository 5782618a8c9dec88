"""A table as one seat is shown it. Whatever is said of the cards comes from that seat's view."""

from functools import lru_cache
from typing import Any

from orjson import Fragment, dumps

from ginrummy.engine.cards import NAMES, Cards, gather, names
from ginrummy.engine.layoffs import knock_layouts
from ginrummy.engine.melds import best_layouts, deadwood, melded
from ginrummy.engine.moves import Action
from ginrummy.engine.seats import Seat, by_seat
from ginrummy.engine.view import View, view_of
from ginrummy.service.live.room import Room
from ginrummy.service.people.names import HANK, kind_of
from ginrummy.store.tables import Status
from ginrummy.table.state import READY, Table


def show(room: Room, seat: Seat, now: float) -> dict[str, Any]:
    """For orjson. What seldom changes is kept ready as JSON."""
    table = room.table
    view = view_of(table.game, seat)
    shown_view = view.to_json()
    if view.turn is None and table.waits_for(seat):
        shown_view["legal"] = [READY]
    room.backdrop = room.backdrop or _backdrop(room)
    return room.backdrop | {
        "version": table.version,
        "view": shown_view,
        "hand": _outlook(view) if view.drawn is not None else _at_rest(view.cards),
        "clock": _clock(table, view.turn, now),
        "claim_in": room.claim_in(seat, now),
    }


def _backdrop(room: Room) -> dict[str, Any]:
    """What both seats see alike, and no move in the middle of a hand can change."""
    table = room.table
    return {
        "id": room.id,
        "status": table.status.value,
        "players": _ready_made(_players(room)),
        "setup": _ready_made(table.setup.to_json()),
        "commitment": table.commitment,
        "hand_number": table.hand_number,
        "sheet": _ready_made([result.summary() for result in table.game.results]),
        "rematch": _rematch(room),
        "series": _series(room),
        "ratings": _ratings(room),
    }


def _ready_made(part: object) -> Fragment:
    return Fragment(dumps(part).decode())  # a copy, since orjson's own bytes keep spare room


def arranged(cards: Cards) -> dict[str, Any]:
    layout = best_layouts(cards)[0]
    return {
        "melds": [names(meld) for meld in layout],
        "unmelded": names(cards ^ melded(layout)),
        "count": deadwood(cards),
    }


@lru_cache(maxsize=16_384)  # a hand is shown three times between one discard and the next draw
def _at_rest(cards: Cards) -> Fragment:
    return _ready_made(arranged(cards) | {"after": {}, "layouts": {}})


def _outlook(view: View) -> dict[str, Any]:
    """The hand, and what each discard would leave, so that the browser needs no rules."""
    after, layouts = {}, {}
    for move in view.legal:
        if move.card is None:
            continue
        kept = view.cards ^ 1 << move.card
        if move.action is Action.DISCARD:
            after[NAMES[move.card]] = deadwood(kept)
        elif len(ways := knock_layouts(kept, gather((*view.discards, move.card)))) > 1:
            layouts[NAMES[move.card]] = [[names(meld) for meld in way] for way in ways]
    return arranged(view.cards) | {"after": after, "layouts": layouts}


def _players(room: Room) -> list[dict[str, Any]]:
    cuts, called = room.table.cuts, room.names
    players = [
        {
            "name": called[seat],
            "kind": kind_of(sitter.has_account),
            "here": sitter.here,
            "ready": cuts[seat] is not None,
        }
        for seat, sitter in enumerate(room.company.sitters)
    ]
    if room.table.setup.level:
        players.append({"name": HANK, "kind": "bot", "here": True, "ready": True})
    return players


def _clock(table: Table, turn: Seat | None, now: float) -> dict[str, Any] | None:
    if table.setup.move_seconds is None:
        return None
    spare = table.since + table.setup.move_seconds - now
    if turn is None:
        left = [max(spare, 0.0) if table.waits_for(seat) else None for seat in (0, 1)]
        return {"left": left, "reserve": table.reserve}
    if spare > 0:
        return {"left": by_seat(turn, spare, None), "reserve": table.reserve}
    reserve = by_seat(turn, max(table.reserve[turn] + spare, 0.0), table.reserve[1 - turn])
    return {"left": by_seat(turn, 0.0, None), "reserve": reserve}


def _rematch(room: Room) -> dict[str, Any] | None:
    rematch = room.company.rematch
    if rematch is None:
        return None
    by = room.seat_of(rematch.asked_by) if rematch.asked_by else None
    return {"id": rematch.id, "by": by, "accepted": rematch.status != Status.WAITING}


def _series(room: Room) -> list[int]:
    """Either player's results tell it all, and Hank or a deleted account has none."""
    series, sitters = room.company.series, room.company.sitters
    for seat, sitter in enumerate(sitters if series else ()):
        if sitter.player_id in series:
            won, games = series[sitter.player_id]
            return list(by_seat(seat, won, games - won))
    return [0, 0]


def _ratings(room: Room) -> list[dict[str, int]] | None:
    changes = room.company.ratings
    if len(changes) < 2:
        return None
    return [{"before": round(before), "after": round(after)} for before, after in changes]
