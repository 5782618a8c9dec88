from playwright.sync_api import expect

from tests.browser.driving import make, status
from tests.browser.staging import Match, to_draw
from tests.support.client import quick_move
from tests.support.proxy import Proxy

# Tries after the second never end, so the page can't lean on their failing to fetch the table.
TWO_TRIES = """{
    window.tries = 0;
    const later = () => ({ close() {} });
    const construct = (Real, [url]) => (tries++ < 2 ? new Real(url) : later());
    window.WebSocket = new Proxy(WebSocket, { construct });
    const wait = setTimeout;
    window.setTimeout = (call, ms) => (tries > 2 && ms > 5000 ? 0 : wait(call, ms));
}"""


def test_without_sockets_the_game_goes_on_and_the_host_is_told_once(website, new_page):
    match = Match(website).deal_until(to_draw)
    with Proxy(website, drops=["upgrade"]) as proxy:
        page = new_page(proxy.url)
        page.add_init_script(TWO_TRIES)
        expect(status(match.shown_on(page))).to_contain_text("Your turn to draw.")
        make(page, "draw")
        make(page, quick_move(match.table()).replace("knock", "discard"))
        page.wait_for_function("() => tries > 2")
        match.rival_plays("draw")
        match.rival_plays(match.rival.get(f"/tables/{match.id}")["view"]["legal"][0])
        expect(status(page)).to_contain_text("Your turn to draw.")
        page.close()
    assert website.log.count("doesn't pass WebSockets") == 1


def test_under_a_path_the_page_says_that_the_site_needs_a_host_name(website, new_page):
    page = new_page()
    advice = page.get_by_text("it needs a host name of its own")
    page.goto("/")
    expect(advice).to_be_hidden()
    page.route("**/static/**", lambda route: route.fulfill(status=502))
    for address in ("/", "/gin/"):  # a proxy may or may not take the path off
        page.goto(address)
        expect(advice).to_be_in_viewport()
