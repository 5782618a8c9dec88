"""Challenges, the people whom a player has met, and blocks."""

from typing import Annotated

from fastapi import Path
from pydantic import Field, StrictBool

from ginrummy.engine.rules import parse_rules
from ginrummy.features.blocks import blocking
from ginrummy.features.challenges import challenging, people
from ginrummy.features.challenges.people import PeopleJson
from ginrummy.i18n import _
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.service.tables import setups
from ginrummy.table.answers import TableJson
from ginrummy.web.api import bodies
from ginrummy.web.api.answers import DoneJson
from ginrummy.web.api.routing import api_router
from ginrummy.web.dependencies import APlayer, TheSite
from ginrummy.web.responses import Json

router = api_router()

PlayerId = Annotated[str, Path(pattern=bodies.ID)]


class NewChallenge(bodies.Terms):
    name: str | None = Field(None, description="Of an account")
    player: str | None = Field(None, pattern=bodies.ID, description="The id of a past opponent")
    watchable: StrictBool = False


class Availability(bodies.Body):
    takes_challenges: StrictBool


@router.post("/challenges")
async def challenge(site: TheSite, caller: APlayer, body: NewChallenge) -> Json[TableJson]:
    rules = parse_rules({} if body.rules is None else body.rules, site.policy.preset)
    if body.name is not None and body.player is None:
        opponent = await challenging.find_account(site, caller, body.name)
    elif body.player is not None and body.name is None:
        opponent = await challenging.find_opponent(site, caller, body.player)
    else:
        raise Refusal(ErrorCode.MALFORMED, _('A challenge takes either "name" or "player".'))
    setup = setups.private(rules, body.move_seconds, None, body.watchable)
    room = await challenging.challenge(site, caller, opponent, setup)
    return Json(room.payload(0))


@router.post("/tables/{table_id}/decline")
async def decline(site: TheSite, caller: APlayer, table_id: str) -> Json[TableJson]:
    room = await challenging.decline(site, caller, table_id)
    return Json(room.payload(1))


@router.get("/me/people")
async def people_played(site: TheSite, caller: APlayer) -> Json[PeopleJson]:
    return Json(await site.database.read(people.known_to, caller.player))


@router.put("/me/challenges")
async def take_challenges(site: TheSite, caller: APlayer, body: Availability) -> Json[DoneJson]:
    await people.take_challenges(site, caller, body.takes_challenges)
    return Json({})


@router.put("/me/blocks/{player_id}")
async def block(site: TheSite, caller: APlayer, player_id: PlayerId) -> Json[DoneJson]:
    await blocking.block(site, caller, player_id)
    return Json({})


@router.delete("/me/blocks/{player_id}")
async def lift_block(site: TheSite, caller: APlayer, player_id: PlayerId) -> Json[DoneJson]:
    await blocking.lift(site, caller, player_id)
    return Json({})
