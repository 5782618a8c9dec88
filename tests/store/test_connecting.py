import shutil
import sqlite3
from types import SimpleNamespace
from urllib.parse import quote

import pytest

from ginrummy.cli.database import opened
from ginrummy.engine.errors import GinError
from ginrummy.store.backups.folder import Backups
from ginrummy.store.backups.recovery import damage_report
from ginrummy.store.connect import connect, described, locate, reading
from ginrummy.store.errors import DatabaseDamaged, Unavailable, Unusable
from ginrummy.store.failures import explained
from ginrummy.store.migrate import prepare
from tests.support.ports import reserved_port


def refusal(database):
    with pytest.raises(GinError) as refused, opened(database, own=True) as engine:
        prepare(engine)
    return str(refused.value)


@pytest.mark.parametrize(
    "password",
    ["p@ss", "@a@b@", "a@b/c", "12/a#b?c", "a:b,c", "a b?c=d", "p@ss?c=d", "12/a?c=d", "ü"],
)
def test_a_password_is_read_whole_whether_it_is_escaped_or_not(password):
    for typed in (password, quote(password, safe="")):
        url = locate(f"postgres://me@corp:{typed}@db.example:6543/gin?sslmode=require")
        assert (url.username, url.password, url.port) == ("me@corp", password, 6543)
        assert url.query == {"sslmode": "require"}
        assert described(url) == "postgresql://db.example/gin"


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("postgresql:///gin", "localhost/gin"),
        ("postgresql://db:5432/gin?password=a@b", "db/gin"),
        ("postgresql://me:a@db/gin?sslrootcert=/openssl@3/ca.pem&", "db/gin"),
        ("postgresql://me@%2Frun%2Fpostgresql/gin", "/run/postgresql/gin"),
        ("postgresql://me:a@b@[::1]:1,two/gin", "::1,two/gin"),
        (" POSTGRESQL+psycopg2://me@/gin?host=one:1&host=two:2\n", "one:1,two:2/gin"),
    ],
)
def test_the_hosts_are_found_wherever_libpq_allows_them(typed, shown):
    assert described(locate(typed)) == f"postgresql://{shown}"


@pytest.mark.parametrize(
    "typed",
    ["postgresql://me:hunter2/gin", "postgresql:/me:hunter2@db/gin", "host=db password=hunter2"],
)
def test_a_mistyped_url_is_neither_shown_nor_taken_for_a_file(typed):
    with pytest.raises(Unusable, match="postgresql://") as refused:
        locate(typed)
    assert "hunter2" not in str(refused.value)


def test_no_part_of_a_password_is_in_the_error_of_a_database_that_is_away():
    said = refusal(f"postgresql://gin:open@sesame@127.0.0.1:{reserved_port()}/gin")
    assert said.startswith("Can't use postgresql://127.0.0.1/gin")
    assert "sesame" not in said


def test_the_command_for_a_damaged_database_holds_no_password(tmp_path):
    url = locate("postgresql://gin:sesame@db:6543/gin?sslmode=require&sslpassword=sesame")
    said = damage_report(Backups(url, tmp_path), DatabaseDamaged("invalid page"))
    assert "--database 'postgresql://gin@db:6543/gin?sslmode=require'" in said
    assert "PGPASSWORD" in said
    assert "sesame" not in said


def test_a_tilde_that_names_no_user_is_part_of_the_name():
    assert locate("~no-such-user/site.db").database.endswith("/~no-such-user/site.db")


def test_an_old_sqlite_is_refused_before_anything_is_made(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    assert "needs 3.35" in refusal(str(tmp_path / "site.db"))
    assert list(tmp_path.iterdir()) == []


def test_a_full_disk_is_named_whatever_sqlite_calls_it(tmp_path, monkeypatch):
    url, error = locate(str(tmp_path / "site.db")), Unavailable("unable to open", "SQLITE_CANTOPEN")
    assert "Let this user write" in explained(url, error)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(total=10**9, free=0))
    assert "the disk is full" in explained(url, error)


def test_of_several_hosts_the_first_that_answers_is_used(postgres):
    database = postgres.new_database().replace("@", f"@127.0.0.1:{reserved_port()},")
    with opened(database) as engine, reading(engine) as connection:
        name = connection.exec_driver_sql("SELECT current_database()").scalar()
    assert database.endswith(f"/{name}")


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
def test_a_database_that_is_not_utf8_is_refused(postgres, encoding):
    database = postgres.new_database(f"ENCODING {encoding} LOCALE 'C' TEMPLATE template0")
    assert f"has the encoding {encoding}" in refusal(database)


def test_sqlite_flushes_the_drives_cache_where_fsync_does_not(tmp_path):
    engine = connect(locate(str(tmp_path / "site.db")))
    with reading(engine) as connection:
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1
    engine.dispose()
