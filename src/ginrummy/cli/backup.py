"""`ginrummy backup` and `ginrummy restore`."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from ginrummy.cli.database import Database, opened
from ginrummy.engine.errors import GinError

File = Annotated[Path, typer.Argument(help="The backup file.", readable=False)]


def backup(file: File, database: Database = None) -> None:
    """Copy the whole site to one file. The server may go on running."""
    from ginrummy.store.backup import back_up

    with opened(database) as engine, _working_on(file) as progress:
        rows = back_up(engine, file, progress)
    print(f"Saved {rows:,} rows to {file}.")


def restore(
    file: File,
    database: Database = None,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Replace what the database holds.")
    ] = False,
) -> None:
    """Load a backup into a database of either kind. Stop the server first."""
    from ginrummy.store import backup
    from ginrummy.store.connect import described

    with _working_on(file) as progress:
        backup.check(file)  # before an empty database is made for nothing
        with opened(database, own=True) as engine:
            rows = backup.restore(engine, file, overwrite, progress)
    print(f"Restored {rows:,} rows into {described(engine.url)}.")


@contextmanager
def _working_on(file: Path) -> Iterator[Callable[[int], None]]:
    from rich.console import Console
    from rich.progress import BarColumn, Progress

    from ginrummy.store.errors import Unusable

    console = Console(stderr=True)
    columns = BarColumn(), "{task.completed:,} rows"
    try:
        with Progress(
            *columns, console=console, transient=True, disable=not console.is_terminal
        ) as bar:
            task = bar.add_task("", total=None)
            yield lambda rows: bar.advance(task, rows)
    except OSError as error:
        raise GinError(f"{file}: {error.strerror}.") from None
    except Unusable as error:
        raise GinError(str(error)) from None
