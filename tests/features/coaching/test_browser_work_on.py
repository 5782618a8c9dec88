from playwright.sync_api import expect

from tests.browser.driving import choose
from tests.browser.staging import PRIVATE, Guest
from tests.browser.visiting import api, assert_looks_right, heading, link, resigned_game, visit
from tests.features.coaching.test_browser_puzzles import play
from tests.support.waiting import until


def test_from_the_profile_to_a_theme_ones_own_mistake_a_better_move_and_puzzles(new_page, website):
    ann, bob = Guest(website, "Ann"), Guest(website, "Bob")
    for _ in range(5):
        resigned_game(ann, bob, "/tables", turns=12, **PRIVATE)
    worst, *_ = until(lambda: ann.get("/me/progress")["themes"])
    theme, example = worst["theme"], worst["example"]

    page = visit(new_page(has_touch=True), "/guide", ann)
    choose(page, "What to work on")
    expect(page.locator(".work-on h2")).to_be_in_viewport()
    entry = page.locator(".work-on li").first
    name = entry.locator(f"h3#{theme}").inner_text()
    expect(page.locator(".work-on")).to_contain_text("It takes ten such games")
    assert_looks_right(page)
    entry.get_by_role("link", name="More in the guide").tap()
    page.wait_for_url(f"**/guide/strategy#{theme}")
    page.go_back()
    expect(entry.locator("h3")).to_be_in_viewport()

    with page.expect_response("**/api/**/review") as reviewed:
        entry.get_by_role("link", name="See one of yours").tap()
    decisions = reviewed.value.json()["review"]["hands"][example["hand"] - 1]["decisions"]
    [best] = [each["best"] for each in decisions if each["move"] == example["move"]]
    play(page, best)
    expect(heading(page, "Right!")).to_be_visible()
    expect(heading(page, name)).to_be_visible()

    link(page, "Practise with puzzles").tap()
    expect(page.get_by_role("heading", level=1)).to_have_text(name)
    puzzle = api(page, f"/puzzles/next?theme={theme}")
    expect(page.locator(".puzzle-board")).to_have_attribute("data-puzzle", puzzle["id"])
    play(page, ann.post("/analysis", view=puzzle["view"])["move"])
    expect(page.locator(".counted")).to_have_text("Right in a row: 1. Your best: 1.")
    expect(page.locator(".puzzle-record tr", has_text=name)).to_contain_text("1 of 1")
