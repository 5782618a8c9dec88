"""What a visit fetches, and in how many round trips. benchmarks/slow_line.py has the times."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from ginrummy.i18n import languages
from ginrummy.web.assets import Assets
from tests.browser.driving import button, open_table, status, table_id

MENUS = "**/chunks/menus.js"


def api_calls(page, address):
    """Those made on the way to a hand, in order. Nothing waits for settings to be sent."""
    requests = []
    page.on("request", lambda request: requests.append(request))
    open_table(page, address)
    paths = [urlsplit(each.url).path for each in requests if each.method != "PATCH"]
    return [path for path in paths if path.startswith("/api/")]


def test_a_first_visit_is_under_200_kb_in_the_longest_language(new_page):
    assets = Assets()
    tag = max(
        languages.files(),
        key=lambda tag: len(assets.zipped(f"catalogs/{tag}/table/table.page.js")),
        default="en",
    )
    page, received = new_page(locale=tag), []
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    network.on("Network.loadingFinished", lambda done: received.append(done["encodedDataLength"]))
    open_table(page).wait_for_load_state("networkidle")
    assert page.locator("html").get_attribute("lang").lower() == tag
    assert 20_000 < sum(received) < 200_000


def test_a_hand_waits_for_no_module_that_the_page_did_not_name_and_for_few_calls(new_page):
    page, late = new_page(), []
    page.route(MENUS, lambda route: late.append(route))
    first = api_calls(page, "/")
    table = f"/api/tables/{table_id(page)}"
    assert first[:2] == ["/api/guests", "/api/tables"]
    named = page.locator("script[src], [rel=modulepreload]").evaluate_all(
        "all => all.map(each => each.src ?? each.href)"
    )
    fetched = page.evaluate("performance.getEntriesByType('resource').map(each => each.name)")
    assert {address for address in fetched if address.endswith(".js")} == set(named)
    for address in ("/", page.url):
        assert api_calls(page, address)[:2] == ["/api/site", table]


def test_a_menu_that_cannot_be_fetched_says_why_and_a_reload_mends_it(new_page):
    page = new_page()
    page.route(MENUS, lambda route: route.abort())
    open_table(page)
    page.route("**/api/site", lambda route: route.abort(), times=1)
    button(page, "Settings").click()
    expect(status(page)).to_contain_text("The site isn’t answering.")
    button(page, "Settings").click()
    expect(page.get_by_role("dialog")).to_contain_text("Part of this page didn’t load")
    page.unroute_all()
    with page.expect_event("load"):
        button(page, "Reload").click()
    button(page, "Settings").click()
    expect(page.get_by_label("Sorting")).to_be_visible()
