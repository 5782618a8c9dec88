"""Backups by hand and automatic ones: none is lost that a host would want."""

import gzip
import os
import secrets
import sqlite3
from contextlib import closing
from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sqlalchemy import func, insert, select

from ginrummy.store import site_keys
from ginrummy.store.backups import files
from ginrummy.store.backups.automatic import prepare_safely, take_daily
from ginrummy.store.backups.folder import Backups, Kind, numbers_kept, usual_folder
from ginrummy.store.backups.format import BadBackup
from ginrummy.store.connect import connect, file_of, locate, reading, writing
from ginrummy.store.errors import DatabaseDamaged, Unusable
from ginrummy.store.migrate import REVISIONS, prepare, revision_of, upgrade
from ginrummy.store.schema.games import tables
from tests.support.backups import back_up, contents, damage_page, restore, zero_page

on_sqlite = pytest.mark.parametrize("database", ["sqlite"], indirect=True)


def new_site(path, games=0):
    engine = connect(locate(str(path)))
    prepare(engine)
    finish(engine, games)
    return engine


def finish(engine, games=1):
    with writing(engine) as connection:
        site_keys.get_or_create(connection, "cookie")
        for id in (secrets.token_hex() for _ in range(games)):
            row = {"id": id, "setup": "{}", "kind": "hank", "status": "finished", "series": id}
            connection.execute(insert(tables), row | {"played": True, "touched_at": 0})


def games_in(engine):
    with reading(engine) as connection:
        return connection.scalar(select(func.count()).select_from(tables))


def take(backups, engine, kind=Kind.DAILY):
    with reading(engine) as connection:
        return backups.take(connection, kind)


@pytest.fixture
def backups(engine, tmp_path):
    return Backups(engine.url, tmp_path / "backups")


def test_a_backup_replaces_only_the_same_sites_with_no_more_games(tmp_path):
    site, path = new_site(tmp_path / "site.db", 1), tmp_path / "gin.backup"
    back_up(site, tmp_path / "early")
    back_up(site, path)
    finish(site)
    assert back_up(site, path) is None
    full = path.read_bytes()

    restore(site, tmp_path / "early")
    first = back_up(site, path)
    assert first.read_bytes() == full
    rolled_back = path.read_bytes()
    second = back_up(new_site(tmp_path / "other.db", 5), path)
    assert (first.read_bytes(), second.read_bytes()) == (full, rolled_back)
    assert first.parent == second.parent == tmp_path


def test_a_backup_that_names_no_site_is_never_replaced(tmp_path):
    path = tmp_path / "gin.backup"
    path.write_bytes(gzip.compress(b'{"ginrummy_backup": 1, "revision": "0001"}\n'))
    assert back_up(new_site(tmp_path / "site.db"), path).exists()


def test_only_abandoned_drafts_are_cleared(tmp_path):
    site, abandoned = new_site(tmp_path / "site.db"), tmp_path / ".ginrummy-partial-killed"
    abandoned.mkdir()
    (abandoned / "draft").write_text("half")
    with reading(site) as connection, files.drafted(connection, tmp_path, print) as draft:
        files.clear_abandoned(tmp_path)
        assert draft.path.exists()
    assert not list(tmp_path.glob(".*"))


@on_sqlite
def test_a_backup_that_cannot_be_read_back_does_not_count(engine, backups, monkeypatch):
    monkeypatch.setattr(files, "dump", lambda connection, file, progress: file.write(b"junk"))
    with pytest.raises(OSError, match="read back"):
        take(backups, engine)
    assert list(backups.folder.iterdir()) == []


