"""Browsers that keep no cookie or no storage, or that keep them apart."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import await_turn, button, choose, held, make, open_table
from tests.browser.staging import PRIVATE, Guest
from tests.browser.visiting import PASSWORD, Member, submit, visit
from tests.support.client import HTTP

BLOCKING = "This browser is blocking cookies"
STORAGE = {
    "blocked": """for (const name of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError") } })
    """,
    "full": """for (let size = 2 ** 23; size >= 1; size /= 2)
      try { localStorage.setItem(size, "x".repeat(size)) } catch {}
    """,
}


def drop_cookie(route):
    request = route.request
    answer = HTTP.post(request.url, json=request.post_data_json)
    route.fulfill(status=answer.status_code, json=answer.json())


def test_a_cookie_that_is_dropped_is_named_wherever_a_session_begins(website, new_page):
    page, cy = new_page(), Member(website, "Cy")
    for path in ("guests", "login"):
        page.route(f"**/api/{path}", drop_cookie)
    for address in ("/", "/puzzles"):
        page.goto(address)
        expect(page.get_by_text(BLOCKING)).to_be_visible()
    page.goto(f"/t/{cy.post('/tables', **PRIVATE)['id']}")
    button(page, "Sit down").click()
    expect(page.get_by_text(BLOCKING)).to_be_visible()
    submit(visit(page, "/account"), "Sign in", {"Name": cy.name, "Password": PASSWORD})
    expect(page.get_by_text(BLOCKING)).to_be_visible()

    page.goto("/")
    expect(page.get_by_text(BLOCKING)).to_be_visible()
    page.unroute_all()
    button(page, "Try again").click()
    expect(page.locator(".hand button")).to_have_count(10)


def test_a_browser_that_says_it_takes_no_cookies_uses_up_no_link(website, new_page):
    ann, page = Guest(website, "Ann"), new_page()
    page.add_init_script("Object.defineProperty(navigator, 'cookieEnabled', { value: false })")
    code = ann.post("/handoffs")["url"].rpartition("/")[2]
    page.goto(f"/continue/{code}")
    button(page, "Continue on this device").click()
    expect(page.get_by_text(BLOCKING)).to_be_visible()
    assert ann.post("/handoffs/redeem", code=code)["player"]["name"] == "Ann"


@pytest.mark.parametrize("storage", STORAGE)
def test_a_game_is_played_and_found_again_with_no_storage(browser, website, storage):
    with browser.new_context(base_url=website.url, reduced_motion="reduce") as context:
        page, errors = context.new_page(), []
        page.on("pageerror", errors.append)
        page.add_init_script(STORAGE[storage])
        await_turn(open_table(page))
        make(page, "take")
        cards = held(page)
        assert (len(cards), held(open_table(page)), errors) == (11, cards, [])


def test_a_home_screen_icon_with_no_cookie_offers_to_bring_the_games(new_page):
    safari, icon = open_table(new_page()), new_page()
    choose(safari, "Continue on another device")
    link = safari.get_by_label("Link", exact=True).input_value()
    icon.add_init_script("navigator.standalone = true")
    icon.goto("/")
    submit(icon, "Bring my games", {"Link": "a shopping list"})
    expect(icon.get_by_role("alert")).to_have_text("That is not the link to your games.")
    submit(icon, "Bring my games", {"Link": link})
    button(icon, "Continue on this device").click()
    expect(icon).to_have_url(safari.url)
    assert held(open_table(icon)) == held(safari)

    icon.context.clear_cookies()
    icon.evaluate("localStorage.clear()")
    icon.goto("/")
    button(icon, "Play as a new guest").click()
    expect(icon.locator(".hand button")).to_have_count(10)
