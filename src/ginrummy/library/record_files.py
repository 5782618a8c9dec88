"""Reading records from a file: one game as JSON, or the zip of them that the site gives."""

import zlib
from collections.abc import Iterator
from io import BytesIO
from pathlib import PurePosixPath
from typing import BinaryIO, NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from ginrummy.engine.errors import BadRecord
from ginrummy.engine.record import MOST_BYTES, Record, read_record

MB = 1_000_000
LARGEST_ZIP = 100 * MB
MOST_UNPACKED = 500 * MB
MOST_FILES = 50_000
_ZIP_OPENING = b"PK"  # no JSON begins so
_DIRECTORY_ENTRY = b"PK\x01\x02"
_ENCRYPTED = 0x1
_DAMAGE = BadZipFile, EOFError, NotImplementedError, OSError, ValueError, zlib.error


class Found(NamedTuple):
    member: str | None  # its name in the zip
    record: Record | BadRecord


def records_in(file: BinaryIO) -> Iterator[Found]:
    """A fault is given in place of its record, so that the games after it are still read."""
    data = file.read(MOST_BYTES + 1)
    try:
        if not data.startswith(_ZIP_OPENING):
            yield Found(None, read_record(data))
            return
        with _opened(data + file.read(LARGEST_ZIP + 1 - len(data))) as archive:
            for member in _games_in(archive):
                yield Found(member.filename, _unpacked(archive, member))
    except BadRecord as error:
        yield Found(None, error)


def _opened(data: bytes) -> ZipFile:
    if len(data) > LARGEST_ZIP:
        raise BadRecord(f"A zip of records is at most {LARGEST_ZIP // MB} MB.")
    # ZipFile builds its whole directory at once, whatever number of files the zip declares.
    if data.count(_DIRECTORY_ENTRY) > MOST_FILES:
        raise BadRecord(f"A zip of records holds at most {MOST_FILES:,} files.")
    try:
        return ZipFile(BytesIO(data))
    except _DAMAGE:
        raise BadRecord("The zip is damaged or cut short; download it again.") from None


def _games_in(archive: ZipFile) -> list[ZipInfo]:
    """ZipFile reads no more of a member than the size that it declares, so that can be trusted."""
    members = archive.infolist()
    if sum(member.file_size for member in members) > MOST_UNPACKED:
        raise BadRecord(f"A zip of records is at most {MOST_UNPACKED // MB} MB unpacked.")
    games = [member for member in members if _is_record(PurePosixPath(member.filename))]
    if not games:
        raise BadRecord("The zip holds no game: no file in it ends in .json.")
    return games


def _is_record(path: PurePosixPath) -> bool:
    """When macOS makes a zip, it adds a hidden twin of each file."""
    return path.suffix.lower() == ".json" and not path.name.startswith(".")


def _unpacked(archive: ZipFile, member: ZipInfo) -> Record | BadRecord:
    if member.flag_bits & _ENCRYPTED:
        return BadRecord("It is encrypted; unpack the zip first.")
    # With any other method, ZipFile sets no limit on what it unpacks in one go.
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        return BadRecord("It is not compressed in the usual way; unpack the zip first.")
    try:
        with archive.open(member) as file:
            return read_record(file.read(MOST_BYTES + 1))
    except BadRecord as error:
        return error
    except _DAMAGE:
        return BadRecord("It is damaged; download the zip again.")
