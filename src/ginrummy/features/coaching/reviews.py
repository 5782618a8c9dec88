"""A game with both hands face up at every step, beside Hank's opinion of each decision."""

from typing_extensions import TypedDict

from ginrummy import solo
from ginrummy.bots.analysis import jobs
from ginrummy.bots.analysis.answers import PuzzleVerdict, Review
from ginrummy.engine.moves import parse_move
from ginrummy.engine.record import Record
from ginrummy.engine.rules import RulesJson
from ginrummy.engine.seats import Pair, Seat
from ginrummy.engine.tally import FinalJson
from ginrummy.engine.view import View, ViewJson, view_of
from ginrummy.features.coaching.hints import HINTS
from ginrummy.i18n import _
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.service.caller import Caller
from ginrummy.service.limits import Rate
from ginrummy.service.live import hank_jobs
from ginrummy.service.live.room import Room
from ginrummy.service.play.face_up import FaceUpHandJson, face_up
from ginrummy.service.site import Site
from ginrummy.table.answers import HandJson, LabelsJson, OriginJson
from ginrummy.table.meta import PersonKind
from ginrummy.table.payload import hand_json, labels_json, origin_json

REVIEWS = Rate(_("Too many reviews."), 10, 10)


class FacedMistakeJson(TypedDict):
    """What the player saw just before one of their mistakes. `held` is a table's `hand`."""

    hand: int
    move: int
    view: ViewJson
    held: HandJson


class ReviewedGameJson(LabelsJson, OriginJson):
    review: Review
    mistakes: list[FacedMistakeJson]
    helped: bool
    players: Pair[str]
    opponent_kind: PersonKind | None  # None for Hank
    rules: RulesJson
    final: FinalJson | None
    hands: list[FaceUpHandJson]


class ReadinessJson(TypedDict):
    """From 0 to 1. A new install compiles Hank once, and a review waits for that."""

    ready: float


async def readiness(site: Site, caller: Caller) -> ReadinessJson:
    site.limits.spend(HINTS, caller.id)
    return {"ready": await site.hank.ask(caller.id, hank_jobs.share_compiled)}


async def review(site: Site, caller: Caller, room: Room, seat: Seat) -> ReviewedGameJson:
    solo.check_reviewable(room.table)
    record, seated = room.record(), room.meta.occupants
    site.limits.spend(REVIEWS, caller.id)
    reviewed = await site.hank.ask_at_low_priority(caller.id, jobs.review, record, seat)
    return {
        "review": reviewed,
        "mistakes": _mistakes(record, reviewed),
        "helped": room.table.is_helped(room.meta.advised),
        **labels_json(room.table.setup),
        **origin_json(room.table.setup),
        "players": record.players,
        "opponent_kind": seated[1 - seat].kind if len(seated) == 2 else None,
        "rules": record.game.rules.to_json(),
        "final": record.game.final.to_json() if record.game.final else None,
        "hands": await face_up(record),
    }


async def verdict(
    site: Site, caller: Caller, room: Room, seat: Seat, hand: int, move: int, typed: str
) -> PuzzleVerdict:
    """On another move in place of one of the caller's own. Nothing is stored."""
    solo.check_reviewable(room.table)
    site.limits.spend(HINTS, caller.id)
    view = _views(room.record(), seat).get((hand, move))
    if view is None:
        why = _("You made no move {move} in a finished hand {hand}.", hand=hand, move=move)
        raise Refusal(ErrorCode.NOT_FOUND, why)
    instead = parse_move(typed).without_layout
    if instead not in view.legal:
        raise Refusal(ErrorCode.ILLEGAL, _("That move can't be made in this position."))
    return await site.hank.ask(caller.id, jobs.verdict, view, instead)


def _mistakes(record: Record, reviewed: Review) -> list[FacedMistakeJson]:
    views = _views(record, reviewed["seat"])
    places = [
        (number, decision["move"])
        for number, hand in enumerate(reviewed["hands"], 1)
        for decision in hand["decisions"]
        if decision["mistake"]
    ]
    return [_faced(*place, views[place]) for place in places]


def _faced(hand: int, move: int, view: View) -> FacedMistakeJson:
    return {"hand": hand, "move": move, "view": view.to_json(), "held": hand_json(view)}


def _views(record: Record, seat: Seat) -> dict[tuple[int, int], View]:
    """Before each of the seat's moves, by the number of the hand and of the move."""
    return {
        (hand, move): view_of(game, seat)
        for hand, move, game, _played in record.steps()
        if game.turn == seat
    }
