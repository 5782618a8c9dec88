"""The route by which a device hands in a finished game."""

from typing import Any

from fastapi import Request
from pydantic import Field, StrictBool, StrictFloat, StrictInt
from typing_extensions import TypedDict

from ginrummy.engine.text import parse_json
from ginrummy.features.offline.uploads import keeping
from ginrummy.web.api.bodies import Body
from ginrummy.web.dependencies import APlayer, TheSite
from ginrummy.web.responses import Json, api_router

router = api_router()

# An ordinary game is under 10 KB, and the longest rules bring about 90 KB.
LARGEST_BODIES = {"/api/me/records": 512 * 1024}


class Upload(Body):
    record: dict[str, Any] = Field(description="A finished game against Hank, from seat 0")
    helped: StrictBool = Field(False, description="Whether it had hints, the tutor or undo")
    at: StrictInt | StrictFloat | None = Field(None, description="When it ended, in Unix seconds")
    player: str | None = Field(None, description="If this is not the caller's id, it is refused")


class UploadedJson(TypedDict):
    """The id of a finished table of the caller's."""

    id: str


@router.post("/me/records")
async def upload_record(
    site: TheSite, caller: APlayer, body: Upload, request: Request
) -> Json[UploadedJson]:
    """Keep a game that the caller played on a device, against one level of Hank.

    The player has seat 0, and the record's names are ignored. The game was played to its target, or
    the player resigned. If `at` is missing, in the future or before 2020, the game is dated as it
    arrives. If `player` is given, any other caller gets 409 `not-now`.

    The site replays the record, and checks each deal against its secret and each of Hank's moves
    against Hank. A record that fails, or that has the first deal of one of this site's tables, is a
    422 that names the cause. That and a 413 are final. After any other refusal, or no answer, send
    it again.

    The same record from the same player gives the same id and changes nothing, even if they sent it
    as a guest and have since brought their games to an account. The same deals played differently
    are another game, and each player who sends a record gets a table of their own.

    The game is marked `offline` in the history, its review and its replay. Its player could have
    seen every card, so it counts in their own statistics and grade, and in nothing that others see.
    If another version of Hank played a hand, his moves are not checked, and the game is also marked
    `unchecked`.
    """
    if body.player not in (None, caller.id):
        raise keeping.changed_player()
    # Read again as a record's file is, which refuses nesting too deep to hand to a worker.
    record = parse_json(await request.body())["record"]
    return Json({"id": await keeping.keep(site, caller, record, body.helped, body.at)})
