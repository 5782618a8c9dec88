"""Becoming an owner, naming others, and the list of what they have done."""

from typing import Annotated

from fastapi import Query
from sqlalchemy import Connection
from typing_extensions import TypedDict

from ginrummy.features.owner import actions, claiming, owners
from ginrummy.features.owner.access import (
    AnOwner,
    confirm_password,
    is_owner,
    owner_ids,
    owner_router,
)
from ginrummy.features.owner.actions import OwnerActionsJson
from ginrummy.i18n import _
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.service.caller import Caller, PlayerJson, player_json
from ginrummy.service.players.credentials import account_key
from ginrummy.service.site import Site
from ginrummy.store import players
from ginrummy.store.players import Player
from ginrummy.web.api.answers import DoneJson
from ginrummy.web.api.bodies import Body
from ginrummy.web.dependencies import APlayer, TheSite
from ginrummy.web.responses import Json, api_router

claims, router = api_router("/claims"), owner_router()


class OwnersClaim(Body):
    secret: str


class ChangeOfOwner(Body):
    name: str
    password: str


class OwnersJson(TypedDict):
    owners: list[PlayerJson]


class IsOwnerJson(TypedDict):
    """`is_owner` says whether the caller is one of the site's owners."""

    is_owner: bool


async def whether_owner(site: Site, caller: Caller | None) -> IsOwnerJson:
    if caller is None or not caller.player.has_account:
        return {"is_owner": False}
    return {"is_owner": await site.database.read(is_owner, caller.id)}


# It changes nothing, but the secret must stay out of access logs.
@claims.post("/check")
async def check_claim(site: TheSite, body: OwnersClaim) -> Json[DoneJson]:
    """Check the secret of the link that a site with no owner prints. It doesn't use the link up."""
    await site.database.read(claiming.check, body.secret)
    return Json(DoneJson())


@claims.post("")
async def claim_site(site: TheSite, caller: APlayer, body: OwnersClaim) -> Json[DoneJson]:
    """Make the calling account the site's first owner, by the secret of the printed link."""
    await site.database.write(claiming.claim, caller, body.secret)
    return Json(DoneJson())


@router.get("/owners")
async def list_owners(site: TheSite) -> Json[OwnersJson]:
    """The site's owners."""

    def read(connection: Connection) -> list[PlayerJson]:
        found = (players.by_id(connection, each) for each in owner_ids(connection))
        return [player_json(player) for player in found if player]

    return Json({"owners": await site.database.read(read)})


@router.post("/owners")
async def add_owner(site: TheSite, caller: AnOwner, body: ChangeOfOwner) -> Json[DoneJson]:
    """Make the account of that name an owner. `password` is the caller's."""
    await confirm_password(site, caller, body.password)
    await site.database.write(lambda db: owners.add(db, caller, _account(db, body.name)))
    return Json(DoneJson())


@router.post("/owners/remove")
async def remove_owner(site: TheSite, caller: AnOwner, body: ChangeOfOwner) -> Json[DoneJson]:
    """End an account's being an owner, unless it is the last. `password` is the caller's."""
    await confirm_password(site, caller, body.password)
    await site.database.write(lambda db: owners.remove(db, caller, _account(db, body.name)))
    return Json(DoneJson())


@router.get("/actions")
async def list_actions(
    site: TheSite, before: Annotated[int | None, Query(ge=0, lt=2**31)] = None
) -> Json[OwnerActionsJson]:
    """What owners have done, a page at a time."""
    return Json(await site.database.read(actions.page, before))


def _account(connection: Connection, name: str) -> Player:
    if player := players.account(connection, account_key(name)):
        return player
    message = _("No account has that name. A guest must create an account first.")
    raise Refusal(ErrorCode.NOT_FOUND, message)
