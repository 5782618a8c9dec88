"""The folder of automatic backups.

Sites may share one, and so may a site and a copy of it. So each file's name ends with a tag for
where the database is, and another for which site it held. A file's number gives its order, since
the clock may be wrong. The date in its name is only for people.

A requested backup takes no number of its own, since the weekly ones are told by theirs. It goes
after the one before it, as 12.1 after 12.
"""

import os
import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import URL, Connection

from ginrummy.store.backups.files import Draft, copy_owner, drafted, matching
from ginrummy.store.backups.format import BadBackup, Header, read_header, read_through
from ginrummy.store.connect import data_folder, described, file_of
from ginrummy.store.errors import Unusable

DAILY_KEPT, WEEKLY_KEPT, OTHERS_KEPT = 7, 4, 3


class Kind(StrEnum):
    DAILY = "daily"
    BEFORE_UPGRADE = "before-upgrade"
    BEFORE_RESTORE = "before-restore"
    REQUESTED = "requested"


class Backup(NamedTuple):
    number: int
    step: int  # 0 unless it was requested
    kind: Kind
    site_tag: str
    path: Path


_NAME = re.compile(
    rf".*-(?P<number>\d+)(\.(?P<step>\d+))?-(?P<kind>{'|'.join(Kind)})-\d+-\d\d-\d\d"
    r"-(?P<place>[0-9a-f]{6})(?P<site>[0-9a-f]{6})\.backup"
)


def usual_folder(database: URL) -> Path:
    file = file_of(database)
    if file:
        return file.with_name("backups")
    state = os.environ.get("STATE_DIRECTORY", "").partition(":")[0]  # systemd.exec(5)
    return (Path(state) if state else data_folder()) / "backups"


@dataclass(frozen=True)
class Backups:
    """The automatic backups of one database."""

    database: URL
    folder: Path

    def listed(self) -> list[Backup]:
        """The oldest first, whichever site the database held."""
        names = (_NAME.fullmatch(path.name) for path in matching(self.folder, "*.backup"))
        return sorted(
            Backup(
                int(name["number"]),
                int(name["step"] or 0),
                Kind(name["kind"]),
                name["site"],
                self.folder / name[0],
            )
            for name in names
            if name and name["place"] == self._place_tag
        )

    def of_site(self, site_id: str | None) -> list[Backup]:
        return [each for each in self.listed() if each.site_tag == _tag(site_id or "")]

    def _last_unrequested(self) -> list[Backup]:
        return [each for each in self.listed() if each.kind is not Kind.REQUESTED][-1:]

    def newest_good(self) -> Path | None:
        for backup in reversed(self.listed()):
            with suppress(OSError, BadBackup), backup.path.open("rb") as file:
                read_through(file)
                return backup.path
        return None

    def last_daily(self) -> Header | None:
        """None if an upgrade or a restore has come since, or if it can't be read."""
        for backup in self._last_unrequested():
            with suppress(OSError, BadBackup), backup.path.open("rb") as file:
                return read_header(file) if backup.kind is Kind.DAILY else None
        return None

    def take(self, connection: Connection, kind: Kind, spare: os.stat_result | None = None) -> Path:
        """Add one and prune the others, but never `spare`.

        If the last one holds the same, it is given instead: a quiet site, or a command that is
        tried again and again, must not push out the older ones.
        """
        if not self.folder.exists():
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._give_to_owner(self.folder)
        with drafted(connection, self.folder, lambda _rows: None) as draft:
            for last in self._last_unrequested():
                if last.kind is kind and _holds_the_same(last.path, draft):
                    return last.path
            site_tag = _tag(draft.header.site or "")
            path = self.folder / self._next_name(kind, site_tag)
            self._give_to_owner(draft.path)
            draft.keep_as(path)
        self._prune(kind, site_tag, spare)
        return path

    def _prune(self, kind: Kind, site_tag: str, spare: os.stat_result | None) -> None:
        own = [each for each in self.listed() if (each.kind, each.site_tag) == (kind, site_tag)]
        kept = numbers_kept(kind, [each.number for each in own])
        old = (
            own[:-OTHERS_KEPT]
            if kind is Kind.REQUESTED
            else [each for each in own if each.number not in kept]
        )
        for each in old:
            if spare and os.path.samestat(spare, each.path.stat()):
                continue
            each.path.unlink(missing_ok=True)

    def take_or_refuse(
        self, connection: Connection, kind: Kind, spare: os.stat_result | None = None
    ) -> Path:
        """For a change that must not go ahead without a backup."""
        try:
            return self.take(connection, kind, spare)
        except OSError as error:
            raise Unusable(
                f"Nothing was changed, since no backup could be made first in {self.folder}: "
                f"{error.strerror}. Mend that, name another folder with --backups, or go ahead "
                "without one with --no-backups."
            ) from None

    @property
    def _place_tag(self) -> str:
        """It stays the same if a SQLite file and the folder beside it are moved together."""
        file = file_of(self.database)
        if file and file.parent == self.folder.parent:
            return _tag(file.name)
        return _tag(f"{described(self.database)} {self.database.port or 5432}")

    def _next_name(self, kind: Kind, site_tag: str) -> str:
        number, step = max(((each.number, each.step) for each in self.listed()), default=(0, 0))
        order = f"{number:05}.{step + 1}" if kind is Kind.REQUESTED else f"{number + 1:05}"
        label = re.sub(r"\W+", "-", Path(self.database.database or "ginrummy").stem)[:40]
        return f"{label}-{order}-{kind}-{date.today()}-{self._place_tag}{site_tag}.backup"

    def _give_to_owner(self, path: Path) -> None:
        if (file := file_of(self.database)) and file.exists():
            copy_owner(file, path)


def numbers_kept(kind: Kind, numbers: list[int]) -> set[int]:
    """`numbers` must rise. A weekly backup is the first daily one in each run of seven."""
    if kind is not Kind.DAILY:
        return set(numbers[-OTHERS_KEPT:])
    first_of_week = {(number - 1) // 7: number for number in reversed(numbers[:-DAILY_KEPT])}
    return {*sorted(first_of_week.values())[-WEEKLY_KEPT:], *numbers[-DAILY_KEPT:]}


def _tag(text: str) -> str:
    return sha256(os.fsencode(text)).hexdigest()[:6]


def _holds_the_same(path: Path, draft: Draft) -> bool:
    """The header is quicker to compare, and differs on any site large enough for that to matter."""
    with suppress(OSError, BadBackup), path.open("rb") as file:
        is_alike = read_header(file).finished_games == draft.header.finished_games
        return is_alike and read_through(file) == draft.digest
    return False
