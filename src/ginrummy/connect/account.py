"""Signing in as a bot, and making its account the first time."""

from dataclasses import dataclass, field

from ginrummy.connect.client import Client, Refused
from ginrummy.engine.errors import GinError
from ginrummy.refusals import ErrorCode


@dataclass(frozen=True)
class Account:
    name: str
    password: str = field(repr=False)
    entry_code: str | None = field(repr=False)

    async def enter(self, client: Client) -> None:
        if not await self.sign_in(client):
            await self._sign_up(client)

    async def sign_in(self, client: Client) -> bool:
        """False if no account has this name and password."""
        client.token = None
        try:
            session = await client.post("/login", name=self.name, password=self.password)
        except Refused as refusal:
            if refusal.code == ErrorCode.WRONG_PASSWORD:
                return False
            raise GinError(f"Can't sign in as “{self.name}”: {refusal}") from None
        client.token = session["token"]
        if session["player"]["kind"] != "bot":
            await client.post("/logout")
            raise GinError(f"“{self.name}” is a person's account. Give the bot a name of its own.")
        return True

    async def _sign_up(self, client: Client) -> None:
        try:
            session = await client.post(
                "/accounts", name=self.name, password=self.password, code=self.entry_code, bot=True
            )
        except Refused as refusal:
            raise GinError(self._why_not(refusal)) from None
        client.token = session["token"]
        if session["player"]["kind"] != "bot":
            await client.post("/me/delete", password=self.password)
            raise GinError("This site is too old to take bots. Ask its host to upgrade it.")
        code = session["recovery_code"]
        client.say(f"Made the account “{self.name}”. Keep its recovery code: {code}")

    def _why_not(self, refusal: Refused) -> str:
        if refusal.code == ErrorCode.NAME_TAKEN:
            return (
                f"The name “{self.name}” is taken, and that is not its password. "
                "Check GINRUMMY_BOT_PASSWORD, or choose another name."
            )
        if refusal.code == ErrorCode.ENTRY_CODE and not self.entry_code:
            return (
                "This site is for members, so a new bot needs its entry code, in --entry-code. "
                f"If “{self.name}” has an account already, the password is wrong."
            )
        return f"Can't sign in as “{self.name}”, or make that account: {refusal}"
