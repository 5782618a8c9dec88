"""The table with its text enlarged in each way that a browser offers.

table/test_looks.py takes every state through a default size of 32 px, and through 200% zoom.
"""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import await_turn, button, make, simple_move
from tests.browser.looks import SIZES, await_frames, layout_faults, resize, set_text_size
from tests.browser.staging import Match, to_draw
from tests.support.chromium import launch_options

# WCAG's success criterion 1.4.12.
SPACING = """() => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`* { line-height: 1.5 !important; letter-spacing: .12em !important;
    word-spacing: .16em !important } p { margin-bottom: 2em !important }`);
  document.adoptedStyleSheets = [sheet];
}"""


@pytest.fixture
def match(website):
    return Match(website, move_seconds=600).deal_until(to_draw)


def assert_a_turn_can_be_played(page):
    make(page, "draw")
    for size in SIZES:
        resize(page, size)
        assert layout_faults(page, may_scroll=True) == [], size
    resize(page, SIZES[0])
    make(page, simple_move(await_turn(page)))


def test_a_default_size_of_32_px_keeps_the_scores_and_scrolls_to_the_buttons(match, new_page):
    page = new_page(size=(390, 720))
    set_text_size(page, 32)
    match.shown_on(page)
    expect(button(page, "Discard")).to_have_css("font-size", "32px")
    for score in page.locator(".score b").all():
        expect(score).to_be_in_viewport(ratio=1)
    page.mouse.move(195, 360)
    page.mouse.wheel(0, 2000)
    expect(button(page, "Discard")).to_be_in_viewport(ratio=1)
    assert_a_turn_can_be_played(page)


def test_a_minimum_font_size(match, browser, website):
    options = launch_options("--blink-settings=minimumFontSize=24")
    with browser.browser_type.launch(**options) as enlarged:
        page = match.shown_on(enlarged.new_page(base_url=website.url, reduced_motion="reduce"))
        expect(page.locator(".name small").first).to_have_css("font-size", "24px")
        assert_a_turn_can_be_played(page)


def test_wider_spacing(match, new_page):
    page = match.shown_on(new_page())
    page.evaluate(SPACING)
    await_frames(page)
    assert_a_turn_can_be_played(page)


def test_a_phone_zoomed_to_200_percent(match, new_page):
    page = match.shown_on(new_page(size=(195, 360)))
    faults = layout_faults(page, may_scroll=True)
    # A CSS pixel is twice its usual size here, so the cards are wide enough for a finger.
    assert [fault for fault in faults if " px: slot" not in fault] == []
