"""The table where the browser or the system chooses the colours, by the pixels that are drawn."""

import pytest
from playwright.sync_api import expect

from ginrummy.engine.cards import each, suit_of
from ginrummy.engine.melds import deadwood
from tests.browser.driving import button, card, held
from tests.browser.looks import colours, part_of
from tests.browser.staging import Match, to_discard

INKS = {"c": (27, 33, 38), "s": (27, 33, 38), "d": (196, 32, 43), "h": (196, 32, 43)}


def with_a_meld_and_every_suit(view):
    suits = set(map(suit_of, each(view.cards)))
    return to_discard(view) and deadwood(view.cards) < 20 and len(suits) == 4


@pytest.fixture(scope="module")
def match(website):
    return Match(website).deal_until(with_a_meld_and_every_suit)


def assert_indices_are_ink_on_white(page):
    by_suit = {name[1]: name for name in held(page)}
    assert by_suit.keys() == INKS.keys()
    for suit, name in by_suit.items():
        face = card(page, name).locator(".card").bounding_box()
        drawn = colours(page, part_of(face, 0.03, 0.03, 0.27, 0.42))
        paper = sum(count for colour, count in drawn.items() if min(colour[:2]) > 225)
        assert drawn[INKS[suit]] > drawn.total() * 0.08, name
        assert paper > drawn.total() * 0.4, name


def test_an_automatic_dark_theme_leaves_the_cards_as_they_are(match, new_page):
    page = new_page(color_scheme="dark", card_art=True)
    page.context.new_cdp_session(page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert_indices_are_ink_on_white(match.shown_on(page))


@pytest.mark.parametrize("scheme", ["dark", "light"])
def test_forced_colours_leave_the_cards_the_melds_and_the_controls_in_sight(
    match, new_page, scheme
):
    page = match.shown_on(new_page(forced_colors="active", color_scheme=scheme, card_art=True))
    assert_indices_are_ink_on_white(page)
    text = (255, 255, 255) if scheme == "dark" else (0, 0, 0)
    under_meld = part_of(page.locator(".melded").first.bounding_box(), 0.2, 1.02, 0.8, 1.07)
    assert colours(page, under_meld)[text]
    for control in (button(page, "This hand"), page.locator(".score")):
        assert colours(page, part_of(control.bounding_box(), 0.4, -0.05, 0.6, 0.05))[text]
    button(page, "Settings").click()
    # What the features add comes later, and may move the switch.
    expect(page.get_by_role("switch", name="Notifications")).to_be_attached()
    expect(page.get_by_text("hasn’t set this up yet")).to_be_attached()
    sound = page.get_by_role("switch", name="Sound")
    sound.scroll_into_view_if_needed()
    middle = part_of(sound.bounding_box(), 0.3, 0.3, 0.7, 0.7)
    off = colours(page, middle)
    sound.click()
    assert colours(page, middle) != off
