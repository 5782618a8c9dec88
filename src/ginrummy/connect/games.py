"""A bot's games on a site: all that it does there but choose its cards.

It acts only on the list of its games as the site has it now, so nothing that it misses matters.
"""

import asyncio
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from math import inf
from typing import TYPE_CHECKING

from ginrummy.bots.arena.outside import BotFault
from ginrummy.connect.account import Account
from ginrummy.connect.client import Client, Refused
from ginrummy.connect.sockets import Sockets
from ginrummy.engine.errors import GinError
from ginrummy.engine.moves import Move
from ginrummy.refusals import ErrorCode
from ginrummy.table.answers import TableJson
from ginrummy.table.log import READY

if TYPE_CHECKING:
    from ginrummy.service.feed.games import GamesJson

MOVE_SECONDS = 0.04  # between its moves, as the site allows a player 30 a second
# The table is no longer as it was in the list.
_OVERTAKEN = ErrorCode.STALE, ErrorCode.FULL, ErrorCode.NOT_FOUND, ErrorCode.DAMAGED


class Games:
    def __init__(self, client: Client, account: Account) -> None:
        self._client, self._account = client, account
        self._sockets = Sockets(client, account.name)
        self._due: list[str] = []  # the tables that wait for the bot, the most urgent last
        self._set_aside: set[str] = set()

    async def next_turn(self) -> TableJson:
        """Waits until some table needs a card move."""
        while True:
            try:
                if not self._due:
                    await self._look()
                if not self._due:
                    await self._sockets.news()
                elif table := await self._turn_at(self._due.pop()):
                    return table
            except Refused as refusal:
                await self._sign_in_again(refusal)

    async def play(self, table: TableJson, move: Move) -> TableJson | None:
        """The table, if it needs another card move at once."""
        try:
            with _unless_overtaken():
                return _if_to_move(await self._send(table, move.text))
        except Refused as refusal:
            if refusal.code in (ErrorCode.ILLEGAL, ErrorCode.MALFORMED):
                raise BotFault(f'gave the illegal answer "{move}": {refusal}') from None
            await self._sign_in_again(refusal)
        return None

    def set_aside(self, table_id: str) -> None:
        """The bot leaves the table too, so that a game with no clock can be claimed."""
        self._set_aside.add(table_id)
        self._sockets.leave(table_id)

    async def close(self) -> None:
        await self._sockets.close()

    async def _look(self) -> None:
        games: GamesJson = await self._client.get("/me/tables")
        for ended in games["ended"]:
            with _unless_overtaken():
                await self._fetch(ended["id"])
        tables = [game for game in games["tables"] if game["id"] not in self._set_aside]
        due = [game for game in tables if game["your_turn"]]
        due.sort(key=lambda game: game["seconds_left"] or inf, reverse=True)
        self._due = [game["id"] for game in due]
        for game in tables:
            if game["challenge"]:
                await self._accept(game["id"], f"a challenge from {game['opponent']}")
        for offer in games.get("offers", ()):
            await self._accept(offer["id"], f"a rematch with {offer['opponent']}")
        playing = [game["id"] for game in tables if game["status"] == "playing"]
        self._sockets.keep_open(playing)

    async def _accept(self, table_id: str, what: str) -> None:
        with _unless_overtaken():
            await self._client.post(f"/tables/{table_id}/join")
            self._client.say(f"Accepted {what}.")
            self._sockets.note_move(table_id)
            self._due.append(table_id)

    async def _turn_at(self, table_id: str) -> TableJson | None:
        with _unless_overtaken(ErrorCode.ILLEGAL):  # another copy of the bot may have cut
            table = await self._fetch(table_id)
            while _needs_cut(table):
                table = await self._send(table, f"{READY} {secrets.token_hex(16)}")
            return _if_to_move(table)
        return None

    async def _fetch(self, table_id: str) -> TableJson:
        return self._telling_result(await self._client.get(f"/tables/{table_id}"))

    async def _send(self, table: TableJson, move: str) -> TableJson:
        self._sockets.note_move(table["id"])
        await asyncio.sleep(MOVE_SECONDS)
        path = f"/tables/{table['id']}/moves"
        after = await self._client.post(path, version=table["version"], move=move)
        return self._telling_result(after)

    def _telling_result(self, table: TableJson) -> TableJson:
        """A finished table is sent once, since that takes it off the bot's list."""
        seat, final = table["view"]["seat"], table["view"]["final"]
        if final:
            result = "Won against" if final["winner"] == seat else "Lost to"
            self._client.say(f"{result} {table['players'][1 - seat]['name']} ({final['reason']}).")
        return table

    async def _sign_in_again(self, refusal: Refused) -> None:
        """It never makes the account again, which somebody may have meant to delete."""
        name = self._account.name
        if refusal.code != ErrorCode.UNKNOWN_PLAYER:
            raise GinError(f"The site has stopped “{name}”: {refusal}") from None
        if not await self._account.sign_in(self._client):
            raise GinError(
                f"“{name}” was signed out, and can't sign in again. "
                "Its name or password has changed, or the account has been deleted."
            ) from None


@contextmanager
def _unless_overtaken(*more: ErrorCode) -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        if refusal.code not in (*_OVERTAKEN, *more):
            raise


def _needs_cut(table: TableJson) -> bool:
    """A slow game takes the cut for the next deal while a hand is in play."""
    view = table["view"]
    is_taken = view["legal"] == [READY] or table["next_commitment"] is not None
    return is_taken and not table["players"][view["seat"]]["ready"]


def _if_to_move(table: TableJson) -> TableJson | None:
    view = table["view"]
    return table if view["turn"] == view["seat"] else None
