"""Keeping the game on a device, in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import button, choose, notices, open_table, panel, table_id, wait_until
from tests.browser.looks import axe_violations, layout_faults
from tests.browser.visiting import api
from tests.features.offline.devices import (
    READY,
    Signal,
    about_keeping,
    kept_caches,
    new_device,
    the_switch,
)

AS_AN_ICON = """
const { matchMedia: real } = window;
window.matchMedia = (query) => (query.includes("standalone") ? { matches: true } : real(query));
"""
NO_ROOM = """
const { put } = Cache.prototype;
Cache.prototype.put = function (address, response) {
  if (!String(address).includes("/runtime/")) return put.call(this, address, response);
  return Promise.reject(new DOMException("", "QuotaExceededError"));
};
"""
IS_KEPT = "caches.match('/kept.json').then(Boolean)"
KEPT_ADDRESSES = """async () => {
  const cache = await caches.open((await caches.keys())[0]);
  return (await cache.keys()).map(({ url }) => url);
}"""


def resign(page):
    api(page, f"/tables/{table_id(page)}/moves", {"version": 0, "move": "resign"})
    expect(page.locator(".tally")).to_be_visible()


def test_it_is_offered_once_shows_its_progress_and_gives_the_room_back(new_page, signal):
    page, asked, held_back = new_device(new_page, signal.url, 0), [], []
    page.on("request", lambda request: asked.append(request.url))
    open_table(page)
    assert not [url for url in asked if re.search("/device/|sw.js", url)]

    resign(page)
    expect(notices(page)).to_have_text(re.compile(r"This downloads \d(\.\d)?\sMB"))
    assert (axe_violations(page), layout_faults(page)) == ([], [])
    page.context.route("**/numpy.bin", lambda route: held_back.append(route))
    button(page, "Keep on this device").click()
    expect(notices(page)).to_have_text(re.compile(r"Downloading .*\sMB: [1-9]\d%"))
    wait_until(page, lambda: held_back)
    assert not page.evaluate(IS_KEPT)
    held_back[0].continue_()
    expect(notices(page)).to_have_text(READY)

    button(page, "Settings").click()
    the_switch(page).uncheck()
    wait_until(page, lambda: kept_caches(page) == [])
    button(page, "Close").click()
    button(page, "Play again").click()
    expect(page.locator(".hand")).to_be_visible()
    resign(page)
    expect(notices(page)).to_have_count(0)


def test_an_icon_keeps_it_unasked_and_a_broken_download_goes_on_later(new_page, signal):
    page = new_device(new_page, signal.url, 0)
    page.add_init_script(AS_AN_ICON)
    page.context.route("**/numpy.bin", lambda route: route.fulfill(body="something else"))
    button(open_table(page), "Settings").click()
    expect(about_keeping(page)).to_contain_text("Part of the game hasn’t arrived.")
    assert not page.evaluate(IS_KEPT)
    page.context.unroute("**/numpy.bin")
    page.reload()
    expect(about_keeping(page)).to_have_text("Ready. Hank plays here with no signal.")

    kept = page.evaluate(KEPT_ADDRESSES)
    assert [url for url in kept if not re.search("/(device|static)/", url)] == [
        f"{signal.url}/kept.json"
    ]


def test_a_full_device_says_so_and_keeps_nothing(new_page, signal):
    page = new_device(new_page, signal.url, 0)
    page.add_init_script(NO_ROOM)
    choose(open_table(page), "Play with no signal")
    the_switch(page).click()
    expect(about_keeping(page)).to_contain_text("This device’s storage is full.")
    expect(the_switch(page)).not_to_be_checked()
    assert kept_caches(page) == []


@pytest.mark.parametrize(
    ("script", "why"),
    [
        ("delete window.DecompressionStream", "This browser is too old"),
        ("Object.defineProperty(window, 'isSecureContext', { value: false })", "https"),
    ],
)
def test_where_it_cant_work_the_switch_says_why(new_page, signal, script, why):
    page = new_page(signal.url)
    page.add_init_script(script)
    button(open_table(page), "Settings").click()
    the_switch(page).click()
    expect(about_keeping(page)).to_contain_text(why)
    expect(the_switch(page)).not_to_be_checked()


def test_with_no_runtime_the_address_still_opens_and_returns_to_the_site(new_page, website):
    with Signal(website) as signal:
        page = new_device(new_page, signal.url, 0)
        address = open_table(page).url
        button(page, "Settings").click()
        expect(about_keeping(page)).to_have_text("Whoever runs this site hasn’t set this up yet.")
        wait_until(page, lambda: page.evaluate(IS_KEPT))
        page.context.route("**/healthz", lambda route: route.fulfill(status=503, json={}))
        assert page.goto("/healthz").status == 503
        page.context.route(address, lambda route: route.fulfill(status=502, body="Down"), times=1)
        page.goto(address)
        expect(panel(page).get_by_role("link", name="Open the full site")).to_be_visible()
        page.goto("about:blank")  # or this page would ask the site too, once its socket is cut
        signal.cut()
        asked = []
        page.route("**/api/site", lambda route: asked.append(route), times=1)
        page.goto(address)
        # Until the site has failed to answer, the page can't promise to go back to it.
        expect(panel(page)).to_contain_text("Whoever runs this site hasn’t set this up yet.")
        wait_until(page, lambda: asked)
        asked[0].continue_()
        expect(panel(page)).to_contain_text("The site is out of reach.")
        expect(panel(page).get_by_role("link", name="Read the guide")).to_be_visible()
        signal.restore()
        page.wait_for_url(address)
