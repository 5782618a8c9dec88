"""Hollywood and the house rules, from the menus to the final tally."""

from playwright.sync_api import expect

from tests.browser.driving import button, open_table
from tests.browser.looks import axe_violations, layout_faults, resize
from tests.browser.staging import Match, to_draw, won_by


def test_the_menus_take_any_length_and_keep_the_presets_true(new_page):
    page = open_table(new_page())
    button(page, "Settings").click()
    rules = page.get_by_label("Rules", exact=True)
    rules.select_option("Hollywood")
    page.get_by_label("Game length").select_option("Other…")
    length = page.get_by_label("Length in points")
    length.fill("501")
    length.blur()
    expect(page.get_by_role("alert")).to_contain_text("from 1 to 500")
    length.fill("75")
    length.blur()

    button(page, "Change house rules").click()
    oklahoma, spades = page.get_by_label("(Oklahoma)"), page.get_by_label("Spades double")
    oklahoma.check()
    expect(spades).to_be_checked()
    spades.uncheck()
    page.get_by_label("Hollywood scoring").uncheck()
    button(page, "Done").click()
    expect(rules).to_have_value("standard")
    expect(button(page, "Change house rules")).to_have_text("Change (2 set)")

    button(page, "Close").click()
    button(page, "Play").click()
    button(page, "New game").click()
    expect(page.locator(".score")).to_contain_text("to 75")
    page.get_by_role("button", name="Score sheet").click()
    terms = page.locator(".terms dt, .terms dd")
    expect(terms).to_contain_text(["Standard", "(Oklahoma)", "Yes", "Spades double", "No"])


def test_a_hollywood_match_with_no_looking_back(website, new_page):
    house = {"target": 30, "look_back": False, "shutout_doubles": True}
    match = Match(website, rules={"preset": "hollywood", **house}, watchable=True)
    match.deal_until(won_by(0, 12, 12)).deal_until(won_by(0, 20, 20))
    page, onlooker = match.shown_on(new_page()), new_page()
    expect(page.locator(".in-games")).to_have_text("Scored in games 1 and 2. You win game 1.")
    expect(page.locator(".spoken[aria-live]")).to_contain_text("You win game 1.")
    expect(page.locator(".score")).to_contain_text("You 20 Game 2")

    match.deal_until(lambda view: to_draw(view) and len(view.discards) > 2)
    expect(page.locator(".hand")).to_be_visible()
    expect(button(page, "This hand")).to_have_count(0)
    onlooker.goto(f"/w/{match.id}")
    expect(onlooker.locator(".discards .card")).to_have_count(1)

    match.rival_plays("resign")
    totals = ["Game 1 ✓ 214 0", "Game 2 unfinished 20 0", "Game 3 unfinished 0 0", "Total 234 0"]
    rows = page.locator(".tally :is(tbody, tfoot) tr")
    expect(rows).to_have_text(totals, use_inner_text=True)
    assert not layout_faults(page)

    page.get_by_role("button", name="Score sheet").click()
    resize(page, (320, 568))
    expect(page.locator(".hollywood :is(tbody, tfoot) td")).to_have_text(
        [
            *("12–0", "", ""),
            *("32–0", "20–0", ""),
            *("132–0", "", ""),
            *("50–0", "", ""),
            *("214–0✓ You", "20–0", "0–0"),
            "234–0",
        ]
    )
    assert not layout_faults(page, may_scroll=True) + axe_violations(page)
    expect(onlooker.locator(".hollywood tfoot")).to_contain_text("234–0")
