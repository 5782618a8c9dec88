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
    """The site's `applicationServerKey`, and this session's Web Push subscription.

    If `wanted` is true and there is no `endpoint`, the push service has ended the subscription.
    Make a new one, and what it missed is sent.
    """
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
    """Which of up to 20 tables have notifications that can be closed, since they are no longer
    true.

    A device asks whenever it has a page of the site open or gets another notification. It can't be
    woken for that alone, since browsers end the subscription of a site whose pushes show nothing.
    """
    found = await site.database.read(claims.stale, caller.id, table, site.clock.now())
    return Json(StaleJson(tables=found))


@router.post("")
async def start_push(
    request: Request, site: TheSite, caller: APlayer, body: NewSubscription
) -> Json[DoneJson]:
    """Subscribe this session to Web Push. A push service that the site doesn't allow is 403
    `not-allowed`.

    The subscription ends with the session, and a player keeps their ten newest. A request that
    gives the caller a new session carries it over if the player is the same, or if a guest's games
    come along. The `Accept-Language` is kept, for a player who has chosen no language.

    A notification decrypts to `{"title", "text", "language", "path"}`, where `path` is `/t/ID`. It
    takes the place of any earlier one with that path. One that only says that a challenge is no
    longer open also has `"silent": true`. Of two at one table within 2 s, only the later is sent.
    After a crash or a push service's failure, the same one may come twice.

    A player is at the site while a page of it is on screen, has a WebSocket, and has had input in
    the last minute. Meanwhile a notification waits. It is sent when they leave, or after five
    minutes, if it is still true. These are dropped instead: a result that they have seen, a
    declined challenge to a live game, and someone sitting down at their live table.
    """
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
    """End this session's subscription."""
    await subscriptions.stop(site, caller)
    return Json(DoneJson())
