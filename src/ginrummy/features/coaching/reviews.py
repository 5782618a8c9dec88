"""A game with both hands face up at every step, beside Hank's opinion of each decision."""

from typing_extensions import TypedDict

from ginrummy import solo
from ginrummy.bots.analysis import jobs
from ginrummy.bots.analysis.answers import Review
from ginrummy.engine.rules import RulesJson
from ginrummy.engine.seats import Pair, Seat
from ginrummy.engine.tally import FinalJson
from ginrummy.features.coaching.hints import HINTS
from ginrummy.i18n import _
from ginrummy.service.caller import Caller
from ginrummy.service.limits import Rate
from ginrummy.service.live import hank_jobs
from ginrummy.service.live.room import Room
from ginrummy.service.play.face_up import FaceUpHandJson, face_up
from ginrummy.service.site import Site
from ginrummy.table.answers import LabelsJson, OriginJson
from ginrummy.table.meta import PersonKind
from ginrummy.table.payload import labels_json, origin_json

REVIEWS = Rate(_("Too many reviews."), 10, 10)


class ReviewedGameJson(LabelsJson, OriginJson):
    review: Review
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
    return {
        "review": await site.hank.ask_at_low_priority(caller.id, jobs.review, record, seat),
        "helped": room.table.is_helped(room.meta.advised),
        **labels_json(room.table.setup),
        **origin_json(room.table.setup),
        "players": record.players,
        "opponent_kind": seated[1 - seat].kind if len(seated) == 2 else None,
        "rules": record.game.rules.to_json(),
        "final": record.game.final.to_json() if record.game.final else None,
        "hands": await face_up(record),
    }
