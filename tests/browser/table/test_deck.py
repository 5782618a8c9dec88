"""The decks and the felts."""

import gzip
import re
from xml.etree import ElementTree

from playwright.sync_api import expect

from tests.browser.driving import button, open_table, radio
from tests.browser.looks import DESKTOP, axe_violations, colours, part_of, resize
from tests.support.client import HTTP

WINE = "rgb(58, 21, 31)"


def test_each_card_has_as_many_pips_as_its_rank_and_the_art_is_small(website):
    art = re.search(r'<svg class="deck".*?</svg>', HTTP.get(website.url).text, re.DOTALL)[0]
    parts = {part.get("id"): part for part in ElementTree.fromstring(art).iter()}

    def drawn(element):
        """The id of everything that it draws, once for each time."""
        for use in element.iter("use"):
            yield (name := use.get("href")[1:])
            yield from drawn(parts[name])

    for suit in "cdhs":
        for pips, rank in enumerate("A23456789T", 1):
            full, plain = (list(drawn(face)) for face in parts[f"face-{rank}{suit}"])
            assert full.count(f"rank-{rank}") == 2
            assert full.count(f"pip-{suit}") == pips + 2  # and one under each index
            assert plain == [f"rank-{rank}", f"pip-{suit}", f"pip-{suit}"]
        for rank in "JQK":
            heads = [list(drawn(face)).count("court-head") for face in parts[f"face-{rank}{suit}"]]
            assert heads == [2, 1]
    assert len(gzip.compress(art.encode())) < 15_000


def test_large_print_is_a_choice(new_page):
    page = open_table(new_page(card_art=True))
    assert axe_violations(page) == []
    standard, large = (page.locator(f".hand {face}").first for face in (".standard", ".large"))
    expect(standard).to_be_visible()
    expect(large).to_be_hidden()
    button(page, "Settings").click()
    radio(page, "Deck", "Large, four-colour").check()
    expect(standard).to_be_hidden()
    expect(large).to_be_visible()
    expect(page.locator("html")).to_have_attribute("data-deck", "large-print-four-colour")


def test_a_chosen_felt_needs_no_module_and_colours_the_browsers_bar(new_page):
    page = new_page(settings={"felt": "wine"})
    page.route("**/table.page.js", lambda route: route.abort(), times=1)
    page.goto("/")
    expect(page.locator("html")).to_have_css("background-color", WINE)
    open_table(page)
    expect(page.locator("meta[name=theme-color]")).to_have_attribute("content", WINE)


def test_a_covered_card_shows_its_index_alone_unless_it_is_large(new_page):
    page = open_table(new_page(card_art=True))

    def has_ink_below_its_index():
        face = page.locator(".hand .slot:not(.ends) .card").first.bounding_box()
        return any(
            green < 150 for _, green, _ in colours(page, part_of(face, 0.1, 0.55, 0.47, 0.9))
        )

    assert not has_ink_below_its_index()
    resize(page, DESKTOP)
    assert has_ink_below_its_index()
