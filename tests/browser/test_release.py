"""A browser that last saw an earlier release comes back."""

import re
import time

import pytest
from playwright.sync_api import expect

from tests.browser.driving import button, notices, radio, table_id
from tests.browser.staging import finish_hand
from tests.release import databases
from tests.release.pin_browser import CHOICES, CUT_WORDS, DECK, SIZE, cards_in_hand, order_of_cards
from tests.release.releases import RELEASES, differences, read_json
from tests.support.client import Client
from tests.support.server import Server


@pytest.fixture(scope="module", params=RELEASES, ids=lambda path: path.name)
def restored(request, tmp_path_factory):
    release, folder = request.param, tmp_path_factory.mktemp("release")
    server = Server(folder, "--no-rate-limits")
    shift = round(time.time() - read_json(release / "site.json")["at"])
    databases.restore(release, server.database, folder, shift)
    with server:
        yield server, read_json(release / "browsers.json")
    assert "Traceback" not in server.log, server.log


def storage_state(url, pinned):
    def listed(entries):
        return [{"name": name, "value": value} for name, value in entries.items()]

    return {
        "cookies": [
            cookie | {"url": url, "httpOnly": True} for cookie in listed(pinned["cookies"])
        ],
        "origins": [{"origin": url, "localStorage": listed(pinned["storage"])}],
    }


@pytest.mark.parametrize("kind", ["guest", "account"])
def test_a_browser_goes_on_where_it_left_off(restored, new_page, kind):
    server, pinned = restored[0], restored[1][kind]
    [token] = pinned["cookies"].values()
    page = new_page(server.url, size=SIZE, storage_state=storage_state(server.url, pinned))
    page.goto("/")
    assert table_id(page) == pinned["table"]
    assert differences(pinned["player"], page.request.get("/api/me").json()["player"]) == []
    expect(cards_in_hand(page)).to_have_count(10)
    assert order_of_cards(page) == pinned["order"]
    if kind == "guest":
        button(page, "Play").click()
        expect(page.get_by_role("button", name="Waiting for a player")).to_be_visible()
        page.keyboard.press("Escape")
    if challenger := pinned.get("challenger"):
        button(page, "Play").click()
        expect(page.get_by_role("dialog")).to_contain_text(challenger)
        page.keyboard.press("Escape")
        expect(notices(page)).to_have_count(0)  # it was dismissed

    button(page, "Settings").click()
    for label, value in CHOICES.items():
        expect(page.get_by_role("combobox", name=label, exact=True)).to_have_value(value)
    expect(page.get_by_role("switch", name="Sound")).to_be_checked()
    expect(radio(page, "Deck", DECK)).to_be_checked()
    page.keyboard.press("Escape")

    finish_hand(Client(server, token=token), pinned["table"])
    button(page, "Deal checked").click()
    notes = page.get_by_role("dialog")
    notes.get_by_text("Technical details").click()
    expect(notes).to_contain_text(pinned["commitment"])
    expect(notes).to_contain_text(re.compile(CUT_WORDS + "[0-9a-f]{32}"))

    if kind == "guest":
        page.goto(f"/t/{pinned['tutorial']['id']}")
        expect(page.get_by_role("region", name="Opponent")).to_contain_text(
            pinned["tutorial"]["text"]
        )
