"""What holds for every feature, a new one too."""

import re
from pathlib import Path

import pytest

from ginrummy import features
from ginrummy.store import belongings
from ginrummy.store.hooks import nothing
from ginrummy.store.schema import metadata
from ginrummy.web.assets import FRONTEND
from ginrummy.web.site_map import entries_of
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


# The pages that are not on the map, and the file whose link leads to each.
REACHED_FROM = {
    "/review/": "frontend/features/coaching/table-hooks.js",
    "/e/": "frontend/features/tournaments/list.page.js",
    "/l/": "frontend/features/leagues/own-leagues.js",
    "/w/": "frontend/features/onlookers/list.page.js",
    "/r/": "src/ginrummy/features/onlookers/routes.py",
    "/owner/claim": "src/ginrummy/features/owner/claiming.py",
    "/welcome-back": "src/ginrummy/features/owner/members/routes.py",
    **dict.fromkeys(
        ("/guide/scoring", "/guide/strategy", "/guide/club", "/guide/questions"),
        "src/ginrummy/features/guide/templates/frame.html",
    ),
}


def test_every_page_is_on_the_map_or_is_reached_from_another():
    installed = features.installed()
    pages = {
        path.partition("{")[0]
        for feature in installed.values()
        for path in (*feature.pages, *(page.path for page in feature.static_pages))
    }
    on_map = {entry.page.partition("#")[0] for entry in entries_of(installed) if entry.page}
    assert pages == on_map ^ set(REACHED_FROM)
    for path, source in REACHED_FROM.items():
        assert path in (FRONTEND.parent / source).read_text("utf-8"), path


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
        offered = {entry.page or f"/?open={entry.action}" for entry in entries_of(kept)}
        assert linked == {"/", "#", "#main", "#map", *offered}
        assert not {address.partition("#")[0] for address in linked} & set(gone.pages)
        assert {HTTP.get(server.url + path).status_code for path in gone.pages} <= {404}
        route = gone.router.routes[0]
        assert HTTP.request(min(route.methods), server.url + route.path).status_code in (404, 405)
    assert "Traceback" not in server.log
