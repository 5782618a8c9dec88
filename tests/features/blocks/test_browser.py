from playwright.sync_api import expect

from tests.browser.driving import button
from tests.browser.looks import axe_violations
from tests.browser.staging import have_played


def test_a_block_is_made_seen_and_lifted_and_challenges_are_turned_off(website, new_page):
    ann, bob = have_played(website)
    page = new_page()
    bob.visits(new_page(), "/guide")
    ann.visits(page, "/people")
    expect(page.get_by_role("listitem")).to_contain_text("You won 1 of 1 game")
    assert not axe_violations(page)
    page.locator("summary", has_text="Bob").click()
    button(page, "Block Bob").click()
    expect(page.get_by_role("link", name="Challenge Bob")).to_have_count(0)
    button(page, "Unblock Bob").click()
    expect(page.get_by_role("listitem")).to_contain_text("online")

    page.get_by_label("Let people challenge me").click()
    expect(page.get_by_label("Let people challenge me")).not_to_be_checked()
    assert not ann.get("/me/people")["takes_challenges"]
