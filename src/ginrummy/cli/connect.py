"""`ginrummy connect`: let a site's members play your bot."""

import os
from typing import Annotated

import typer

from ginrummy.cli.arena import PlayerName, Timeout, check_timeout
from ginrummy.cli.output import printable
from ginrummy.engine.errors import GinError

NAME, PASSWORD = "GINRUMMY_BOT_NAME", "GINRUMMY_BOT_PASSWORD"


def connect(
    url: Annotated[str, typer.Argument(help="The address that players open.")],
    player: PlayerName,
    entry_code: Annotated[
        str | None,
        typer.Option(
            "--entry-code",
            "--code",
            envvar="GINRUMMY_ENTRY_CODE",
            help="A members-only site's, to make the account.",
        ),
    ] = None,
    timeout: Timeout = 60,
) -> None:
    """Put a bot on a site, where it accepts challenges and plays them.

    It signs in as GINRUMMY_BOT_NAME with GINRUMMY_BOT_PASSWORD, and makes that
    account if need be.

    It plays one move at a time, in the game with the shortest clock first. It
    waits whenever the site asks it to, and for as long as the site is down.

    If the bot answers illegally or raises, or an exec: program dies or passes
    --timeout, it prints the cause and the view, which load_view reads. It leaves
    that table until its next start, restarts such a program, and plays the other
    games.

    It stops at Ctrl+C. It also says why and exits with 1 if the password is wrong
    or changes, if the account is a person's or is banned or deleted, or if the
    bot can't be imported or started. So it does if no site answers at the start,
    and the password is then not sent.
    """
    from ginrummy.bots.arena.match import faults_of
    from ginrummy.bots.arena.players import player_name
    from ginrummy.connect.account import Account
    from ginrummy.connect.playing import play
    from ginrummy.web.doctor import site_url

    check_timeout(timeout)
    site, name = site_url(url).origin(), player_name(player)
    if missing := [variable for variable in (NAME, PASSWORD) if not os.environ.get(variable)]:
        raise GinError(f"Set {' and '.join(missing)}, for the bot's account on the site.")
    account = Account(os.environ[NAME].strip(), os.environ[PASSWORD], entry_code)
    try:
        with faults_of(name):
            play(site, account, name, timeout, _say)
    except KeyboardInterrupt:
        _say("Stopped. Any open games wait for it to connect again, but their clocks still run.")
        raise


def _say(line: str) -> None:
    print(printable(line), flush=True)
