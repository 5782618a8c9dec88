"""Who may use an owner's routes. It is read for each request, so a removal counts at once."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request
from sqlalchemy import Connection, select

from ginrummy.features.owner.schema import owners
from ginrummy.i18n import _
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.service.caller import Caller
from ginrummy.service.players import credentials
from ginrummy.service.site import Site
from ginrummy.store.schema.people import players
from ginrummy.web.dependencies import APlayer, TheSite
from ginrummy.web.middleware import check_origin
from ginrummy.web.responses import api_router


def is_owner(connection: Connection, player_id: str) -> bool:
    return connection.scalar(select(owners).filter_by(player_id=player_id)) is not None


def owner_ids(connection: Connection) -> list[str]:
    """Of those who can act: the command line may have banned one."""
    able = select(players.c.id).join(owners).where(~players.c.banned)
    return list(connection.scalars(able.order_by(players.c.name_key)))


async def _owner(request: Request, site: TheSite, caller: APlayer) -> Caller:
    """Anyone who is not an owner of the site gets 403 `not-allowed`."""
    check_origin(request)  # even of a request that only reads
    if not await site.database.read(is_owner, caller.id):
        raise Refusal(ErrorCode.NOT_ALLOWED, _("Only an owner of this site can do that."))
    return caller


AnOwner = Annotated[Caller, Depends(_owner)]


def owner_router() -> APIRouter:
    """Each of its routes is guarded, whether or not it asks for `AnOwner`."""
    router = api_router("/owner")
    router.dependencies.append(Depends(_owner))
    return router


async def confirm_password(site: Site, caller: Caller, password: str) -> None:
    try:
        await credentials.confirm(site, caller, password)
    except Refusal as refusal:
        if refusal.code is not ErrorCode.WRONG_PASSWORD:
            raise
        raise Refusal(refusal.code, _("That is not your password.")) from None
