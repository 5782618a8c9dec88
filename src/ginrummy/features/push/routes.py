"""Asking for notifications on a device."""

import time
from typing import Annotated

from fastapi import Query, Request
from pydantic import Field
from typing_extensions import TypedDict

from ginrummy.features.push import claims, device_queries, subscriptions
from ginrummy.features.push.device_queries import Subscription
from ginrummy.features.push.notifier import Notifier
from ginrummy.web.api.answers import DoneJson
from ginrummy.web.api.bodies import Body
from ginrummy.web.dependencies import APlayer, TheSite
from ginrummy.web.language import language_of
from ginrummy.web.responses import Json, api_router

router = api_router("/me/push")
_TableId = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,64}$")]


class PushKeys(Body):
    p256dh: str
    auth: str


class NewSubscription(Body):
    """A browser's `PushSubscription`, as JSON."""

    endpoint: str = Field(max_length=2048)
    keys: PushKeys


class PushJson(TypedDict):
    """The site's public key, and where and in which language this session's notices are sent.
    `wanted` is the session's choice, if it has made one. It stays true when a subscription expires.
    """

    key: str
    endpoint: str | None
    language: str | None
    wanted: bool | None


class StaleJson(TypedDict):
    """Those of the tables asked about that have nothing to tell the caller any more."""

    tables: list[str]


@router.get("")
async def push_status(site: TheSite, caller: APlayer) -> Json[PushJson]:
    held = await site.database.read(device_queries.of_session, caller.token_hash)
    answer: PushJson = {
        "key": await site.part(Notifier).sender.public_key(),
        "endpoint": held.endpoint if held else None,
        "language": held.language if held else None,
        "wanted": await site.database.read(device_queries.is_wanted, caller.token_hash),
    }
    return Json(answer)


@router.get("/stale")
async def stale_notifications(
    site: TheSite, caller: APlayer, table: Annotated[list[_TableId], Query(max_length=20)]
) -> Json[StaleJson]:
    found = await site.database.read(claims.stale, caller.id, table, site.clock.now())
    return Json(StaleJson(tables=found))


@router.post("")
async def start_push(
    request: Request, site: TheSite, caller: APlayer, body: NewSubscription
) -> Json[DoneJson]:
    new = Subscription(
        token_hash=caller.token_hash,
        endpoint=body.endpoint,
        public_key=body.keys.p256dh,
        auth_secret=body.keys.auth,
        language=language_of(request).tag,
        made_at=time.time(),
    )
    await subscriptions.start(site, caller, new)
    return Json(DoneJson())


@router.post("/stop")
async def stop_push(site: TheSite, caller: APlayer) -> Json[DoneJson]:
    await subscriptions.stop(site, caller)
    return Json(DoneJson())
