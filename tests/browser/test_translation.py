"""Every text that a player reads goes through gettext."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import (
    await_confirmation,
    await_turn,
    button,
    card,
    make,
    open_table,
    status,
    stock,
    table_id,
)
from tests.browser.staging import Guest, Match, Relay, to_draw, won_by
from tests.browser.sweep.pages import league, owner, pad
from tests.browser.untranslated import LOCALE, untranslated
from tests.browser.visiting import PASSWORD, heading, link, resigned_game, submit, visit
from tests.features.coaching.test_browser_review import FIRST_REVIEW_SECONDS, careless
from tests.features.guide.test_chapters import CHAPTERS
from tests.support.waiting import until


def pages_of_a_stranger(server, page):
    addresses = ["/nowhere", "/profile", "/leaderboard", "/numbers", "/review/none", "/t/none"]
    for address in [*CHAPTERS, *addresses, "/account", "/account?new", "/account?forgot"]:
        visit(page, address)
        expect(page.get_by_role("heading").first).to_be_attached()
        yield address
    page.route("**/api/numbers", lambda route: route.abort())
    visit(page, "/numbers")
    yield "no answer"


def account(server, page):
    guest = Guest(server, "Cy")
    resigned_game(guest, Guest(server, "Bob"), "/tables", opponent="person", private=True)
    visit(page, "/profile", guest)
    yield "a guest's profile"
    submit(visit(page, "/account"), "Sign in", {"Name": "Cy", "Password": PASSWORD})
    expect(page.locator(".problem").first).not_to_be_empty()
    yield "a refusal"
    link(page, "Create an account").click()
    button(page, "Show").click()
    yield "signing up"
    submit(page, "Create my account", {"Name": "Cy", "Password": PASSWORD})
    button(page, "Copy").click()
    expect(button(page, "Copied")).to_be_visible()
    yield "recovery code"
    button(page, "I have kept it safe").click()
    expect(heading(page, "Your account")).to_be_visible()
    yield "signed in"

    guest.token = guest.post("/login", name="Cy", password=PASSWORD)["token"]
    rival = Guest(server, None)
    rival.token = rival.post("/accounts", name="Di", password=PASSWORD)["token"]
    resigned_game(rival, guest)
    visit(page, "/leaderboard")
    yield "leaderboard"
    rival.post("/me/delete", password=PASSWORD)
    for address in ("/profile", "/numbers"):
        visit(page, address)
        yield f"{address} after some games"


def review(server, page):
    match = Match(server, rules={"target": 1})
    match.deal_until(lambda view: won_by(1)(view) and 8 < len(view.history) < 20, careless)
    visit(page, "/fair", match.you).goto(f"/review/{match.id}")
    page.locator(".summary").wait_for(timeout=FIRST_REVIEW_SECONDS * 1000)
    yield "with mistakes to try"
    page.locator(".invitation .button").last.click()
    page.locator(".costliest .button").first.click()
    page.locator(".ways-out").wait_for()
    yield "a mistake"
    page.locator(".ways-out .button").first.click()
    page.locator(".verdict").wait_for()
    yield "its answer"
    page.go_back()
    page.locator(".all-marks input").check()
    for move in range(page.locator(".moves li").count()):
        yield f"move {move}"
        page.keyboard.press("ArrowRight")
    visit(page, f"/review/{Match(server).id}")
    yield "another's game"


def learning(server, page):
    ann = Guest(server, "Ann")
    visit(page, "/daily", ann)
    yield "today's deal"
    daily = table_id(open_table(page, "/?daily"))
    visit(page, "/daily")
    yield "an unfinished daily deal"
    ann.play_out(daily)
    until(lambda: ann.get("/me/progress")["games"])
    for address in ("/daily", "/profile", "/puzzles", "/analysis", "/drill"):
        visit(page, address)
        yield address
    visit(page, "/analysis?cards=3s4h5s6c6d7h8d8h8s9c&top=7d")
    expect(page.locator(".comparison")).to_be_visible()
    yield "an analysis"


def club(server, page):
    cy, bob = Guest(server, None).signs_up("Maximilian"), Guest(server, "Bob")
    table = resigned_game(cy, bob, "/tables", turns=2, opponent="person", private=True)
    visit(page, "/people", cy)
    yield "people"
    page.locator("summary", has_text="Bob").click()
    button(page, "Block Bob").click()
    expect(button(page, "Unblock Bob")).to_be_visible()
    yield "blocked"
    visit(page, cy.post(f"/tables/{table}/share")["link"]["url"])
    yield "a shared replay"
    match = Match(server, private=False).deal_until(won_by(0))
    for address in ("/watch", f"/w/{match.id}", "/events"):
        visit(page, address)
        expect(page.locator("#content .loading")).to_have_count(0)
        yield address
    for kind in ("swiss", "knockout"):
        event = cy.post("/events", name="Ann", format=kind)["id"]
        for player in (cy, bob, Guest(server, "Di")):
            player.post(f"/events/{event}/join")
        visit(page, f"/e/{event}")
        yield f"an open {kind}"
        cy.post(f"/events/{event}/start")
        until(lambda event=event: cy.get(f"/events/{event}")["rounds"])
        button(visit(page, f"/e/{event}"), "Set result").click()
        yield f"a {kind} under way"
        cy.post(f"/events/{event}/cancel")


def tutorial(server, page):
    open_table(page, "/?tutorial")
    for remarks, move in [(4, "take"), (0, "discard Kh"), (0, "draw"), (1, "knock 9c")]:
        await_turn(page)
        for _ in range(remarks):
            yield f"a remark before {move}"
            button(page, "Go on").click()
        yield f"the task {move}"
        if move == "discard Kh":
            card(page, "5h").click()
            yield "the wrong card"
        make(page, move)
    for _ in range(4):
        expect(button(page, "Go on")).to_be_visible()
        yield "showdown"
        button(page, "Go on").click()
    yield "the end"


def what_the_server_says(server, page):
    await_turn(open_table(page))
    button(page, "Hint").click()
    expect(status(page)).to_contain_text("Hint:")
    yield "a hint"

    match, relay = Match(server).deal_until(to_draw), Relay(page)
    relay.on_move = lambda move: relay.forward(move | {"move": "big-gin"})
    stock(relay.await_socket(match.shown_on(page))).click()
    await_confirmation(page)
    expect(status(page)).to_contain_text(relay.errors[0]["message"])
    yield "an illegal move"
    match.rival.post(f"/tables/{match.id}/chat", text=match.rival.get("/site")["phrases"][0])
    expect(page.locator(".bubble")).to_be_visible()
    yield "a set phrase"


TOURS = [pages_of_a_stranger, account, review, learning, club, tutorial, what_the_server_says]


@pytest.mark.parametrize("tour", [*TOURS, league, owner, pad])
def test_no_text_is_left_in_english(pseudo_site, new_page, tour):
    """The table's own states are checked in table/test_looks.py."""
    page, missed = new_page(pseudo_site.url, locale=LOCALE), {}
    for state in tour(pseudo_site, page):
        missed = dict.fromkeys(untranslated(page), state) | missed
    assert not missed, "\n".join(f"{state}: {text}" for text, state in missed.items())


