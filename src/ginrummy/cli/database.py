"""The options that name a database and its backups, and opening what they name."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from ginrummy.engine.errors import GinError

if TYPE_CHECKING:
    from sqlalchemy import URL, Engine

    from ginrummy.store.backups.folder import Backups

Database = Annotated[
    str | None,
    typer.Option(
        envvar="GINRUMMY_DATABASE",
        help="A SQLite file, or postgresql://…",
        show_default="in your data folder",
    ),
]
BackupFolder = Annotated[
    str | None,
    typer.Option(
        "--backups",
        envvar="GINRUMMY_BACKUPS",
        metavar="FOLDER",
        help="Where automatic backups go.",
        show_default="beside a SQLite file, or in your data folder",
    ),
]
NoBackups = Annotated[
    bool,
    typer.Option("--no-backups", envvar="GINRUMMY_NO_BACKUPS", help="Take no automatic backups."),
]

_ONE_SERVER = (
    "A SQLite file serves one process, because it can't tell others of a move: stop that one, "
    "name another --database, or use PostgreSQL."
)


def backups_of(url: "URL", folder: str | None) -> "Backups":
    from ginrummy.store.backups.folder import Backups, usual_folder
    from ginrummy.store.connect import expanded

    named = folder or os.environ.get("GINRUMMY_BACKUPS")  # for the commands without that flag
    return Backups(url, expanded(named).resolve() if named else usual_folder(url))


@contextmanager
def opened(
    database: str | None,
    own: bool = False,
    backups: str | None = None,
    if_in_use: str = _ONE_SERVER,
) -> Iterator["Engine"]:
    """To `own` it is to make it if need be, and to keep other servers off a SQLite file."""
    from ginrummy.refusals import Refusal
    from ginrummy.store.backups.recovery import damage_report
    from ginrummy.store.connect import connect, exclusive_use, locate
    from ginrummy.store.errors import DatabaseDamaged, Unavailable, Unusable
    from ginrummy.store.failures import explained

    try:
        url = locate(database)
        engine = connect(url, create=own)
        with ExitStack() as stack:
            if own:
                stack.enter_context(exclusive_use(url, if_in_use))
            stack.callback(engine.dispose)
            yield engine
    except DatabaseDamaged as error:
        raise GinError(damage_report(backups_of(url, backups), error)) from None
    except Unavailable as error:
        raise GinError(explained(url, error)) from None
    except (Unusable, Refusal) as error:
        raise GinError(str(error)) from None
