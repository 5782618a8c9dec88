"""What the release's own pages leave in a browser: a guest's, and an account's."""

import re
import shutil
from urllib.parse import urljoin

from playwright.sync_api import expect, sync_playwright

from tests.browser.driving import (
    await_turn,
    button,
    choose,
    make,
    notices,
    radio,
    simple_move,
    table_id,
)
from tests.support.client import Client

CHOICES = {
    "Speed": "instant",
    "Sorting": "dragging",
    "Hank’s level": "strong",
}
DECK = "Four-colour"
CUT_WORDS = "LuckySeven"
CHALLENGER = "Wanda"
SIZE = (1280, 800)


def cards_in_hand(page):
    return page.get_by_role("button", name=re.compile(r"^\w+ of (clubs|diamonds|hearts|spades)$"))


def order_of_cards(page):
    """Their names, from left to right."""
    return [
        re.search(r'"(.*?)"', card.aria_snapshot())[1]
        for card in sorted(cards_in_hand(page).all(), key=lambda card: card.bounding_box()["x"])
    ]


def browse(server):
    program = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=program, args=["--no-proxy-server"]) as browser,
    ):
        viewport = {"width": SIZE[0], "height": SIZE[1]}
        options = {"base_url": server.url, "viewport": viewport, "reduced_motion": "reduce"}
        return {
            "guest": _as_guest(server, browser.new_page(**options)),
            "account": _as_account(server, browser.new_page(**options)),
        }


def _as_guest(server, page):
    """Reads a little of the tutorial, hosts a table, and plays Hank while waiting there."""
    page.goto("/?tutorial")
    speech = page.get_by_role("region", name="Opponent").locator(".bubble")
    expect(button(page, "Go on")).to_be_visible()
    first = speech.inner_text()
    button(page, "Go on").click()
    expect(speech).not_to_have_text(first, use_inner_text=True)
    tutorial = {"id": table_id(page), "text": speech.text_content().strip()}
    _change_settings(page)

    hosted = _client(server, page).open("person", private=True)
    page.goto(f"/t/{hosted}")
    choose(page, "New game")
    return _play_a_little(server, page) | {"tutorial": tutorial}


def _as_account(server, page):
    """Dismisses a challenge's notice, and changes settings while the server can't be told."""
    body = {"name": "Bea", "password": "Bea keeps a secret"}
    assert page.request.post("/api/accounts", data=body).ok
    page.goto("/")
    await_turn(page)
    Client(server, CHALLENGER).ok("POST", "/challenges", {"name": "Bea"})
    notices(page).get_by_role("button", name="Dismiss").click()
    page.route("**/api/me", lambda route: route.abort())
    _change_settings(page)
    first = table_id(page)
    choose(page, "New game")
    page.wait_for_url(lambda url: first not in url)
    return _play_a_little(server, page) | {"challenger": CHALLENGER}


def _change_settings(page):
    button(page, "Settings").click()
    for label, value in CHOICES.items():
        page.get_by_role("combobox", name=label, exact=True).select_option(value)
    page.get_by_role("switch", name="Sound").check()
    radio(page, "Deck", DECK).check()
    page.keyboard.press("Escape")
    fair_play = page.context.new_page()
    fair_play.goto(urljoin(page.url, "/fair"))
    fair_play.get_by_label("Your words in each cut").fill(CUT_WORDS)
    button(fair_play, "Save").click()
    fair_play.close()


def _play_a_little(server, page):
    while len((table := await_turn(page))["view"]["history"]) < 2 or table["view"]["drawn"]:
        make(page, simple_move(table))
    assert table["view"]["turn"] is not None, "The hand is over already: pin again"
    dealt = order_of_cards(page)
    button(page, dealt[0]).drag_to(button(page, dealt[6]))
    order = order_of_cards(page)
    assert order != dealt

    client = _client(server, page)
    # A newer game, which the page would open if it forgot where it had been.
    client.move(client.open("bot"), "ready")
    stored = page.context.storage_state()
    page.context.close()
    return {
        "cookies": {cookie["name"]: cookie["value"] for cookie in stored["cookies"]},
        "storage": {each["name"]: each["value"] for each in stored["origins"][0]["localStorage"]},
        "player": client.ok("GET", "/me")["player"],
        "table": table["id"],
        "commitment": table["commitment"],
        "order": order,
    }


def _client(server, page):
    [cookie] = page.context.cookies()
    return Client(server, token=cookie["value"])
