from playwright.sync_api import expect

from tests.browser.driving import await_turn, choose, held, open_table, table_id
from tests.browser.looks import set_text_size, word_faults
from tests.browser.visiting import assert_looks_right, heading, link, visit
from tests.features.guide.test_chapters import CHAPTERS


def test_the_guide_opens_from_the_table_and_leads_back_to_the_same_game(new_page):
    page = open_table(new_page())
    await_turn(page)
    game, cards = table_id(page), held(page)
    choose(page, "Guide")
    link(page, "Next: the full rules").click()
    expect(heading(page, "The rules")).to_be_visible()
    link(page, "Back to the game").click()
    await_turn(page)
    assert (table_id(page), held(page)) == (game, cards)


def test_each_chapter_and_the_missing_page_look_right(new_page):
    page = new_page()
    for address in [*CHAPTERS, "/nowhere"]:
        assert_looks_right(visit(page, address))
    expect(heading(page, "No such page")).to_be_visible()
    heading(page, "No such page").evaluate("(title) => (title.style.width = '1.6em')")
    assert 'broken: "page"' in word_faults(page)


def test_a_dark_page_keeps_its_cards_white_and_large_text_is_large(new_page):
    page = visit(new_page(color_scheme="dark"), "/guide/scoring")
    expect(page.locator("html")).to_have_css("color-scheme", "dark only")
    expect(page.locator(".prose")).to_have_css("background-color", "rgb(30, 40, 36)")
    expect(page.locator(".prose .named").first).to_have_css(
        "background-color", "rgb(255, 252, 244)"
    )
    set_text_size(page, 32)
    expect(page.locator(".prose")).to_have_css("font-size", "32px")
