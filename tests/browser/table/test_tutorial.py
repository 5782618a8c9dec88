from playwright.sync_api import expect

from tests.browser.driving import (
    button,
    card,
    choose,
    held,
    open_table,
    pile,
    status,
    stock,
    table_id,
    table_of,
)
from tests.browser.looks import PHONE, axe_violations, layout_faults, set_text_size
from tests.browser.visiting import api, link, visit


def hank_says(page, words):
    expect(page.locator(".bubble")).to_contain_text(words)


def read(page, *remarks):
    for words in remarks:
        hank_says(page, words)
        button(page, "Go on").tap()


def test_the_tutorial_from_start_to_end_on_a_phone(new_page):
    page = open_table(new_page(size=PHONE, has_touch=True))
    expect(page.get_by_role("dialog")).to_have_count(0)
    button(page, "Learn to play").tap()

    hank_says(page, "called melds")
    pile(page).tap()
    expect(status(page)).to_contain_text("First press Go on")
    read(page, "called melds")
    hank_says(page, "is a run")
    assert "First press Go on" not in status(page).inner_text()
    read(page, "is a run", "are a set")
    assert table_of(page)["hand"]["count"] == 24
    read(page, "adds up to 24")

    hank_says(page, "the up-card")
    button(page, "Pass").tap()
    expect(status(page)).to_contain_text("Press Take")
    assert table_of(page)["view"]["history"] == []
    button(page, "Take").tap()

    hank_says(page, "eleven cards")
    card(page, "5h").tap()
    expect(status(page)).to_contain_text("Keep that one")
    card(page, "Kh").tap()
    hank_says(page, f"left with: {table_of(page)['hand']['after']['Kh']}.")
    assert axe_violations(page) == layout_faults(page) == []
    card(page, "Kh").tap()

    hank_says(page, "starts with a draw")
    pile(page).tap()
    expect(status(page)).to_contain_text("Try the stock")
    stock(page).tap()

    read(page, "you may knock")
    card(page, "9c").tap()
    button(page, "Discard").tap()
    expect(status(page)).to_contain_text("press Knock")
    button(page, "Knock").tap()

    hank_says(page, "I had 26 deadwood")
    read(page, "a layoff. It leaves me 18")
    expect(page.locator(".sum h2")).to_have_text("You win 12 points")
    expect(page.locator(".sum td")).to_have_text(["18", "", "− 6", "= 12"])
    read(page, "18 less your 6 is 12", "undercut", "gin!")
    assert layout_faults(page) == []

    lesson = table_id(page)
    button(page, "Play a real game").tap()
    expect(button(page, "Hint")).to_be_visible()
    assert table_id(page) != lesson
    assert table_of(page)["setup"]["practice"] is None
    assert api(page, "/me")["stats"]["hands"] == 0


def test_the_tutorial_can_be_reloaded_left_and_restarted(new_page):
    page = visit(new_page(has_touch=True), "/guide")
    set_text_size(page, 32)
    link(page, "Learn by playing one hand").tap()
    for words in ("called melds", "is a run"):
        hank_says(page, words)
        for part in (page.locator(".bubble"), button(page, "Go on")):
            expect(part).to_be_in_viewport(ratio=0.99)
        button(page, "Go on").tap()
    set_text_size(page, 16)
    dealt = held(page)
    page.reload()
    read(page, "are a set", "adds up to")
    pile(page).tap()
    hank_says(page, "eleven cards")

    choose(page, "New game")
    expect(button(page, "Hint")).to_be_visible()
    choose(page, "Tutorial")
    hank_says(page, "called melds")
    assert held(page) == dealt


def test_a_hand_that_has_left_the_lesson_can_be_started_again(new_page):
    page = open_table(new_page(), "/?tutorial")
    table = table_of(page)
    api(page, f"/tables/{table['id']}/moves", {"version": table["version"], "move": "pass"})
    button(page, "Start again").click()
    hank_says(page, "called melds")