@given(st.lists(st.sampled_from([1, 1, 1, 2]), min_size=40, max_size=90))
def test_seven_daily_and_four_weekly_ones_are_kept(steps):
    kept, taken = [], [0]
    for step in steps:  # another kind of backup takes a number now and then
        taken.append(taken[-1] + step)
        kept = sorted(numbers_kept(Kind.DAILY, [*kept, taken[-1]]))
    assert kept[4:] == taken[-7:]
    assert len({(number - 1) // 7 for number in kept[:4]}) == 4
    assert 28 <= taken[-1] - kept[0] <= 42


@on_sqlite
def test_requested_backups_leave_the_daily_ones_and_their_numbers_alone(engine, backups):
    finish(engine)
    daily = take(backups, engine)
    header = backups.last_daily()
    requested = [take(backups, engine, Kind.REQUESTED) for _ in range(4)]
    assert [each.path for each in backups.listed()] == [daily, *requested[1:]]
    assert (backups.last_daily(), backups.newest_good()) == (header, requested[-1])
    assert take(backups, engine) == daily
    finish(engine)
    assert "-00002-daily-" in take(backups, engine).name


@on_sqlite
def test_pruning_goes_by_sequence_and_touches_only_the_sites_own_files(engine, backups, tmp_path):
    finish(engine)
    earlier_site = take(backups, engine, Kind.BEFORE_RESTORE)
    back_up(new_site(tmp_path / "another.db", 1), tmp_path / "another")
    restore(engine, tmp_path / "another")
    copy = new_site(tmp_path / "elsewhere" / "site.db")
    restore(copy, tmp_path / "another")
    of_copy = take(Backups(copy.url, backups.folder), copy, Kind.BEFORE_RESTORE)
    by_hand = backups.folder / "site.backup"
    back_up(engine, by_hand)

    own = []
    for years in (9, 1, 5, 0, 3):
        finish(engine)
        own.append(take(backups, engine, Kind.BEFORE_RESTORE))
        os.utime(own[-1], (years * 4e7,) * 2)
    assert set(backups.folder.iterdir()) == {earlier_site, of_copy, by_hand, *own[-3:]}
    assert {path.stat().st_mode & 0o777 for path in own[-3:]} == {0o600}


@on_sqlite
def test_an_unchanged_site_adds_none_unless_the_last_is_damaged(engine, backups):
    finish(engine)
    first = take(backups, engine)
    assert take(backups, engine) == first
    finish(engine)
    second = take(backups, engine)
    second.write_bytes(second.read_bytes()[:-3])
    assert backups.newest_good() == first
    assert take(backups, engine) == backups.newest_good() not in (first, second)


def test_the_usual_folder(tmp_path, monkeypatch):
    postgres = locate("postgresql:///gin")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    assert usual_folder(postgres) == tmp_path / "ginrummy" / "backups"
    monkeypatch.setenv("STATE_DIRECTORY", f"{tmp_path}/state")
    assert usual_folder(postgres) == tmp_path / "state" / "backups"
    assert usual_folder(locate(f"{tmp_path}/a/site.db")) == tmp_path / "a" / "backups"


def test_what_a_restore_replaces_is_backed_up_first(engine, backups, tmp_path):
    finish(engine)
    back_up(engine, tmp_path / "early")
    finish(engine)
    replaced = restore(engine, tmp_path / "early", backups)
    assert (games_in(engine), replaced) == (1, str(backups.newest_good()))
    restore(engine, backups.newest_good(), backups)
    assert games_in(engine) == 2


@on_sqlite
def test_a_restore_never_prunes_its_own_source(engine, backups):
    for _ in range(3):
        finish(engine)
        take(backups, engine, Kind.BEFORE_RESTORE)
    finish(engine)
    oldest = backups.listed()[0].path
    restore(engine, oldest, backups)
    assert oldest.exists()


@pytest.mark.parametrize("page", ["tables", "tables_by_series", None])
def test_a_damaged_file_is_moved_aside_by_a_restore(tmp_path, page):
    site, path = new_site(tmp_path / "site.db", 2), tmp_path / "gin.backup"
    back_up(site, path)
    site.dispose()
    zero_page(file_of(site.url), page)
    damaged = file_of(site.url).read_bytes()
    with pytest.raises(Unusable, match=r"is damaged .* --overwrite"):
        restore(site, path, overwrite=False)

    lines = gzip.decompress(path.read_bytes()).replace(b'"finished", ', b"null, ")
    (tmp_path / "unloadable").write_bytes(gzip.compress(lines))
    with pytest.raises(BadBackup):
        restore(site, tmp_path / "unloadable")
    assert file_of(site.url).read_bytes() == damaged

    replaced = restore(site, path)
    [aside] = tmp_path.glob("site.damaged-*.db")
    assert (replaced, aside.read_bytes(), games_in(site)) == (str(aside), damaged, 2)


def test_damaged_tables_of_postgres_are_moved_aside_by_a_restore(postgres, tmp_path):
    database = postgres.new_database()
    site = new_site(database, 2)
    back_up(site, tmp_path / "gin.backup")
    site.dispose()
    damage_page(database, "tables")
    replaced = restore(site, tmp_path / "gin.backup", Backups(site.url, tmp_path))
    assert games_in(site) == 2
    with reading(site) as connection:
        keys = connection.exec_driver_sql(f"SELECT name FROM {replaced.split()[-1]}.site_keys")
        assert keys.all() == [("cookie",)]
    site.dispose()


@pytest.mark.parametrize(
    "edit",
    [
        "INSERT INTO chat (table_id, number, seat, text, at) VALUES ('gone', 1, 0, 'Hello', 0)",
        # The index no longer fits its table, which is what a zeroed sector often does.
        """PRAGMA writable_schema = ON;
        UPDATE sqlite_master SET sql = replace(sql, '(series)', '(kind)')
        WHERE name = 'tables_by_series'""",
    ],
)
def test_a_database_that_reads_but_is_damaged_replaces_no_backup(tmp_path, edit):
    site, path = new_site(tmp_path / "site.db", 1), tmp_path / "gin.backup"
    back_up(site, path)
    good = path.read_bytes()
    site.dispose()
    with closing(sqlite3.connect(tmp_path / "site.db")) as connection:
        connection.executescript(edit)
    with pytest.raises(DatabaseDamaged):
        back_up(site, path)
    with pytest.raises(DatabaseDamaged):
        take_daily(Backups(site.url, tmp_path), None)
    assert list(tmp_path.glob("*.backup")) == [path]
    assert path.read_bytes() == good


def test_a_backup_is_not_written_over_the_databases_own_files(tmp_path):
    with pytest.raises(Unusable, match="own files"):
        back_up(new_site(tmp_path / "site.db"), tmp_path / "site.db-journal")


def test_a_folder_that_cannot_be_entered_does_not_stop_a_start(tmp_path):
    site = connect(locate(str(tmp_path / "site.db")))
    prepare_safely(site, Backups(site.url, tmp_path / ("too long" * 99)), True, print)
    assert games_in(site) == 0


@on_sqlite
def test_a_damaged_byte_in_one_game_does_not_stop_a_backup(engine, tmp_path):
    finish(engine)
    with writing(engine) as connection:
        connection.exec_driver_sql("UPDATE tables SET setup = CAST(x'7bff7d' AS TEXT)")
    back_up(engine, tmp_path / "gin.backup")
    assert r'"setup": "{\ufffd}"' in "".join(contents(tmp_path / "gin.backup"))


@on_sqlite
def test_no_upgrade_starts_without_its_backup_unless_they_are_off(database, tmp_path):
    engine, said = connect(locate(database)), []
    with writing(engine) as connection:
        upgrade(connection, "0010")
    (tmp_path / "file").touch()
    start = partial(prepare_safely, engine, Backups(engine.url, tmp_path / "file" / "backups"))
    with pytest.raises(Unusable, match=r"no backup could be made.*--no-backups"):
        start(True, said.append)
    with reading(engine) as connection:
        assert revision_of(connection) == "0010"
    start(False, said.append)
    with reading(engine) as connection:
        assert (revision_of(connection), said) == (REVISIONS[-1], [])


def test_a_site_whose_file_has_been_emptied_is_told_of_its_backup(tmp_path):
    site, said = new_site(tmp_path / "site.db", 1), []
    backups = Backups(site.url, tmp_path / "backups")
    path = take(backups, site)
    site.dispose()
    (tmp_path / "site.db").write_bytes(b"")
    prepare_safely(site, backups, True, said.append)
    assert f"restore {path} --overwrite" in said[0]
