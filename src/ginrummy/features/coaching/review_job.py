"""All of a review that grows with the game, for a worker to run."""

from typing import NamedTuple

import orjson
from typing_extensions import TypedDict

from ginrummy.bots.analysis import jobs
from ginrummy.engine.record import Record
from ginrummy.engine.seats import Seat
from ginrummy.engine.view import View, ViewJson
from ginrummy.i18n.languages import Language
from ginrummy.service.play.face_up import face_up
from ginrummy.table.answers import HandJson
from ginrummy.table.payload import hand_json


class FacedMistakeJson(TypedDict):
    """What the player saw just before one of their mistakes. `held` is a table's `hand`."""

    hand: int
    move: int
    view: ViewJson
    held: HandJson


class Reviewed(NamedTuple):
    """As JSON text, which the server passes on without unpacking or translating it."""

    review: bytes
    mistakes: bytes
    hands: bytes


def review(record: Record, seat: Seat, language: Language) -> Reviewed:
    reviewed, faced = jobs.review(record, seat), record.faced_by(seat)
    mistakes = [
        _mistake(number, decision["move"], faced[number, decision["move"]].view)
        for number, hand in enumerate(reviewed["hands"], 1)
        for decision in hand["decisions"]
        if decision["mistake"]
    ]
    hands = [face_up(*deal) for deal in record.deals()]
    translated = orjson.dumps(reviewed, language.translate, orjson.OPT_PASSTHROUGH_SUBCLASS)
    return Reviewed(translated, orjson.dumps(mistakes), orjson.dumps(hands))


def _mistake(hand: int, move: int, view: View) -> FacedMistakeJson:
    return {"hand": hand, "move": move, "view": view.to_json(), "held": hand_json(view)}
