from concurrent.futures import ThreadPoolExecutor

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import update

from ginrummy.store.connect import connect, locate, reading, writing
from ginrummy.store.errors import Unusable
from ginrummy.store.migrate import REVISIONS, VERSION, prepare, revision_of, upgrade
from ginrummy.store.schema import metadata


def test_the_migrations_add_up_to_the_schema(database):
    with writing(connect(locate(database))) as connection:
        upgrade(connection)
        context = MigrationContext.configure(connection, opts={"version_table": VERSION.name})
        assert compare_metadata(context, metadata) == []
        assert revision_of(connection) == REVISIONS[-1]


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
