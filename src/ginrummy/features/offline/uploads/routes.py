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
    if body.player not in (None, caller.id):
        raise keeping.changed_player()
    # Read again as a record's file is, which refuses nesting too deep to hand to a worker.
    record = parse_json(await request.body())["record"]
    return Json({"id": await keeping.keep(site, caller, record, body.helped, body.at)})
