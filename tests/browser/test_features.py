"""The pages get each feature from its own folder, and only if the server has it."""

from playwright.sync_api import expect

from tests.browser.driving import button, choose, open_table, play_hand
from tests.support.server import Server

NO_FEATURES = "from ginrummy import features; features.NAMES.clear()"


def entries(page):
    """Those of the open dialog, without the few words below each."""
    offered = page.locator("dialog .contents").locator("a, button, [role=switch]")
    return offered.evaluate_all("all => all.map(each => each.innerText.split('\\n')[0].trim())")


def test_with_no_features_the_table_offers_none_and_plays(new_page, tmp_path):
    with Server(tmp_path, prelude=NO_FEATURES) as server:
        page, refused = new_page(server.url), []
        page.on("response", lambda answer: answer.status == 404 and refused.append(answer.url))
        open_table(page)
        expect(button(page, "Hint")).to_have_count(0)
        button(page, "Play").click()
        expect(button(page, "Tutorial")).to_be_visible()
        assert entries(page) == [
            *("New game", "Host table", "Two on one device", "Tutorial", "Settings"),
            *("Continue on another device", "Resign"),
        ]
        button(page, "Close").click()
        play_hand(page)
        choose(page, "Host table")
        button(page, "Invite players").click()
        expect(page.get_by_text("Send this link to a friend.", exact=True)).to_be_visible()
        assert (refused, page.locator("a[href]:visible").count()) == ([], 0)


def test_with_reload_the_sources_find_the_features_too(new_page, tmp_path):
    with Server(tmp_path, "--reload") as server:
        page = open_table(new_page(server.url, locale="de"))
        page.locator("[data-key=menu]").click()
        expect(page.locator("a[href='/profile']")).to_contain_text("Profil deine")
        expect(page.locator("[data-key=hint]")).to_be_attached()
        page.goto("/leaderboard")
        expect(page.locator("main a[href^='/account']")).to_be_visible()
