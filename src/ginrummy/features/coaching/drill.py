"""The drill for reading the other hand. Its id is its kind and its seed, and nothing is stored."""

import re
import secrets

from typing_extensions import TypedDict

from ginrummy.bots.analysis import jobs
from ginrummy.bots.analysis.drills import Drill, DrillKind
from ginrummy.engine.cards import NAMES, CardJson, each, gather, names, parse_cards
from ginrummy.engine.view import ViewJson
from ginrummy.i18n import _, ngettext
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.service.limits import Rate
from ginrummy.service.site import Site
from ginrummy.table.answers import ArrangementJson
from ginrummy.table.payload import arranged

DRILLS_BY_ADDRESS = Rate(_("Too many drills from your network."), 60, 60)
_ID = re.compile(rf"({'|'.join(DrillKind)})-([0-9a-f]{{12}})")


class DrillJson(TypedDict):
    """So many of the `choices` are to be marked. `hand` is the view's cards, in their melds."""

    id: str
    kind: DrillKind
    view: ViewJson
    hand: ArrangementJson
    choices: list[CardJson]
    to_mark: int


class DrillCardJson(TypedDict):
    """`chance` is Hank's, from 0 to 1, that the card would meld in the other hand, or that it is
    there. `truth` is whether that is so.
    """

    card: CardJson
    chance: float
    truth: bool


class DrillVerdictJson(TypedDict):
    """`right` goes by the odds, and not by the truth. `cards` has the best to mark first."""

    right: bool
    cards: list[DrillCardJson]
    other_hand: ArrangementJson


async def new(site: Site, address: str, kind: DrillKind) -> DrillJson:
    drill_id = f"{kind}-{secrets.token_hex(6)}"
    drill = await _drill(site, address, drill_id)
    return {
        "id": drill_id,
        "kind": kind,
        "view": drill.view.to_json(),
        "hand": arranged(drill.view.cards),
        "choices": names(gather(drill.odds)),
        "to_mark": drill.to_mark,
    }


async def answer(site: Site, address: str, drill_id: str, typed: str) -> DrillVerdictJson:
    marked = each(parse_cards(typed))
    drill = await _drill(site, address, drill_id)
    if len(marked) != drill.to_mark or not drill.odds.keys() >= set(marked):
        why = ngettext(
            "Mark {count} of the cards on offer.",
            "Mark {count} of the cards on offer.",
            drill.to_mark,
        )
        raise Refusal(ErrorCode.ILLEGAL, why)
    return {
        "right": drill.is_right(marked),
        "cards": [
            {
                "card": NAMES[card],
                "chance": round(drill.odds[card], 2),
                "truth": bool(drill.true_of >> card & 1),
            }
            for card in drill.ranked
        ],
        "other_hand": arranged(drill.other_hand),
    }


async def _drill(site: Site, address: str, drill_id: str) -> Drill:
    site.limits.spend(DRILLS_BY_ADDRESS, address)
    if not (parts := _ID.fullmatch(drill_id)):
        raise Refusal(ErrorCode.NOT_FOUND, _("There is no such drill."))
    return await site.hank.ask(address, jobs.drill, DrillKind(parts[1]), parts[2])
