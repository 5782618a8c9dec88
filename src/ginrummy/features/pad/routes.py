"""The sums that the score pad asks for. Nothing is stored."""

from typing import Any

from fastapi import Depends, Request
from pydantic import Field, StrictBool

from ginrummy.engine.pad import PadJson, lay_out, score_pad
from ginrummy.engine.showdown import ResultJson
from ginrummy.i18n import _
from ginrummy.service.limits import Rate
from ginrummy.web.api.bodies import WithRules
from ginrummy.web.dependencies import TheSite, members_only
from ginrummy.web.middleware import address_of
from ginrummy.web.responses import Json, api_router

SUMS_BY_ADDRESS = Rate(_("Too many requests from your network."), 600, 600)
LARGEST_BODIES = {"/api/tally": 128 * 1024}

router = api_router()


class Hands(WithRules):
    hands: Any = Field(
        description='Each is `{"knocker", "deadwood", "big_gin"?, "doubled"?}`, '
        '`{"winner", "points"}`, or `{}` for a void one'
    )
    dealer: Any = Field(0, description="The seat that dealt first")
    partial: StrictBool = Field(False, description="Stops at a hand that would be refused")


class Showdown(WithRules):
    knocker: str
    defender: str
    upcard: str | None = Field(None, description="The hand's first, where the rules go by it")


@router.post("/tally", dependencies=[Depends(members_only)])
async def tally(request: Request, site: TheSite, body: Hands) -> Json[PadJson]:
    """Score hands that were played with real cards. It stores nothing.

    - `{"knocker": 0, "deadwood": [7, 23]}` is a hand by its counts, by seat and after layoffs. It
      may add `"big_gin": true` or `"doubled": true`.
    - `{"winner": 0, "points": 16}` is a hand by its points. They run from 1 to 999, or from 0 where
      a hand's bonus is 0.
    - `{}` is a void hand.

    A hand that can't be, or one after the end, is a 422 that names it. With `partial`, the answer
    instead scores the hands before that one, and has the sentence as `refusal`. A tally takes 1,000
    hands and 128 KB at most.
    """
    site.limits.spend(SUMS_BY_ADDRESS, address_of(request))
    return Json(score_pad(body.rules_at(site), body.hands, body.dealer, body.partial).to_json())


@router.post("/showdown", dependencies=[Depends(members_only)])
async def showdown(request: Request, site: TheSite, body: Showdown) -> Json[ResultJson]:
    """Settle a showdown between two hands, given as text. The knocker has seat 0. It stores
    nothing.
    """
    site.limits.spend(SUMS_BY_ADDRESS, address_of(request))
    return Json(lay_out(body.rules_at(site), body.knocker, body.defender, body.upcard))
