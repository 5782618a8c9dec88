"""Tablets and desktops."""

from playwright.sync_api import expect

from ginrummy.table.payload import arranged
from tests.browser.driving import button, card
from tests.browser.looks import DESKTOP, PHONE, TABLET, colours, part_of, resize
from tests.browser.staging import Guest, Match, to_discard, with_melds_to_break, won_by
from tests.browser.table.states import LONG_REASON

MELD_LINE = (143, 220, 174)


def centre(box):
    return box["x"] + box["width"] / 2


def test_the_score_sheet_lies_on_the_table_where_it_fits(website, new_page):
    match = Match(website).deal_until(won_by(0, 20, 20)).deal_until(won_by(1, 7, 7))
    page = match.deal_until(to_discard).shown_on(new_page(size=DESKTOP))
    sheet = page.get_by_role("group", name="Hands")
    for size, least_width in [(DESKTOP, 190), (TABLET, 180)]:
        resize(page, size)
        expect(sheet.locator("td")).to_have_text(["20", "–", "–", "7", "20", "7"])
        expect(sheet.locator("tfoot")).to_be_in_viewport(ratio=0.95)
        assert page.locator(".hand .card").last.bounding_box()["width"] > least_width
    resize(page, PHONE)
    expect(sheet).to_have_count(0)
    expect(page.locator(".score b")).to_have_text(["20", "7"])


def test_an_upright_tablet_keeps_the_deadwood_in_one_row_and_the_buttons_centred(website, new_page):
    def one_small_meld(view):
        return to_discard(view) and view.stock > 28 and len(arranged(view.cards)["unmelded"]) == 8

    page = Match(website).deal_until(one_small_meld).shown_on(new_page(size=TABLET))
    unmelded = page.locator(".hand .slot:not(.melded)")
    expect(unmelded).to_have_count(8)
    tops = {each.bounding_box()["y"] for each in unmelded.all()}
    assert len(tops) == 1
    assert abs(centre(button(page, "Discard").bounding_box()) - TABLET[0] / 2) < 1


def test_a_hint_leaves_the_melds_line_clear_and_a_margin_round_its_text(website, new_page):
    ann = Guest(website, "Ann")
    table = with_melds_to_break(website, ann)
    page = ann.opens(new_page(size=TABLET, card_art=True), f"/t/{table['id']}")
    melded = table["hand"]["melds"][0][0]
    hint = {"move": f"discard {melded}", "why": LONG_REASON, "chance": 0.5}
    page.route("**/hint", lambda route: route.fulfill(json=hint))
    line = part_of(card(page, melded).bounding_box(), 0, 1.02, 1, 1.07)
    before = colours(page, line)[MELD_LINE]
    button(page, "Hint").click()
    expect(card(page, melded)).to_contain_class("marked")
    assert colours(page, line)[MELD_LINE] == before > 0

    bubble, text = (page.locator(each).bounding_box() for each in (".bubble", ".bubble > span"))
    for start, length in [("x", "width"), ("y", "height")]:
        assert text[start] - bubble[start] >= 8
        assert bubble[start] + bubble[length] - text[start] - text[length] >= 8

    # A card that is raised from the second row covers the line.
    raised = page.locator(".hand .slot:not(.melded)").nth(2)
    raised.click()
    expect(raised).to_have_attribute("aria-pressed", "true")
    assert not colours(page, part_of(raised.locator(".card").bounding_box(), 0.1, 0, 0.5, 0.2))[
        MELD_LINE
    ]
