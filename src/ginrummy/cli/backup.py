"""`ginrummy backup` and `ginrummy restore`."""

import shutil
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from tempfile import TemporaryFile
from typing import IO, Annotated

import typer

from ginrummy.cli.database import BackupFolder, Database, NoBackups, backups_of, opened
from ginrummy.cli.output import progress_bar
from ginrummy.engine.errors import GinError

_STOP_FIRST = "Nothing was changed. Stop the site, and then run this command again."


def backup(
    file: Annotated[str, typer.Argument(help="The backup file, or - for standard output.")],
    database: Database = None,
) -> None:
    """Copy the whole site to one file. The server may go on running."""
    from ginrummy.store.backups.format import dump
    from ginrummy.store.backups.saving import save
    from ginrummy.store.connect import described, expanded, reading

    if file == "-" and sys.stdout.isatty():
        raise GinError("A backup is not text. Send it to a file or a program, or name a file.")
    with opened(database) as engine:
        site = described(engine.url)
        if file == "-":
            with _working_on("Standard output") as progress, reading(engine) as connection:
                dump(connection, sys.stdout.buffer, progress)
                sys.stdout.flush()
            print(f"Wrote a backup of {site}.", file=sys.stderr)
            return
        with _working_on(file) as progress:
            older = save(engine, expanded(file), progress)
    print(f"Saved a backup of {site} to {file}.")
    if older:
        print(f"The backup that was there may hold games that this lacks, so it is now {older}.")


def restore(
    file: Annotated[str, typer.Argument(help="The backup file, or - for standard input.")],
    database: Database = None,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Replace what the database holds.")
    ] = False,
    backups: BackupFolder = None,
    no_backups: NoBackups = False,
) -> None:
    """Load a backup into a database of either kind. Stop the server first."""
    from ginrummy.store.backups import restoring
    from ginrummy.store.backups.format import read_through
    from ginrummy.store.connect import described

    with (
        _working_on("Standard input" if file == "-" else file) as progress,
        _source(file) as source,
    ):
        read_through(source)  # before anything is made or moved for nothing
        with opened(database, own=True, backups=backups, if_in_use=_STOP_FIRST) as engine:
            folder = None if no_backups else backups_of(engine.url, backups)
            replaced = restoring.restore(engine, source, overwrite, folder, progress)
    print(f"Restored the backup into {described(engine.url)}.")
    if replaced:
        print(f"What it held before is kept in {replaced}.")


@contextmanager
def _source(file: str) -> Iterator[IO[bytes]]:
    """A backup is read twice, so one that comes down a pipe is copied first."""
    from ginrummy.store.connect import expanded

    if file == "-" and sys.stdin.isatty():
        raise GinError("Send the backup to standard input, or name its file.")
    with sys.stdin.buffer if file == "-" else expanded(file).open("rb") as given:
        if given.seekable():
            yield given
        else:
            with TemporaryFile() as copy:
                shutil.copyfileobj(given, copy)
                yield copy


@contextmanager
def _working_on(name: str) -> Iterator[Callable[[int], None]]:
    """Shows the rows done, and names the file in any error."""
    from ginrummy.store.backups.format import BadBackup

    # Ending by an exception clears away a partial file, and puts back one that was moved aside.
    for stop in {signal.SIGTERM, getattr(signal, "SIGHUP", signal.SIGTERM)}:
        if signal.getsignal(stop) is signal.SIG_DFL:  # not under nohup
            signal.signal(stop, lambda number, _: sys.exit(128 + number))
    try:
        with progress_bar("rows") as show:
            yield show
    except OSError as error:
        raise GinError(f"{name}: {error.strerror}.") from None
    except BadBackup as error:
        raise GinError(f"{name} {error}. Nothing was changed.") from None
