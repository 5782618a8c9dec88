"""A game on the player's own device: what the page asks in place of the server, and the answers.

Nothing is stored here, so each request brings the whole game. The types of the requests are in
frontend/features/offline/python.js.
"""

import json
from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias

from ginrummy.bots.levels import DEFAULT_LEVEL, Level
from ginrummy.engine.errors import GinError, quoted
from ginrummy.engine.pad import lay_out, score_pad
from ginrummy.engine.rules import parse_rules
from ginrummy.i18n import _
from ginrummy.refusals import STATUS, ErrorCode, Refusal
from ginrummy.solo import advice, same_device, setups, turns
from ginrummy.table import moves, payload
from ginrummy.table.clocks import Moment
from ginrummy.table.counts import counts_for
from ginrummy.table.log import Entry, NewEntry
from ginrummy.table.meta import Occupant, Seating, TableMeta
from ginrummy.table.replaying import MISREAD, Damaged, replayed, setup_from
from ginrummy.table.setup import Counted, Setup
from ginrummy.table.state import Table

Json: TypeAlias = dict[str, Any]

NEED_NUMPY = frozenset({"reply", "hint", "tutor"})
_SEAT = 0


def answer(name: str, request: str, translate: Callable[[str], str]) -> str:
    """JSON in and out: `{"answer"}`, or a refusal's `{"status", "error"}` as the server's are."""
    content: Json
    try:
        content = {"answer": _REQUESTS[name](json.loads(request))}
    except (Refusal, GinError) as error:
        refusal = error if isinstance(error, Refusal) else Refusal.of(ErrorCode.MALFORMED, error)
        content = {"status": STATUS[refusal.code], "error": refusal.to_json()}
    return json.dumps(_translated(content, translate))


def _translated(content: object, translate: Callable[[str], str]) -> object:
    if isinstance(content, dict):
        return {key: _translated(value, translate) for key, value in content.items()}
    if isinstance(content, list | tuple):
        return [_translated(value, translate) for value in content]
    return translate(content) if isinstance(content, str) else content


class _Seated(NamedTuple):
    """A game, and who is playing it."""

    table: Table
    meta: TableMeta

    @staticmethod
    def of(request: Json) -> "_Seated":
        game, player = request["game"], request["player"]
        table = _table_of(game)
        meta = TableMeta(
            id=game["id"],
            seating=_seating(table.setup),
            previous_id=None,
            series_id=game["id"],
            touched_at=0,
            occupants=[Occupant(player["id"], player["name"], player["kind"], True, 0)],
            kept_for=None,
            chat=[],
            rematch=None,
            series={},
            ratings=[],
            advised=game["advised"],
        )
        return _Seated(table, meta)

    def state(self) -> Json:
        table, meta, ending = self.table, self.meta, None
        common = payload.for_both(table, meta)
        if table.game.final and Counted.STATISTICS in table.setup.counts:
            counts = counts_for(table.game, _SEAT)
            common["series"] = counts["wins"], 1 - counts["wins"]
            ending = {"record": table.record(meta.names(table.setup)).to_json(), "counts": counts}
        return {
            "table": payload.for_seat(common, table, meta, _SEAT, Moment(0)),
            "hank_is_next": turns.turn_due(table) is not None,
            "ending": ending,
        }

    def after(self, new: NewEntry, now: float) -> Json:
        entry, table = moves.applied(self.table, self.meta.id, new, now)
        stored = entry.seat, entry.move, entry.at, entry.bot_version
        return self._replace(table=table).state() | {"entry": stored}


def _seating(setup: Setup) -> Seating:
    if setup.same_device:
        return Seating.SAME_DEVICE
    return Seating.PRACTICE if setup.practice else Seating.HANK


def _table_of(game: Json) -> Table:
    try:
        setup = setup_from(game["setup"])
        if not (setup.same_device or (setup.bot and setup.bot.level in list(Level))):
            raise Damaged("it can't be played on one device")
        log = (Entry("", number, *entry) for number, entry in enumerate(game["log"], 1))
        return replayed(Table.opened(setup), log)
    except (Damaged, *MISREAD):
        why = _("This device’s copy of the game is damaged, so it can’t go on.")
        raise Refusal(ErrorCode.DAMAGED, why) from None


def _open(request: Json) -> Json:
    if request.get("tutorial"):
        return {"setup": setups.tutorial().stored()}
    written, level = request.get("rules"), request.get("level") or DEFAULT_LEVEL
    rules = parse_rules({} if written is None else written, request["preset"])
    if request.get("opponent") == "same-device":
        setup = same_device.on_same_device(rules, request.get("names"), request["seed"])
        return {"setup": setup.stored()}
    if level not in list(Level):
        raise GinError(_("Hank has no level {level}.", level=quoted(level)))
    return {"setup": setups.against_hank(rules, Level(level), request["seed"]).stored()}


def _move(request: Json) -> Json:
    seated = _Seated.of(request)
    version, typed, now = request["version"], request["move"], request["now"]
    new = moves.decide(*seated, _SEAT, version, typed, now, turns.hanks_version())
    return seated.after(new, now)


def _reply(request: Json) -> Json:
    seated = _Seated.of(request)
    turn = turns.turn_due(seated.table)
    if turn is None:
        raise moves.stale()
    [new] = turns.replies([turn])
    return seated.after(new, request["now"])


def _tutor(request: Json) -> object:
    return advice.tutor(_table_of(request["game"]), _SEAT, request["version"], request["move"])()


def _tally(request: Json) -> object:
    rules = parse_rules(request["rules"])
    return score_pad(rules, request["hands"], request["dealer"], request["partial"]).to_json()


def _showdown(request: Json) -> object:
    rules = parse_rules(request["rules"])
    return lay_out(rules, request["knocker"], request["defender"], request["upcard"])


_REQUESTS: dict[str, Callable[[Json], object]] = {
    "open": _open,
    "show": lambda request: _Seated.of(request).state(),
    "move": _move,
    "reply": _reply,
    "hint": lambda request: advice.hint(_table_of(request["game"]), _SEAT)(),
    "tutor": _tutor,
    "tally": _tally,
    "showdown": _showdown,
}
