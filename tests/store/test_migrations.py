from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import inspect, update

from ginrummy.cli import admin
from ginrummy.engine.errors import GinError
from ginrummy.store import heartbeat, servers
from ginrummy.store.connect import connect, locate, reading, writing
from ginrummy.store.errors import Unusable
from ginrummy.store.migrate import REVISIONS, TABLE_NAMES, VERSION, prepare, revision_of, upgrade
from ginrummy.store.schema import metadata


def test_the_migrations_add_up_to_the_schema(database):
    with writing(connect(locate(database))) as connection:
        upgrade(connection)
        context = MigrationContext.configure(connection, opts={"version_table": VERSION.name})
        assert compare_metadata(context, metadata) == []
        assert revision_of(connection) == REVISIONS[-1]


def test_a_backup_knows_the_tables_of_every_revision(tmp_path):
    with writing(connect(locate(str(tmp_path / "site.db")))) as connection:
        for revision in REVISIONS:
            upgrade(connection, revision)
            assert set(inspect(connection).get_table_names()) <= TABLE_NAMES


def older(database):
    engine = connect(locate(database))
    with writing(engine) as connection:
        upgrade(connection, "0010")
    return engine


def revision(engine):
    with reading(engine) as connection:
        return revision_of(connection)


def test_admin_leaves_an_older_database_alone(database):
    engine = older(database)
    with pytest.raises(GinError, match="older release"):
        admin.list_players(database=database)
    assert revision(engine) == "0010"


def test_postgres_is_not_migrated_under_a_running_server(postgres, monkeypatch):
    engine = older(database := postgres.new_database())
    with psycopg.connect(database, autocommit=True) as frozen_server:
        frozen_server.execute("LISTEN ginrummy")
        with pytest.raises(Unusable, match="A server is using"):
            prepare(engine)
        frozen_server.execute("UNLISTEN ginrummy")

    monkeypatch.setattr(servers, "_SILENT_SECONDS", 0.01)
    with monkeypatch.context() as running:
        running.setattr(heartbeat, "age", lambda connection: 0)
        with pytest.raises(Unusable, match="A server is using"):
            prepare(engine)
    assert revision(engine) == "0010"
    prepare(engine)
    assert revision(engine) == REVISIONS[-1]


def test_alembic_can_go_on_from_a_database_that_it_did_not_make(engine):
    with writing(engine) as connection:
        upgrade(connection)
        assert revision_of(connection) == REVISIONS[-1]


def test_servers_that_start_together_migrate_once(postgres):
    url = locate(postgres.new_database())
    with ThreadPoolExecutor(4) as starters:
        list(starters.map(prepare, [connect(url) for _ in range(4)]))
    with reading(connect(url)) as connection:
        assert connection.execute(VERSION.select()).all() == [(REVISIONS[-1],)]


def test_a_database_from_a_newer_release_is_refused(engine):
    with writing(engine) as connection:
        connection.execute(update(VERSION).values(version_num="9999"))
    with pytest.raises(Unusable, match="newer release"):
        prepare(engine)


def test_another_programs_tables_are_left_alone(database):
    engine = connect(locate(database))
    with writing(engine) as connection:
        connection.exec_driver_sql("CREATE TABLE players (shirt INTEGER)")
    with pytest.raises(Unusable, match="another program"):
        prepare(engine)
