"""Learning at the table: Why?, the tutor and undo."""

import time

from playwright.sync_api import expect

from ginrummy.engine.moves import TAKE, Action
from tests.browser.driving import (
    await_turn,
    blunder,
    button,
    card,
    choose,
    held,
    make,
    open_table,
    status,
    stock,
    table_id,
    table_of,
)
from tests.browser.staging import (
    Guest,
    Relay,
    finish_hand,
    having_taken,
    player_of,
    with_melds_to_break,
)
from tests.browser.visiting import api, heading, link
from tests.support.waiting import until


def test_the_tutor_stops_a_blunder_undo_mends_it_and_it_comes_back_as_a_puzzle(website, new_page):
    ann, page = Guest(website, "Ann"), new_page(has_touch=True)
    before = with_melds_to_break(website, ann)
    ann.opens(page, f"/t/{before['id']}")
    choose(page, "Settings")
    page.get_by_role("switch", name="Tutor").tap()
    button(page, "Close").tap()

    def throw():
        for _ in range(2):
            card(page, blunder(before)).tap()
        expect(heading(page, "Hank sees a better move")).to_be_visible()
        assert table_of(page)["view"] == before["view"]

    throw()
    button(page, "Take it back").tap()
    assert sorted(held(page)) == sorted(before["view"]["cards"])
    button(page, "Why?").tap()
    expect(page.locator(f"th[data-move='discard {blunder(before)}']")).to_contain_text("Yours")
    button(page, "Close").tap()

    throw()
    button(page, "Play it anyway").tap()
    expect(status(page)).to_contain_text("Your turn to draw")
    button(page, "Undo").tap()
    expect(card(page, blunder(before))).to_be_visible()
    mended = table_of(page)
    assert (mended["view"], mended["undos"], mended["helped"]) == (before["view"], 1, True)

    throw()
    button(page, "Play it anyway").tap()
    expect(status(page)).to_contain_text("Your turn to draw")
    choose(page, "Resign")
    button(page, "Resign").tap()
    link(page, "Review").tap()
    expect(page.locator("h2 .tag").first).to_have_text("Helped")
    until(lambda: api(page, "/me/progress")["games"])
    page.goto("/puzzles")
    expect(page.get_by_role("main")).to_contain_text("your own games")
    assert api(page, "/puzzles/next")["view"] == before["view"]
    card(page, blunder(before)).tap()
    button(page, "Discard").tap()
    link(page, "Open in the analysis board").tap()
    page.wait_for_url("**/analysis?*")
    page.go_back()
    expect(heading(page, "There was a better move")).to_be_visible()


def test_an_objection_ignores_one_tap_too_many_and_closes_when_the_cards_move(website, new_page):
    ann, page = Guest(website, "Ann"), new_page(has_touch=True, settings={"tutor": True})
    table = with_melds_to_break(website, ann)
    page.clock.install()
    ann.opens(page, f"/t/{table['id']}")
    card(page, blunder(table)).tap()
    page.clock.pause_at(time.time() + 60)
    card(page, blunder(table)).tap()
    anyway = button(page, "Play it anyway").bounding_box()
    for x, y in (anyway["x"] + 50, anyway["y"] + 20), (5, 5):
        page.touchscreen.tap(x, y)
    expect(heading(page, "Hank sees a better move")).to_be_visible()
    assert table_of(page)["version"] == table["version"]

    ann.post(f"/tables/{table['id']}/moves", version=table["version"], move="undo")
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_tutor_who_cannot_be_reached_holds_up_no_move_and_it_is_said(website, new_page):
    ann, page = Guest(website, "Ann"), new_page(settings={"tutor": True})
    table = with_melds_to_break(website, ann)
    ann.opens(page, f"/t/{table['id']}")
    page.route("**/tutor", lambda route: route.abort())
    make(page, f"discard {blunder(table)}")
    expect(status(page)).to_contain_text("Your turn to draw")
    expect(page.locator(".bubble")).to_contain_text("your last move was not checked")
    button(page, "Undo").click()
    expect(card(page, blunder(table))).to_be_visible()
    expect(page.locator(".bubble")).to_have_count(0)


