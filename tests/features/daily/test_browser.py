import re
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.browser.driving import await_turn, button, choose, see_tally, table_id
from tests.browser.staging import Guest, finish_hand
from tests.browser.visiting import assert_looks_right, link, visit


def test_a_shared_result_leads_to_its_own_day_or_says_that_it_is_not_open(new_page):
    today = datetime.now(UTC).date()
    page, tomorrow = new_page(timezone_id="UTC", locale="en-GB"), today + timedelta(1)
    for day, words in [("2020-01-31", "31 Jan 2020 has closed"), ("2999-01-31", "isn’t open yet")]:
        expect(visit(page, f"/daily?date={day}").locator(".notice")).to_contain_text(words)
        expect(link(page, "Today’s deal")).to_have_attribute("href", "/daily")

    visit(page, f"/daily?date={tomorrow}").get_by_role("link", name="Play the deal of").click()
    table = await_turn(page)
    assert table["setup"]["daily"] == str(tomorrow)
    resignation = {"version": table["version"], "move": "resign"}
    assert page.request.post(f"/api/tables/{table_id(page)}/moves", data=resignation).ok
    line = visit(page, f"/daily?date={tomorrow}").get_by_role("textbox").input_value()
    assert line.endswith(f"/daily?date={tomorrow}")


def test_a_daily_deal_from_before_midnight_is_offered_beside_todays(website, new_page):
    ann, today = Guest(website, "Ann"), datetime.now(UTC).date()
    table_id = ann.post("/daily", date=str(today - timedelta(1)))["id"]
    page = visit(new_page(timezone_id="UTC"), "/daily?date=2026-02-31", ann)
    expect(link(page, "Play today’s deal")).to_be_visible()
    expect(page.get_by_role("link", name="Finish the deal")).to_have_attribute(
        "href", f"/t/{table_id}"
    )


def test_the_daily_deal_from_the_menu_to_a_line_to_share(website, new_page):
    ann = Guest(website, "Ann")
    page = ann.opens(new_page(settings={"tutor": True}), "/")
    choose(page, "Daily deal")
    link(page, "Play today’s deal").click()
    daily = await_turn(page)["id"]
    expect(button(page, "Hint")).to_have_count(0)
    finish_hand(ann, daily)
    expect(button(page, "Shared deal, no cuts")).to_be_visible()
    mine, hanks = ann.play_out(daily)["view"]["final"]["totals"]
    see_tally(page)
    expect(button(page, "Play again")).to_have_count(0)

    link(page, "Results").click()
    expect(page.get_by_role("row", name=re.compile(f"You .*{mine}–{hanks}"))).to_be_visible()
    expect(page.get_by_role("row", name="Expert Hank in your seat")).to_be_visible()
    expect(page.locator(".headline")).not_to_contain_text("yet to grade")
    assert f"{mine} to {hanks}" in page.get_by_role("textbox").input_value()
    assert_looks_right(page)
    page.get_by_role("link", name="Back to the game").click()
    assert await_turn(page)["setup"]["daily"] is None
