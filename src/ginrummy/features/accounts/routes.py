"""Signing up, in and out."""

from fastapi import Request
from pydantic import Field, StrictBool
from typing_extensions import TypedDict

from ginrummy.features.accounts import accounts
from ginrummy.service.players.sessions import BelongingsJson, Session
from ginrummy.text import PLAYER_NAME
from ginrummy.web.api.answers import DoneJson, SessionJson, session_json, started
from ginrummy.web.api.bodies import Body
from ginrummy.web.cookies import set_cookie
from ginrummy.web.dependencies import Anyone, APlayer, APlayerOrBot, TheSite, ThisDevice
from ginrummy.web.middleware import address_of
from ginrummy.web.responses import Json, api_router

router = api_router()


class Password(Body):
    password: str


class Deletion(Body):
    password: str | None = Field(None, description="An account's. A guest has none")


class NewPassword(Password):
    new_password: str


class NewAccount(Password):
    name: str
    code: str | None = None
    bot: StrictBool = Field(False, description="For a program, which plays only challenges")


class SignIn(Password):
    name: str
    bring_games: StrictBool = False


class Recovery(Body):
    name: str
    recovery_code: str
    new_password: str
    bring_games: StrictBool = False


class IntendedAccount(Body):
    account: str | None = Field(None, description="The name that the caller means to sign in as")


class RecoverableSessionJson(SessionJson):
    """The recovery code is shown only here."""

    recovery_code: str


class RecoveryCodeJson(TypedDict):
    recovery_code: str


def _started_with_code(
    request: Request, session: Session, code: str
) -> Json[RecoverableSessionJson]:
    answer: RecoverableSessionJson = {**session_json(session), "recovery_code": code}
    return set_cookie(request, Json(answer), session.token)


def _ended(request: Request) -> Json[DoneJson]:
    return set_cookie(request, Json(DoneJson()), None)


@router.post("/accounts")
async def sign_up(
    request: Request, site: TheSite, caller: Anyone, device: ThisDevice, body: NewAccount
) -> Json[RecoverableSessionJson]:
    """Make an account. If the caller is a guest, that guest becomes the account.

    A name that is in use is 409 `name-taken`. `code` is a members-only site's entry code. With
    `bot`, the account is a bot's for good, and there must be no caller.
    """
    session, recovery_code = await accounts.sign_up(
        site, caller, body.name, body.password, body.code, address_of(request), body.bot
    )
    await device.changed_to(session)
    return _started_with_code(request, session, recovery_code)


# It changes nothing, but what is typed into a sign-in form must stay out of access logs.
@router.post("/me/belongings")
async def what_would_be_brought(
    site: TheSite, caller: APlayer, body: IntendedAccount | None = None
) -> Json[BelongingsJson]:
    """Count what the calling guest would bring to an account. It changes nothing.

    With no `account`, or a name that no account has, it counts for an account that has never met
    the guest.
    """
    name = PLAYER_NAME.clean_search(body.account) if body and body.account else ""
    return Json(await site.database.read(accounts.would_bring, caller.player, name))


@router.post("/login")
async def sign_in(
    request: Request, site: TheSite, caller: Anyone, device: ThisDevice, body: SignIn
) -> Json[SessionJson]:
    """Sign in to an account. A wrong name or password is 401 `wrong-password`.

    `bring_games` moves all that the calling guest has to the account.
    """
    bringing = caller if body.bring_games else None
    session = await accounts.sign_in(site, body.name, body.password, address_of(request), bringing)
    await device.changed_to(session)
    return started(request, session)


@router.post("/logout")
async def sign_out(request: Request, site: TheSite, caller: Anyone) -> Json[DoneJson]:
    """End the caller's token."""
    if caller:
        await accounts.sign_out(site, caller)
    return _ended(request)


@router.post("/me/password")
async def change_password(
    request: Request, site: TheSite, caller: APlayerOrBot, device: ThisDevice, body: NewPassword
) -> Json[SessionJson]:
    """Change the account's password. The answer has a new token, and every other token ends."""
    session = await accounts.change_password(site, caller, body.password, body.new_password)
    await device.changed_to(session)
    return started(request, session)


@router.post("/recover")
async def recover(
    request: Request, site: TheSite, caller: Anyone, device: ThisDevice, body: Recovery
) -> Json[RecoverableSessionJson]:
    """Set a new password by the recovery code, and sign in. Every other token ends.

    The answer has a new recovery code. `bring_games` is as for signing in.
    """
    bringing = caller if body.bring_games else None
    session, recovery_code = await accounts.recover(
        site, body.name, body.recovery_code, body.new_password, address_of(request), bringing
    )
    await device.changed_to(session)
    return _started_with_code(request, session, recovery_code)


@router.post("/me/recovery-code")
async def new_recovery_code(
    site: TheSite, caller: APlayerOrBot, body: Password
) -> Json[RecoveryCodeJson]:
    """Make a recovery code in place of the old one."""
    return Json({"recovery_code": await accounts.new_recovery_code(site, caller, body.password)})


@router.post("/me/delete")
async def delete_player(
    request: Request, site: TheSite, caller: APlayerOrBot, body: Deletion
) -> Json[DoneJson]:
    """Delete the caller. Open games are resigned, and opponents keep their histories without the
    name.
    """
    await accounts.delete(site, caller, body.password)
    return _ended(request)
