"""A match's records, written to a zip as its rounds end."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import orjson

from ginrummy.engine.errors import GinError
from ginrummy.engine.record import RecordJson


@contextmanager
def saving(path: Path, games: int) -> Iterator[Callable[[Mapping[int, RecordJson]], None]]:
    """Gives a function to call with each round's records, by their numbers.

    A match that stops early leaves a whole zip of the rounds that ended, or no file if none did.
    """

    def save(records: Mapping[int, RecordJson]) -> None:
        for number, record in records.items():
            name = f"game-{number + 1:0{len(str(games))}}.json"
            with _writing(path):
                archive.writestr(name, orjson.dumps(record))

    with _writing(path):
        archive = ZipFile(path, "x", ZIP_DEFLATED)
    try:
        yield save
    finally:
        archive.filelist.sort(key=lambda member: member.filename)  # rounds end in any order
        with _writing(path):
            archive.close()
        if not archive.filelist:
            path.unlink()


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except FileExistsError:
        raise GinError(f"{path} exists already. Move it, or save to another name.") from None
    except OSError as error:
        raise GinError(f"Can't write {path}: {error.strerror}.") from None
