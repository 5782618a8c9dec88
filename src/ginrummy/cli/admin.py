"""`ginrummy admin`: managing players. The server may go on running."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import TYPE_CHECKING, Annotated

import typer

from ginrummy.cli.database import Database, opened
from ginrummy.cli.output import AsJson, print_json, printable

if TYPE_CHECKING:
    from sqlalchemy import Connection

app = typer.Typer(help="List, rename and ban players, reset a password, or name an owner.")

Who = Annotated[str, typer.Argument(metavar="PLAYER", help="A name, or an id from the list.")]


@contextmanager
def _transaction(database: str | None) -> Iterator["Connection"]:
    from ginrummy.features import with_hooks
    from ginrummy.store.connect import writing
    from ginrummy.store.migrate import check_is_current

    with opened(database) as engine, writing(with_hooks(engine)) as connection:
        check_is_current(connection)
        yield connection


@app.command("list")
def list_players(
    search: Annotated[str, typer.Argument(help="Part of a name.")] = "",
    most: Annotated[int, typer.Option(min=1, max=1_000_000)] = 50,
    database: Database = None,
    as_json: AsJson = False,
) -> None:
    """List players, the latest seen first."""
    from ginrummy.service.caller import player_json
    from ginrummy.store import players
    from ginrummy.text import name_key

    with _transaction(database) as connection:
        found = players.latest(connection, name_key(printable(search)), most)
    for player in found:
        shown = player_json(player)
        if as_json:
            print_json({**shown, "banned": player.banned, "seen_at": player.seen_at})
        else:
            kind = "banned" if player.banned else shown["kind"]
            seen = datetime.fromtimestamp(player.seen_at).date()
            print(f"{player.id}  {kind:<7}  {seen}  {player.name}")


@app.command()
def rename(who: Who, name: str, database: Database = None) -> None:
    """Give a player another name."""
    from ginrummy.features.accounts import admin
    from ginrummy.service.players import names

    with _transaction(database) as connection:
        player = admin.find(connection, who)
        renamed = names.rename(connection, player, name)
    print(f"{player.name} is now {renamed.name}.")


@app.command()
def ban(
    who: Who,
    lift: Annotated[bool, typer.Option("--lift", help="Let the player back in.")] = False,
    database: Database = None,
) -> None:
    """Bar a player from the site, and from the leaderboard."""
    from ginrummy.features.accounts import admin
    from ginrummy.store import players

    with _transaction(database) as connection:
        player = admin.find(connection, who)
        players.change(connection, player.id, banned=not lift)
    print(f"{player.name} {'may play again' if lift else 'is banned'}.")


@app.command()
def reset_password(who: Who, database: Database = None) -> None:
    """Give an account a new password and recovery code, and sign it out everywhere."""
    from ginrummy.features.accounts import admin

    with _transaction(database) as connection:
        player = admin.find(connection, who)
        password, code = admin.reset_password(connection, player)
    print(f"Pass these on to {player.name}.\nPassword: {password}\nRecovery code: {code}")


@app.command()
def owner(
    who: Who,
    remove: Annotated[bool, typer.Option("--remove", help="Make it an ordinary account.")] = False,
    database: Database = None,
) -> None:
    """Make an account an owner, who runs the site from its page /owner."""
    from ginrummy.features.accounts import admin
    from ginrummy.features.owner import owners

    with _transaction(database) as connection:
        player = admin.find(connection, who)
        (owners.remove if remove else owners.add)(connection, None, player)
    print(f"{player.name} {'is not an owner' if remove else 'is an owner, and can open /owner'}.")
