"""What the tests of the pages share."""

import secrets
from itertools import cycle, islice

from playwright.sync_api import expect

from ginrummy.web.assets import FRONTEND
from tests.browser.driving import button
from tests.browser.looks import SIZES, axe_violations, dark_violations, set_text_size, word_faults
from tests.browser.staging import Guest

PASSWORD = "four of a kind"
NARROWEST = (320, 568)
_ASK = """async ([path, body]) => {
  const sent = {method: "POST", headers: {"Content-Type": "application/json"}};
  const answer = await fetch(`/api${path}`, body ? {...sent, body: JSON.stringify(body)} : {});
  if (!answer.ok) throw new Error(await answer.text());
  return answer.json();
}"""


def api(page, path, body=None):
    """Ask as this page's player, behind the page's back."""
    return page.evaluate(_ASK, [path, body])


def unused(name):
    """The server is shared, and an account's name is its own."""
    return f"{name} {secrets.token_hex(2)}"


class Member(Guest):
    def __init__(self, server, name, **body):
        super().__init__(server, None, **body)
        self.name = unused(name)
        session = self.post("/accounts", name=self.name, password=PASSWORD)
        self.token, self.recovery_code = session["token"], session["recovery_code"]


def with_sources(page):
    """Let the page import any module of frontend/, as written, from /source/."""

    def serve(route):
        route.fulfill(path=FRONTEND / route.request.url.partition("/source/")[2])

    page.route("**/source/**", serve)
    return page


def visit(page, address, player=None):
    if player:
        player.visits(page, address)
    else:
        page.goto(address)
    expect(page.locator(".loading")).to_have_count(0)
    return page


def resigned_game(winner, loser, opening="/ranked", *, turns=0, **setup):
    """A game that is dealt, and given up after so many turns. Returns its id."""
    table = winner.post(opening, **setup)["id"]
    loser.post("/ranked" if opening == "/ranked" else f"/tables/{table}/join")
    path = f"/tables/{table}/moves"
    for player in (winner, loser):
        shown = player.post(path, version=1, move="ready")
    order = [loser, winner] if shown["view"]["legal"] else [winner, loser]
    for player in islice(cycle(order), turns):
        shown = player.post(path, version=shown["version"], move="take")
        shown = player.post(path, version=shown["version"], move=shown["view"]["legal"][0])
    loser.post(path, version=1, move="resign")
    return table


def heading(page, name):
    return page.get_by_role("heading", name=name, exact=True)


def link(page, name):
    return page.get_by_role("main").get_by_role("link", name=name, exact=True)


def submit(page, label, entries):
    for field, text in entries.items():
        page.get_by_label(field, exact=True).fill(text)
    button(page, label).click()


def assert_looks_right(page):
    """Clean by axe-core in both themes, and with no sideways scroll or broken word at any size.

    It ends at a phone's size, where it also tries very large text.
    """
    assert (found := axe_violations(page)) == [], found
    assert (found := dark_violations(page)) == [], found
    for width, height in (NARROWEST, *reversed(SIZES)):
        page.set_viewport_size({"width": width, "height": height})
        assert (found := word_faults(page)) == [], (found, page.url, width)
    set_text_size(page, 32)
    assert (found := word_faults(page)) == [], (found, page.url)
    set_text_size(page, 16)
