"""Playing on the device, in Chromium, while the site is out of reach."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.driving import (
    await_confirmation,
    await_history,
    await_turn,
    blunder,
    button,
    buttons_for,
    choose,
    held,
    make,
    notices,
    open_table,
    panel,
    see_tally,
    simple_move,
    sit_down_together,
    status,
    table_of,
    take_the_device,
    wait_until,
)
from tests.browser.looks import axe_violations, layout_faults
from tests.features.offline.devices import (
    ONE_HAND,
    about_keeping,
    await_hand,
    finish_game,
    history,
    keep,
    kept_caches,
    new_device,
    store,
    stored_games,
    stored_table,
    take_turn,
    the_switch,
)
from tests.features.pad.pads import keep_score_through_an_outage
from tests.support.command import ginrummy
from tests.support.server import Server
from tests.support.web_host import web_host

# A prelude that changes a script, and so the address of every one.
NEXT_RELEASE = """
from ginrummy.web import assets

read = assets._read
assets._read = lambda *where: {
    name: file + b"// next" if name == "table/table.page.js" else file
    for name, file in read(*where).items()
}
"""
PRESS_ON_CUE = """(button) => {
  window.cue = Object.assign(new BroadcastChannel("cue"), { onmessage: () => button.click() });
}"""
REFUSE_WRITES = """() => {
  const { put } = IDBObjectStore.prototype;
  window.makeRoom = () => (IDBObjectStore.prototype.put = put);
  IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };
}"""


@pytest.fixture
def own_server(tmp_path, runtime_folder, monkeypatch):
    """Name it before `new_page`, so that no page sees its stop cut a slow answer short."""
    monkeypatch.setenv("GINRUMMY_RUNTIME", str(runtime_folder))
    with Server(tmp_path) as server:
        yield server
    assert "Traceback" not in server.log, server.log


def assert_there_once_and_verifies(page, game, tmp_path):
    wait_until(page, lambda: stored_games(page)[-1].get("sentAs"))
    [listed] = history(page)
    assert (listed["id"], listed["offline"]) == (stored_games(page)[-1]["sentAs"], True)
    record = page.request.get(f"/api/tables/{listed['id']}/record").json()
    assert record["hands"] == game["ending"]["record"]["hands"]
    (tmp_path / "record.json").write_text(json.dumps(record))
    assert ginrummy("verify", tmp_path / "record.json").returncode == 0
    return listed


def test_a_whole_game_outlasts_a_reload_and_a_closed_browser(own_server, new_page, tmp_path):
    def start_browser():
        rules = {"rules": {"target": 30}, "level": "casual"}
        return new_device(
            new_page, own_server.url, 183, settings=rules, profile=tmp_path / "profile"
        )

    page = start_browser()
    keep(open_table(page))
    own_server.stop()
    page.reload()
    await_hand(page)
    expect(notices(page)).to_contain_text("You can play with no signal")
    before = take_turn(page)
    page.reload()
    assert await_hand(page) == before
    before = take_turn(page)
    page.context.close()

    page = start_browser()
    page.goto("/")
    assert await_hand(page) == before
    assert len(finish_game(page)["sheet"]) > 1
    expect(page.locator(".deal-badge")).to_have_count(0)
    see_tally(page)
    expect(button(page, "Share")).to_have_count(0)
    expect(notices(page)).to_contain_text("This game will be sent to the site later")
    [game] = stored_games(page)

    own_server.start()
    expect(notices(page)).to_contain_text("Back online")
    listed = assert_there_once_and_verifies(page, game, tmp_path)
    assert not listed["helped"]
    expect(page.get_by_role("link", name="Review")).to_have_attribute(
        "href", f"/review/{listed['id']}"
    )
    button(page, "Play again").click()
    assert table_of(page)["setup"]["level"] == "casual"


def test_two_tabs_share_one_game_through_an_upgrade(own_server, new_page, tmp_path):
    page = new_device(new_page, own_server.url, 18)
    keep(open_table(page))
    [old_cache] = kept_caches(page)
    own_server.stop()
    page.goto("/")
    table = await_hand(page)
    other = page.context.new_page()
    other.goto("/")
    assert await_hand(other) == table

    # Each makes another move at the same moment, and only one of them is played.
    for tab, label in ((page, "Take"), (other, "Pass")):
        button(tab, label).evaluate(PRESS_ON_CUE)
    page.evaluate("new BroadcastChannel('cue').postMessage('')")
    wait_until(page, lambda: stored_table(page)["version"] > table["version"])
    table = await_hand(page)
    assert await_hand(other) == table
    assert [seat for seat, *_ in stored_games(page)[0]["log"]].count(0) == 2  # with the deal

    own_server.prelude = NEXT_RELEASE
    own_server.start()
    wait_until(page, lambda: len(caches := kept_caches(page)) == 1 and caches != [old_cache])
    own_server.stop()
    other.goto("/")
    assert await_hand(other) == table
    scripts = [
        tab.locator("script[type=module]").last.get_attribute("src") for tab in (page, other)
    ]
    assert scripts[0] != scripts[1]
    take_turn(page)
    finish_game(other)
    expect(button(page, "Play again")).to_be_visible()
    [game] = stored_games(page)

    own_server.start()
    assert_there_once_and_verifies(page, game, tmp_path)


def test_the_sites_game_waits_while_the_player_has_help_on_the_device(new_page, signal):
    page = new_device(new_page, signal.url, 3, settings=ONE_HAND | {"tutor": True})
    keep(open_table(page))
    address, cards = page.url, held(page)
    signal.cut()
    expect(notices(page)).to_contain_text("This game will wait.")
    assert (axe_violations(page), layout_faults(page)) == ([], [])
    button(page, "Play on this device").click()
    await_hand(page)
    assert (axe_violations(page), layout_faults(page)) == ([], [])

    button(page, "Hint").click()
    button(page, "Why?").click()
    expect(page.get_by_role("group", name="Hank’s reasons")).to_be_visible()
    button(page, "Close").click()
    button(page, "Take").click()
    await_confirmation(page)
    for target in buttons_for(page, f"discard {blunder(stored_table(page))}"):
        target.click()
    button(page, "Take it back").click()
    button(page, "Undo").click()
    expect(page.locator(".hand button")).to_have_count(10)
    assert (stored_table(page)["undos"], stored_games(page)[0]["advised"]) == (1, True)

    button(page, "Play").click()
    kept = "Score pad", "Rules", "Guide", "Fair play"
    expect(page.get_by_role("dialog").get_by_role("link")).to_contain_text(kept)
    expect(page.get_by_role("dialog").get_by_role("link")).to_have_count(len(kept))
    button(page, "Tutorial").click()
    expect(page.locator(".practice")).to_have_text("Tutorial")
    assert " ".join(sorted(held(page))) == "2s 3d 4h 5h 6h 9c Kh Qc Qd Qs"

    button(page, "Settings").click()
    expect(about_keeping(page)).to_be_visible()
    the_switch(page).click()
    button(page, "Keep it").click()
    expect(the_switch(page)).to_be_checked()
    await_history(page)
    page.get_by_label("Language").select_option("de")
    expect(page.locator(".practice")).not_to_have_text("Tutorial")
    page.goto("/guide/rules")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Regeln")

    signal.restore()
    page.goto(address)
    expect(page.locator("html")).to_have_attribute("lang", "de")
    expect(page.locator(".hand button")).to_have_count(10)
    assert held(page) == cards


def test_a_traveller_deals_on_the_device_and_is_told_when_its_storage_fails(new_page, signal):
    page = new_device(new_page, signal.url, 4)
    keep(open_table(page))
    choose(page, "Play on this device")
    table = take_turn(page)
    page.goto("/")
    assert await_hand(page) == table
    expect(notices(page)).to_have_count(0)

    page.evaluate(REFUSE_WRITES)
    for target in buttons_for(page, simple_move(table)):
        target.click()
    expect(status(page)).to_contain_text("This device’s storage is full.")
    assert (stored_table(page), sorted(held(page))) == (table, sorted(table["view"]["cards"]))
    page.evaluate("void makeRoom()")
    make(page, simple_move(table), read=stored_table)
    table = await_turn(page, stored_table)

    storage = {"origin": signal.url, "storageTypes": "indexeddb"}
    page.context.new_cdp_session(page).send("Storage.clearDataForOrigin", storage)
    for target in buttons_for(page, simple_move(table)):
        target.click()
    expect(panel(page)).to_contain_text("This game is no longer on this device.")
    button(page, "Play another game").click()
    expect(page.locator(".hand button")).to_have_count(10)
    assert await_hand(page)["id"] != table["id"]

    choose(page, "Open the full site")
    assert table_of(page)["status"] == "playing"
    keep_score_through_an_outage(page, signal)


def test_a_game_in_format_1_opens_and_a_damaged_one_does_not(new_page, signal):
    stored = json.loads(Path(__file__).with_name("stored-game-1.json").read_text())
    damaged = stored | {"id": "device-damaged", "log": stored["log"][1:]}
    page = new_device(new_page, signal.url, 5)
    page.goto("/guide")
    store(page, stored, damaged)
    page.goto(f"/device/?game={damaged['id']}")
    expect(panel(page)).to_contain_text("damaged, so it can’t go on")
    button(page, "Play another game").click()
    expect(page.locator(".hand button")).to_have_count(10)
    button(page, "Play").click()
    button(page, re.compile("^Casual Hank")).click()
    expect(page.locator(".score")).to_contain_text(
        str(max(stored["shown"]["table"]["view"]["scores"]))
    )
    assert sorted(held(page)) == sorted(stored["shown"]["table"]["view"]["cards"])


def test_blocked_storage_is_named_as_the_cause(new_page, signal):
    page = new_device(new_page, signal.url, 6)
    page.add_init_script("indexedDB.open = () => { throw new DOMException('', 'SecurityError') }")
    page.goto("/device/")
    expect(panel(page)).to_contain_text("This browser won’t store games.")


def test_an_export_plays_under_any_path_and_with_no_host_after_one_visit(new_page, exported):
    with web_host(exported.parents[1]) as url:
        root, asked, held_back = f"{url}/{exported.parent.name}/{exported.name}/", [], []
        page = new_device(new_page, root, 13)
        page.context.on("request", lambda request: asked.append(request.url))
        page.context.route("**/numpy.bin", lambda route: held_back.append(route), times=1)
        page.goto(root)
        expect(panel(page)).to_contain_text(re.compile(r"Downloading the game: [1-9]\d%"))
        wait_until(page, lambda: held_back)
        held_back[0].continue_()
        before = take_turn(page)
    page.goto(root)
    assert await_hand(page) == before
    assert finish_game(page)["view"]["rules"]["preset"] == "classic"
    expect(notices(page)).to_have_count(0)
    button(page, "Play").click()
    menu = page.get_by_role("dialog").locator(".menu").locator("a, button")
    entries = "New game", "Two on", "Score pad", "Tutorial", "Rules", "Guide", "results", "Settings"
    expect(menu).to_have_text([re.compile(name) for name in entries])
    menu.nth(6).click()
    expect(page.locator(".past-game")).to_contain_text("Beginner")

    sit_down_together(page, "Zoë", "Ben")
    for _ in range(2):
        table = stored_table(page)
        take_the_device(page, table["setup"]["names"][table["view"]["seat"]])
        assert sorted(held(page)) == sorted(table["view"]["cards"])
        button(page, "Pass").click()
        expect(panel(page)).to_contain_text("passed.")
        page.reload()
    assert stored_table(page)["view"]["legal"] == ["draw"]
    assert [address for address in asked if not address.startswith((root, "blob:", "data:"))] == []
