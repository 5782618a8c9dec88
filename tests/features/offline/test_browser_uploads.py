"""What the site's pages say of a game that was dealt on a device."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.driving import see_tally
from tests.browser.staging import Guest
from tests.browser.visiting import link, visit
from tests.features.offline.records import new_table, played, record_of


def test_each_page_says_where_it_was_dealt_and_none_offers_a_proof(website, new_page):
    ann, record = Guest(website, "Ann"), record_of(played(new_table()))
    record["hands"][0]["bot"]["version"] = "another"
    table = ann.post("/me/records", record=record)["id"]
    replay = urlsplit(ann.post(f"/tables/{table}/share")["link"]["url"]).path

    page = visit(new_page(), "/profile", ann)
    expect(page.locator(".past-games")).to_contain_text(
        "Dealt on a device Hank’s moves not checked"
    )
    for address in (replay, f"/review/{table}"):
        main = visit(page, address).get_by_role("main")
        expect(main).to_contain_text("dealt on the player’s own device")
        expect(main).to_contain_text("Hank’s moves were not all checked")
    expect(link(page, "Download the record")).to_be_visible()
    expect(link(page, "check the game")).to_have_count(0)

    ann.opens(page, f"/t/{table}")
    see_tally(page)
    expect(page.locator(".deal-badge")).to_have_count(0)