def test_the_buttons_play_the_card_that_is_raised_and_why_shows_the_rival(website, new_page):
    def has_two_knocks(game):
        return sum(move.action is Action.KNOCK for move in game.play(TAKE).hand.legal()) >= 2

    ann, page = Guest(website, "Ann"), new_page()
    table = having_taken(website, ann, has_two_knocks)
    knocks = [move.split()[1] for move in table["view"]["legal"] if move.startswith("knock")]
    usual, *_, hinted = sorted(knocks, key=table["hand"]["after"].get)
    hint = ann.get(f"/tables/{table['id']}/hint")
    assert hint["version"] == table["version"]
    hint |= {"rival": hint["moves"][-1]["move"], "layout": [["2c", "3c", "4c"]]}
    page.route("**/hint", lambda route: route.fulfill(json=hint))
    relay = Relay(page)
    relay.on_move = lambda move: relay.refuse(move, "illegal", "Not yet.")
    relay.await_socket(ann.opens(page, f"/t/{table['id']}"))
    raised = page.locator(".hand .marked, .hand [aria-pressed='true']")

    def hints(move):
        hint["move"] = move
        button(page, "Hint").click()
        expect(card(page, hinted)).to_contain_class("marked")

    def plays(key):
        expect(raised).to_have_count(1)
        page.locator(f".actions [data-key='{key}']").click()
        expect(raised).to_have_count(0)
        expect(status(page)).to_contain_text("Not yet.")
        return relay.moves[-1]["move"]

    card(page, usual).click()
    hints(f"knock {hinted}")
    button(page, "Why?").click()
    expect(page.locator("th[data-move]").last).to_have_attribute("data-move", hint["rival"])
    button(page, "Close").click()
    assert plays("knock") == f"knock {hinted} / 2c 3c 4c"
    hints(f"knock {hinted}")
    card(page, usual).click()
    assert plays("knock") == f"knock {usual}"
    hints(f"discard {hinted}")
    assert plays("discard") == f"discard {hinted}"

    hint["version"] += 1
    table["hand"]["after"][hinted] = 0  # the table that is fetched next makes that knock gin
    page.route(f"**/api/tables/{table['id']}", lambda route: route.fulfill(json=table))
    with page.expect_response(f"**/api/tables/{table['id']}"):
        button(page, "Hint").click()
    expect(raised).to_have_count(0)
    hint["version"] -= 1
    hints(f"knock {hinted}")
    expect(status(page)).to_contain_text("Hint: go gin")
    page.goto(f"/analysis?cards={''.join(table['view']['cards'])}")
    expect(page.locator("#answer")).to_contain_text("which now counts as helped")


def test_undo_goes_back_to_the_deal_and_the_deal_check_still_passes(website, new_page):
    page = open_table(new_page())
    dealt = await_turn(page)["view"]
    expect(button(page, "Undo")).to_be_hidden()
    make(page, "take")
    make(page, await_turn(page)["view"]["legal"][0])
    await_turn(page)
    stock(page).click()
    expect(status(page)).to_contain_text("You drew the")
    page.reload()
    for said in ("Your turn to draw", "You took the", "or pass"):
        button(page, "Undo").press("Enter")
        expect(status(page)).to_contain_text(said)
    assert table_of(page)["view"] == dealt
    expect(button(page, "Take")).to_be_focused()
    make(page, "pass")
    finish_hand(player_of(website, page), table_id(page))
    expect(button(page, "Deal checked")).to_be_visible()


def test_with_no_looking_back_why_leaves_out_the_cards_that_were_taken(website, new_page):
    ann, page = Guest(website, "Ann"), new_page()
    table = having_taken(website, ann, lambda game: True, rules={"look_back": False})
    other_hand = {"known": ["7h"], "likely": [{"card": "8h", "chance": 0.6}]}
    hint = ann.get(f"/tables/{table['id']}/hint") | {"other_hand": other_hand}
    page.route("**/hint", lambda route: route.fulfill(json=hint))
    ann.opens(page, f"/t/{table['id']}")
    button(page, "Hint").click()
    button(page, "Why?").click()
    shown = page.locator(".other-hand .card")
    expect(shown).to_have_attribute("data-card", "8h")
