from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.browser.driving import await_turn, table_id
from tests.browser.visiting import link, visit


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