def test_a_language_that_is_chosen_in_settings_follows_the_player(pseudo_site, new_page):
    ann = Guest(pseudo_site, "Ann")
    phone, tablet = (ann.opens(new_page(pseudo_site.url), "/") for _device in range(2))
    await_turn(tablet)
    await_turn(phone)
    button(phone, "Settings").click()
    for choice, tag in [("Ελληνικά", LOCALE), ("Automatic", "en")]:
        phone.get_by_label("Language").select_option(LOCALE if tag == LOCALE else "")
        for page in (phone, tablet):
            expect(page.locator("html")).to_have_attribute("lang", tag)
        expect(phone.get_by_label("Language").locator(":checked")).to_have_text(choice)
        await_turn(tablet)


def test_a_text_that_was_missed_is_found(pseudo_site, new_page):
    page = new_page(pseudo_site.url, locale=LOCALE)

    def unmark(route):
        script = route.fetch().text()
        slips = {"Sign in": '"Sign in"', "Name": r'\g<0>+"s"', "New here?": '"New here, Ann?"'}
        for text, slip in slips.items():
            script = re.sub(rf"[\w$]+\(`{re.escape(text)}`\)", slip, script)
        route.fulfill(content_type="text/javascript", body=script)

    page.route("**/account.page.js", unmark)
    found = untranslated(visit(page, "/account"))
    assert found == {"Sign in", "Sign in · Gin Rummy", "Name\u200bs", "New here, Ann?"}
    assert "Leaderboard" in untranslated(visit(new_page(pseudo_site.url), "/fair"))
