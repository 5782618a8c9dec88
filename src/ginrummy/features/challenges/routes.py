"""Making and declining a challenge, and the people whom a player has met."""

from fastapi import Request
from pydantic import Field, StrictBool

from ginrummy.features.challenges import challenging, people, queries
from ginrummy.features.challenges.people import PeopleJson
from ginrummy.i18n import _
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.service import limits
from ginrummy.service.tables import setups
from ginrummy.table.answers import TableJson
from ginrummy.web.api import bodies
from ginrummy.web.api.answers import DoneJson
from ginrummy.web.dependencies import APlayer, APlayerOrBot, TheSite
from ginrummy.web.feature import with_more_keys
from ginrummy.web.responses import Json, api_router

router = api_router()


class NewChallenge(bodies.Terms):
    name: str | None = Field(None, description="Of an account")
    player: str | None = Field(
        None, pattern=bodies.ID, description="A past opponent's id, or a bot's"
    )
    watchable: StrictBool = False


class Availability(bodies.Body):
    takes_challenges: StrictBool


@router.post("/challenges")
async def challenge(site: TheSite, caller: APlayerOrBot, body: NewChallenge) -> Json[TableJson]:
    """Challenge a player, by either `name` or `player`. The answer is a waiting private table,
    whose other seat is kept.

    It appears in that player's `/api/me/tables`, with `challenge` true. Joining accepts it, and the
    host's `leave` withdraws it. While one waits between two players, another from either is 409
    `not-now`.

    A player who has turned challenges off and one who has blocked the caller give the same 403.
    """
    rules = body.rules_at(site)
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
async def decline(site: TheSite, caller: APlayerOrBot, table_id: str) -> Json[TableJson]:
    """Decline a challenge. The answer is its table, called off."""
    room = await challenging.decline(site, caller, table_id)
    return Json(room.payload(1))


@router.get("/me/people")
async def people_played(request: Request, site: TheSite, caller: APlayer) -> Json[PeopleJson]:
    """The 500 people whom the caller has met most often, and up to 100 bots to challenge."""
    known = await site.database.read(people.known_to, caller.id)
    return Json(await with_more_keys(request, "/api/me/people", caller, known))


@router.put("/me/challenges")
async def take_challenges(
    site: TheSite, caller: APlayerOrBot, body: Availability
) -> Json[DoneJson]:
    """Turn challenges to the caller on or off. Those that wait already can still be accepted."""
    site.limits.spend(limits.CHANGES, caller.id)
    await site.database.write(queries.set_refusing, caller.id, not body.takes_challenges)
    return Json({})
