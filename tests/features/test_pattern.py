"""What holds for every feature, a new one too."""

import re
from pathlib import Path

import pytest

from ginrummy import features
from ginrummy.store import belongings
from ginrummy.store.hooks import nothing
from ginrummy.store.schema import metadata
from tests.support.client import HTTP, two_in_play
from tests.support.server import Server

PLAYER_HOOKS = [each.hooks.player for each in features.installed().values() if each.hooks.player]


def player_columns(table):
    """Those with a foreign key to a player, or that are named as if they had one."""
    return [
        column
        for column in table.c
        if column.references(metadata.tables["players"].c.id) or column.name.endswith("player_id")
    ]


def test_every_folder_is_in_the_list():
    folders = Path(features.__file__).parent.glob("*/feature.py")
    assert sorted(path.parent.name for path in folders) == sorted(features.NAMES)


def test_every_table_that_refers_to_a_player_has_hooks():
    hooked = {table for each in (belongings.CORE, *PLAYER_HOOKS) for table in each.tables}
    missing = [
        each.name for each in metadata.sorted_tables if player_columns(each) and each not in hooked
    ]
    assert not missing, (
        "Name each in its feature's PlayerHooks, which says what becomes of its rows."
    )


def test_a_players_rows_that_no_foreign_key_clears_have_a_hook_for_deleting():
    for hooks in PLAYER_HOOKS:
        for column in (column for table in hooks.tables for column in player_columns(table)):
            is_cleared = any(key.ondelete for key in column.foreign_keys)
            assert is_cleared or hooks.delete is not nothing, column


@pytest.mark.parametrize("name", features.NAMES)
def test_the_site_plays_without_it(tmp_path, name):
    without = f"from ginrummy import features; features.NAMES.remove({name!r})"
    kept = dict(features.installed())
    gone = kept.pop(name)
    with Server(tmp_path, prelude=without) as server:
        table_id, mover, other = two_in_play(server)
        mover.move(table_id, "take")
        assert other.move(table_id, "resign")["status"] == "finished"

        linked = set(re.findall(r'<a [^>]*href="([^"]+)"', HTTP.get(f"{server.url}/nowhere").text))
        assert linked == {
            "/",
            "#main",
            *(link.path for each in kept.values() for link in each.links),
        }
        assert {HTTP.get(server.url + path).status_code for path in gone.pages} <= {404}
        route = gone.router.routes[0]
        assert HTTP.request(min(route.methods), server.url + route.path).status_code in (404, 405)
    assert "Traceback" not in server.log
