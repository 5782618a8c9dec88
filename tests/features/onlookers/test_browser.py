"""Watching a game, and replaying a shared one."""

from itertools import chain

from playwright.sync_api import expect

from tests.browser.driving import button
from tests.browser.staging import PRIVATE, Guest, Match, to_discard, won_by
from tests.browser.visiting import (
    assert_looks_right,
    heading,
    link,
    resigned_game,
    submit,
    unused,
    visit,
)
from tests.support.client import quick_move, two_at_a_table
from tests.support.server import NO_GRADING, Server

MARKUP = "W" * 13 + "<img src=x>"


def cards_in(page, where):
    return page.locator(f"{where} [data-card]").evaluate_all("all => all.map(c => c.dataset.card)")


def test_a_visitor_finds_a_game_and_watches_it_to_its_rematch(new_page, website):
    rival = unused("<img src=x>")
    match = Match(website, rival=rival, private=False, move_seconds=300)
    page = visit(new_page(), "/watch")
    assert_looks_right(page)
    page.get_by_role("link").filter(has_text=rival).click()
    expect(heading(page, f"Ann against {rival}")).to_be_visible()
    situation = page.locator(".situation")
    expect(situation).to_contain_text("Waiting for the first deal.")

    result = match.deal_until(won_by(0, 1, 60)).table()["view"]["result"]
    expect(situation).to_contain_text(f"Ann scored {result['points']} point")
    laid_down = {*chain(*chain(*result["melds"]), *result["unmelded"], result["layoffs"])}
    assert set(cards_in(page, ".felt")) == laid_down
    assert_looks_right(page)

    view = match.deal_until(lambda view: to_discard(view) and view.stock < 29).table()["view"]
    expect(page.locator("[data-seat='0'] .back")).to_have_count(11)
    expect(page.locator(".piles")).to_contain_text(f"Stock {view['stock']}")
    expect(page.locator(".marked")).to_contain_text("Ann")
    expect(page.locator(".marked").get_by_role("timer")).to_be_visible()
    expect(page.locator(".terms")).to_contain_text("1 onlooker.")
    assert cards_in(page, ".felt") == view["discards"]
    assert set(cards_in(page, ".last-hand")) == laid_down
    expect(page.locator("img")).to_have_count(0)

    match.rival_plays("resign")
    expect(situation).to_contain_text("Ann won:")
    assert cards_in(page, ".felt") == []
    for player in (match.you, match.rival):
        rematch = player.post(f"/tables/{match.id}/rematch")["id"]
    link(page, "Watch the rematch").click()
    expect(page).to_have_url(f"/w/{rematch}")
    expect(situation).to_contain_text("Waiting for the first deal.")

    for table, why in [(Match(website).id, "This game is private"), ("gone", "No such game")]:
        expect(heading(visit(page, f"/w/{table}"), why)).to_be_visible()


def test_a_player_shares_a_game_from_its_review_and_takes_the_link_back(new_page, website):
    ann = Guest(website, "Ann")
    table = resigned_game(ann, Guest(website, MARKUP), "/tables", turns=2, **PRIVATE)
    review = visit(new_page(), f"/review/{table}", ann)
    button(review, "Share").click()
    expect(button(review, "Copy")).to_be_focused()
    url = review.get_by_label("Link", exact=True).input_value()

    friend = visit(new_page(), f"{url}#1.1")
    expect(friend.locator(".outcome")).to_contain_text(f"Ann won: {MARKUP} resigned")
    expect(friend.locator(".commentary")).to_contain_text("took the")
    assert len(set(cards_in(friend, ".held"))) == 21
    friend.keyboard.press("ArrowRight")
    expect(friend.locator(".commentary")).to_contain_text("discarded the")
    assert_looks_right(friend)

    review.reload()
    button(review, "Stop sharing").click()
    expect(button(review, "Share")).to_be_focused()
    friend.reload()
    expect(heading(friend, "No such game")).to_be_visible()


def test_a_long_replay_comes_a_part_at_a_time(new_page, tmp_path):
    short_parts = "from ginrummy.features.onlookers import replays; replays.HANDS_A_PART = 1"
    with Server(tmp_path, "--no-rate-limits", prelude=NO_GRADING + short_parts) as site:
        table_id, ann, ben = two_at_a_table(site, rules={"target": 500})
        table = ann.table(table_id)
        while len(table["sheet"]) < 2:
            mover = next(one for one in (ann, ben) if one.table(table_id)["view"]["legal"])
            table = mover.move(table_id, quick_move(mover.table(table_id)))
        ben.move(table_id, "resign")
        url = ann.ok("POST", f"/tables/{table_id}/share")["link"]["url"]

        page = visit(new_page(site.url), f"{url}#2.1")
        expect(heading(page, "Hand 2, move by move")).to_be_visible()
        page.keyboard.press("Shift+ArrowLeft")
        expect(heading(page, "Hand 1, move by move")).to_be_visible()

        page = visit(new_page(site.url), url)
        ann.ok("POST", f"/tables/{table_id}/unshare")
        page.get_by_label("Hand", exact=True).select_option(label="Hand 2")
        expect(heading(page, "No such game")).to_be_visible()


def test_a_club_asks_an_onlooker_for_its_entry_code_and_an_outage_is_shown(new_page, tmp_path):
    with Server(tmp_path, "--entry-code", "open sesame") as club:
        address = f"/w/{Guest(club, 'Ann', code='open sesame').open('person')}"
        page = visit(new_page(club.url), f"{address}?code=wrong")
        expect(heading(page, "This site is for members")).to_be_visible()
        expect(page.get_by_role("alert")).to_have_text("That is not the entry code.")
        submit(page, "Watch", {"Entry code": "Open Sesame"})
        expect(page.locator(".situation")).to_contain_text("is waiting for an opponent.")
        expect(page).to_have_url(address)
        expect(page.locator(".terms")).to_contain_text("1 onlooker.")
    expect(page.get_by_role("alert")).to_contain_text("Reconnecting.")
