"""A player on a site, until something stops it."""

import asyncio
from collections.abc import Callable
from contextlib import ExitStack

import orjson
from yarl import URL

from ginrummy.bots.arena.outside import BotFault
from ginrummy.bots.arena.players import open_player
from ginrummy.connect.account import Account
from ginrummy.connect.client import Client
from ginrummy.connect.games import Games
from ginrummy.library.loading import load_view
from ginrummy.table.answers import TableJson
from ginrummy.values.view import engine_view


def play(
    url: URL, account: Account, player_name: str, timeout: float, say: Callable[[str], None]
) -> None:
    """The player is asked between runs of the event loop, and so just as in the arena: on the
    main thread, where Ctrl+C reaches it, and free to run a loop of its own.
    """
    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner, ExitStack() as closing:
        running = closing.enter_context(ExitStack())
        player = running.enter_context(open_player(player_name, timeout))
        client = runner.run(Client(url, say).open())
        closing.callback(lambda: runner.run(client.close()))
        games = Games(client, account)
        closing.callback(lambda: runner.run(games.close()))
        runner.run(client.check_address())
        runner.run(account.enter(client))
        table: TableJson | None = None
        while True:
            turn = table or runner.run(games.next_turn())
            try:
                [move] = player([engine_view(load_view(turn["view"]))])
                table = runner.run(games.play(turn, move))
            except BotFault as fault:
                say(f'"{player_name}" {fault}')
                say(f"The view at {url}/t/{turn['id']} was {orjson.dumps(turn['view']).decode()}")
                say("That game is set aside until the next start. The others go on.")
                games.set_aside(turn["id"])
                table = None
                # A program may be dead, or still owe the answer that it was too slow to give.
                running.close()
                player = running.enter_context(open_player(player_name, timeout))
