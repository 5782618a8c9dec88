"""The map of the site, away from the table."""

import re

from playwright.sync_api import expect

from tests.browser.driving import await_history, button, choose, open_map, table_id
from tests.browser.fixtures import ENTRY_CODE
from tests.browser.staging import Match, to_draw
from tests.browser.visiting import heading


def names(menu):
    offered = menu.locator(".site-map").locator("a:visible, button:visible")
    return offered.evaluate_all("all => all.map(each => each.innerText.split('\\n')[0].trim())")


def test_it_is_the_same_on_a_page_and_leaves_no_game_unasked(website, new_page):
    match = Match(website).deal_until(to_draw)
    page = match.shown_on(new_page())
    menu = open_map(page)
    expect(button(page, "Resign")).to_be_visible()
    at_table = names(menu)
    assert "Continue on another device" in at_table
    assert "Run the site" not in at_table

    page.goto("/guide/rules")
    open_map(page)
    expect(menu.get_by_role("link", name="Continue on another device")).to_be_visible()
    assert names(menu) == at_table
    expect(menu.locator("[aria-current=page]")).to_have_text(re.compile("^Rules"))
    page.go_back()
    expect(menu).to_have_count(0)
    choose(page, "Fair play")
    expect(heading(page, "Fair play")).to_be_visible()
    page.go_back()
    expect(heading(page, "The rules")).to_be_visible()
    expect(menu).to_have_count(0)

    choose(page, "New game")
    expect(heading(page, "Leave this game?")).to_be_visible()
    assert table_id(page) == match.id
    page.reload()
    expect(page.locator(".hand")).to_be_visible()
    await_history(page)
    expect(menu).to_have_count(0)
    assert page.url == f"{website.url}/t/{match.id}"


def test_an_entry_waits_for_the_entry_code(club_site, new_page):
    page = new_page(club_site.url)
    page.goto("/guide")
    choose(page, "Host table")
    page.get_by_label("Entry code").fill(ENTRY_CODE)
    button(page, "Come in").click()
    expect(heading(page, "Host table")).to_be_visible()
