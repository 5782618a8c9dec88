"""Sorting the hand by dragging."""

from playwright.sync_api import expect

from tests.browser.driving import card, held
from tests.browser.staging import Match, to_draw


def drop_beside(page, dragged, neighbour, side):
    box = card(page, neighbour).bounding_box()
    card(page, dragged).hover()
    page.mouse.down()
    x = box["x"] - 10 if side == "left" else box["x"] + box["width"] + 10
    page.mouse.move(x, box["y"] + box["height"] / 2, steps=2)
    page.mouse.up()


def test_a_drop_past_either_end_of_a_row_goes_there_and_each_table_keeps_its_order(
    website, new_page
):
    match = Match(website).deal_until(to_draw)
    page = match.shown_on(new_page(settings={"sorting": "dragging"}))
    for start, end, side in [(0, 9, "right"), (7, 0, "left"), (1, 4, "right"), (8, 5, "left")]:
        order = held(page)
        drop_beside(page, order[start], order[end], side)
        order.insert(end, order.pop(start))
        assert held(page) == order

    Match(website).deal_until(to_draw).shown_on(page)
    expect(page.locator(".hand button")).to_have_count(10)
    assert held(match.shown_on(page)) == order
