"""The site's notice, as a member sees it."""

from playwright.sync_api import expect

from tests.features.owner.owners import owner
from tests.support.waiting import until


def test_a_notice_is_text_stays_dismissed_and_comes_back_when_it_changes(new_page, server):
    olga = owner(server, "Olga")
    olga.ok("PATCH", "/owner/site", {"name": "<i>Club</i>", "notice": "<b>Tuesday</b>"})
    page = new_page(server.url)
    page.goto("/")
    expect(page.locator("[data-key=menu]")).to_be_visible()  # The visitor has become a guest.
    notice = page.locator(".feed-notice")
    expect(notice).to_have_text("Notice <b>Tuesday</b>")
    expect(page).to_have_title("<i>Club</i>")
    notice.get_by_role("button", name="Dismiss").click()
    expect(notice).to_have_count(0)

    # The page has read the site by the time that its socket is sent its games. Asking for the
    # title lets Playwright deliver the frames.
    heard = []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda text: heard.append(text)))
    page.goto("/guide")
    until(lambda: page.title() and any('"game-changes"' in text for text in heard))
    expect(notice).to_have_count(0)
    olga.ok("PATCH", "/owner/site", {"notice": "Thursday"})
    expect(notice).to_contain_text("Thursday")
