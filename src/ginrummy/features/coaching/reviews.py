"""A game with both hands face up at every step, beside Hank's opinion of each decision."""

from typing import cast

import orjson
from typing_extensions import TypedDict

from ginrummy import solo
from ginrummy.bots.analysis import jobs
from ginrummy.bots.analysis.answers import PuzzleVerdict, Review
from ginrummy.engine.moves import parse_move
from ginrummy.engine.rules import RulesJson
from ginrummy.engine.seats import Pair, Seat
from ginrummy.engine.tally import FinalJson
from ginrummy.features.coaching import review_job
from ginrummy.features.coaching.hints import HINTS
from ginrummy.features.coaching.review_job import FacedMistakeJson
from ginrummy.i18n import _
from ginrummy.i18n.languages import Language
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.service.caller import Caller
from ginrummy.service.limits import Rate
from ginrummy.service.live.room import Room
from ginrummy.service.play.face_up import FaceUpHandJson
from ginrummy.service.site import Site
from ginrummy.table.answers import LabelsJson, OriginJson
from ginrummy.table.meta import PersonKind
from ginrummy.table.payload import labels_json, origin_json

REVIEWS = Rate(_("Too many reviews."), 10, 10)


class ReviewedGameJson(LabelsJson, OriginJson):
    """`review` is what `ginrummy review --json` prints for the caller's seat. `mistakes` has each
    of the caller's, and `hands` has every hand face up.
    """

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
    return {"ready": await site.hank.share_compiled(caller.id)}


async def review(
    site: Site, caller: Caller, room: Room, seat: Seat, language: Language
) -> ReviewedGameJson:
    """Three parts are JSON text already, so the result is only for `orjson.dumps`."""
    solo.check_reviewable(room.table)
    record, seated = room.record(), room.meta.occupants
    site.limits.spend(REVIEWS, caller.id)
    done = await site.hank.ask_at_low_priority(caller.id, review_job.review, record, seat, language)
    return {
        "review": cast(Review, orjson.Fragment(done.review)),
        "mistakes": cast(list[FacedMistakeJson], orjson.Fragment(done.mistakes)),
        "helped": room.table.is_helped(room.meta.advised),
        **labels_json(room.table.setup),
        **origin_json(room.table.setup),
        "players": record.players,
        "opponent_kind": seated[1 - seat].kind if len(seated) == 2 else None,
        "rules": record.game.rules.to_json(),
        "final": record.game.final.to_json() if record.game.final else None,
        "hands": cast(list[FaceUpHandJson], orjson.Fragment(done.hands)),
    }


async def verdict(
    site: Site, caller: Caller, room: Room, seat: Seat, hand: int, move: int, typed: str
) -> PuzzleVerdict:
    """On another move in place of one of the caller's own. Nothing is stored."""
    solo.check_reviewable(room.table)
    site.limits.spend(HINTS, caller.id)
    faced = room.record().faced_by(seat, hand).get((hand, move))
    if faced is None:
        why = _("You made no move {move} in a finished hand {hand}.", hand=hand, move=move)
        raise Refusal(ErrorCode.NOT_FOUND, why)
    instead = parse_move(typed).without_layout
    if instead not in faced.view.legal:
        raise Refusal(ErrorCode.ILLEGAL, _("That move can't be made in this position."))
    return await site.hank.ask(caller.id, jobs.verdict, faced.view, instead)
