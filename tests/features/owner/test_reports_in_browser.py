from playwright.sync_api import expect

from ginrummy.features.owner import owners
from ginrummy.store import players
from tests.browser.driving import button
from tests.browser.staging import Guest
from tests.features.owner.owners import in_database

MARKUP = "<img src=x>"


def test_a_report_from_people_reaches_the_owners_open_page_as_text(server, new_page):
    olga, ann, ben = (
        Guest(server, "Olga").signs_up("Olga"),
        Guest(server, "Ann"),
        Guest(server, MARKUP),
    )
    table_id = ann.open("person", private=True)
    ben.post(f"/tables/{table_id}/join")
    for player, move in [(ann, "ready"), (ben, "ready"), (ben, "resign")]:
        player.move(table_id, move)
    ann.table(table_id)
    ben.post(f"/tables/{table_id}/chat", text=MARKUP)
    ann.post("/reports", player=ben.get("/me")["player"]["id"], text=MARKUP, table=table_id)

    page = new_page(server.url)
    ann.visits(page, "/people")
    page.locator("summary", has_text=MARKUP).click()
    button(page, f"Report {MARKUP}").click()
    expect(page.get_by_role("dialog")).to_contain_text("This site has no owner yet")

    in_database(server, lambda db: owners.add(db, None, players.account(db, "olga")))
    owners_page = new_page(server.url)
    olga.visits(owners_page, "/owner")
    owners_page.get_by_role("link", name="See the reports").click()
    expect(owners_page.locator(".reported-chat")).to_contain_text(f"{MARKUP}: {MARKUP}")

    page.get_by_label("What happened?").fill(f"{MARKUP}\nagain")
    button(page, "Send the report").click()
    expect(page.get_by_role("heading", name="Your report is saved")).to_be_visible()
    expect(owners_page.locator("blockquote")).to_have_text([MARKUP, f"{MARKUP} again"])
    expect(owners_page.locator("main img")).to_have_count(0)
