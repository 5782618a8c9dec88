"""What holds for every feature, a new one too."""

import re
from pathlib import Path

import pytest
from starlette.testclient import TestClient

from ginrummy import features
from ginrummy.service.site import Policy
from ginrummy.store import belongings
from ginrummy.store.hooks import nothing
from ginrummy.store.schema import metadata
from ginrummy.web.address import Address
from ginrummy.web.app import create_app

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


@pytest.mark.parametrize("left_out", [*features.NAMES, "all of them"])
def test_the_site_plays_without_it(site_engine, left_out):
    every = features.installed()
    kept = {name: each for name, each in every.items() if left_out not in (name, "all of them")}
    gone = [each for name, each in every.items() if name not in kept]
    app = create_app(site_engine, Policy(), kept, Address("127.0.0.1", 0, None))
    with TestClient(app) as client:

        def as_player(token, path, body=None):
            answer = client.post(
                f"/api{path}", json=body, headers={"authorization": f"Bearer {token}"}
            )
            assert answer.status_code == 200, answer.text
            return answer.json()

        pair = [as_player("", "/guests")["token"] for _ in range(2)]
        at = f"/tables/{as_player(pair[0], '/tables', {'opponent': 'person'})['id']}"
        table = as_player(pair[1], f"{at}/join")

        def move(seat, text):
            return as_player(pair[seat], f"{at}/moves", {"version": table["version"], "move": text})

        for seat in (0, 1):
            table = move(seat, "ready")
        table = move(table["view"]["turn"], "take")
        assert move(0, "resign")["status"] == "finished"

        linked = set(re.findall(r'<a [^>]*href="([^"]+)"', client.get("/nowhere").text))
        assert linked == {
            "/",
            "#main",
            *(link.path for each in kept.values() for link in each.links),
        }
        for path in (path for each in gone for path in each.pages):
            assert client.get(path).status_code == 404
