"""Signing up, in and out."""

from fastapi import APIRouter, Request, Response

from ginrummy.service.people import accounts
from ginrummy.web.api import bodies
from ginrummy.web.dependencies import Anyone, APlayer, TheSite, set_cookie, welcomed
from ginrummy.web.middleware import address_of
from ginrummy.web.responses import Json

router = APIRouter()


@router.post("/accounts")
async def sign_up(
    request: Request, site: TheSite, caller: Anyone, body: bodies.NewAccount
) -> Response:
    welcome, recovery_code = await accounts.sign_up(
        site, caller, body.name, body.password, body.code, address_of(request)
    )
    return welcomed(request, welcome, recovery_code=recovery_code)


@router.post("/login")
async def sign_in(request: Request, site: TheSite, caller: Anyone, body: bodies.SignIn) -> Response:
    bringing = caller if body.bring_games else None
    welcome = await accounts.sign_in(site, body.name, body.password, address_of(request), bringing)
    return welcomed(request, welcome)


@router.post("/logout")
async def sign_out(request: Request, site: TheSite, caller: Anyone) -> Response:
    if caller:
        await accounts.sign_out(site, caller)
    return set_cookie(request, Json({}), None)


@router.post("/me/password")
async def change_password(
    request: Request, site: TheSite, caller: APlayer, body: bodies.NewPassword
) -> Response:
    welcome = await accounts.change_password(site, caller, body.password, body.new_password)
    return welcomed(request, welcome)


@router.post("/recover")
async def recover(request: Request, site: TheSite, body: bodies.Recovery) -> Response:
    welcome, recovery_code = await accounts.recover(
        site, body.name, body.recovery_code, body.new_password, address_of(request)
    )
    return welcomed(request, welcome, recovery_code=recovery_code)


@router.post("/me/delete")
async def delete_account(
    request: Request, site: TheSite, caller: APlayer, body: bodies.Password
) -> Response:
    await accounts.delete(site, caller, body.password)
    return set_cookie(request, Json({}), None)
