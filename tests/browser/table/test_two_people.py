"""What two people are told at a table: before the deal, of claims and ratings, and in the chat."""

import re

from playwright.sync_api import expect

from tests.browser.driving import button, notices, panel, status, table_id
from tests.browser.looks import layout_faults
from tests.browser.staging import Guest, Match, Relay, to_draw, won_by


def test_joining_an_absent_host_says_what_will_happen_and_offers_a_way_out(website, new_page):
    match = Match(website, move_seconds=90)
    page = match.shown_on(new_page())
    expect(panel(page)).to_contain_text("Bob is away. The cards are dealt as soon as they come.")
    expect(panel(page)).to_contain_text(re.compile(r"\d+ seconds, the table is called off and"))
    assert not re.search("Deal in|left|Deadwood", page.locator("main").inner_text())
    button(page, "Play").click()
    expect(page.get_by_role("dialog").get_by_role("timer")).to_contain_text("Called off in")
    expect(button(page, "Resign")).to_have_count(0)
    button(page, "Close").click()
    button(page, "Leave").click()
    expect(page.get_by_role("region", name="Opponent")).to_contain_text("Hank")
    assert match.table()["status"] == "cancelled"


def test_a_claim_against_an_idle_player_is_mentioned_to_both_once_it_is_near(website, new_page):
    match = Match(website, private=False, move_seconds=None).deal_until(to_draw)
    idle, waiting, waited = new_page(), new_page(), 0

    def age(table):
        for key in ("claim_in", "their_claim_in"):
            table[key] = table[key] and max(0, table[key] - waited)

    Relay(idle).on_table = Relay(waiting).on_table = age
    match.shown_on(idle)
    match.rival.opens(waiting, f"/t/{match.id}")
    expect(waiting.locator(".presence")).to_have_text("here")
    expect(status(waiting)).to_contain_text("Ann’s turn.")
    assert idle.get_by_role("timer").count() == waiting.get_by_role("timer").count() == 0

    waited = 400
    match.shown_on(idle)
    expect(status(idle)).to_contain_text("Play on, or Bob may claim the game.")
    waiting.reload()
    expect(status(waiting)).to_contain_text("Ann hasn’t moved for a while.")
    expect(waiting.get_by_role("timer")).to_have_text(re.compile(r"Your claim in\s+[23]:\d\d"))


def test_the_chat_and_a_half_typed_line_go_on_into_a_rematch(website, new_page):
    match = Match(website, rules={"target": 1}, move_seconds=600).deal_until(won_by(0))
    page = match.shown_on(new_page())
    match.rival.post(f"/tables/{match.id}/chat", text="Again?")
    button(page, "Chat unread").click()
    message = page.get_by_label("Message", exact=True)
    message.fill("Yes, but fi")
    button(page, "Close").click()
    button(page, "Play again").click()
    expect(status(page)).to_contain_text("Waiting for Bob")
    match.rival.post(f"/tables/{match.id}/rematch/decline")
    expect(notices(page)).to_contain_text("Your rematch was declined Bob won’t play this one.")
    button(page, "Dismiss").click()
    button(page, "Play again").click()
    expect(status(page)).to_contain_text("Waiting for Bob")
    button(page, "Chat").click()
    expect(message).to_have_value("Yes, but fi")
    message.fill("Yes, but first")
    page.reload()
    message.focus()

    rematch = match.rival.post(f"/tables/{match.id}/rematch")["id"]
    match.rival.post(f"/tables/{rematch}/moves", version=1, move="ready")
    expect(page.locator(".hand")).to_be_visible()
    expect(page.get_by_role("log")).to_have_text("Bob: Again?")
    expect(message).to_have_value("Yes, but first")
    expect(message).to_be_focused()
    expect(page.get_by_role("dialog").get_by_role("timer")).to_be_in_viewport(ratio=1)
    assert layout_faults(page) == []
    button(page, "Send").click()
    expect(message).to_have_value("")

    match.shown_on(page)
    expect(status(page)).to_have_text("A rematch followed this game.")
    button(page, "Chat").click()
    expect(page.get_by_role("log")).to_have_text("Bob: Again?")
    assert (table_id(page), page.locator(".bubble").count()) == (match.id, 0)
    button(page, "Close").click()
    button(page, "Next game").click()
    page.wait_for_url(f"**/t/{rematch}")


def test_mute_is_for_one_person_and_that_of_release_1_0_is_for_everyone(website, new_page):
    page = new_page(settings={"muted": True})
    match, carl = Match(website).deal_until(to_draw), Guest(website, "Carl")
    other = match.you.post("/tables", opponent="person", private=True)["id"]
    carl.post(f"/tables/{other}/join")
    for player in (carl, match.you):
        player.post(f"/tables/{other}/moves", version=1, move="ready")
    carl.post(f"/tables/{other}/chat", text="Hello!")
    mute = page.get_by_role("switch", name="Mute")

    def open_chat(table):
        match.you.opens(page, f"/t/{table}").get_by_role("button", name="Chat").click()

    open_chat(match.id)
    expect(mute).to_be_checked()
    mute.uncheck()
    mute.check()
    open_chat(other)
    expect(page.get_by_role("log")).to_have_text("Carl: Hello!")
    open_chat(match.id)
    expect(mute).to_be_checked()
    expect(page.get_by_role("log")).to_have_text("Bob is muted.")


def test_an_opponent_who_deletes_their_account_is_not_offered_a_rematch(website, new_page):
    match = Match(website, rules={"target": 1}).deal_until(won_by(0))
    match.rival.signs_up("Departing Bob").post(f"/tables/{match.id}/chat", text="Bye")
    page = match.shown_on(new_page())
    button(page, "Chat unread").click()
    match.rival.post("/me/delete", password="a long password")
    expect(page.get_by_role("dialog")).to_contain_text("has deleted their profile.")
    button(page, "Close").click()
    expect(status(page)).to_have_text("Your opponent has deleted their profile.")
    expect(page.locator("main")).to_contain_text("A former player")
    expect(page.locator("main")).not_to_contain_text(re.compile("A former…|guest"))
    expect(button(page, "Play again")).to_have_count(0)
