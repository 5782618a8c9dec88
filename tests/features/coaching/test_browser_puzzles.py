import pytest
from playwright.sync_api import expect

from tests.browser.driving import button
from tests.browser.staging import Guest
from tests.browser.visiting import api, assert_looks_right, heading, link, visit


def play(page, move):
    action, *card = move.split()
    if card:
        page.locator(f".puzzle-hand button:has([data-card='{card[0]}'])").click()
    button(page, "Big gin!" if action == "big-gin" else action.capitalize()).click()


def moves_in(server, puzzle):
    """Best first, as another player is told, so that the puzzle stays untried."""
    asked = Guest(server, None).post(f"/puzzles/{puzzle['id']}", move=puzzle["view"]["legal"][0])
    return [candidate["move"] for candidate in asked["moves"]]


@pytest.fixture
def after_a_take(website):
    """A player whose next puzzle begins with a card just taken, after the opponent took one."""
    player = Guest(website, None)
    while True:
        puzzle = player.get("/puzzles/next")
        view = puzzle["view"]
        took = [seat for seat, move in view["history"] if move == "take"]
        if view["history"][-1:] == [[view["seat"], "take"]] and 1 - view["seat"] in took:
            return player, puzzle
        player.post(f"/puzzles/{puzzle['id']}", move=view["legal"][0])


def test_a_visitor_answers_one_puzzle_rightly_and_the_next_wrongly(new_page, website):
    page = visit(new_page(), "/puzzles")
    first = api(page, "/puzzles/next")
    expect(page.locator(".puzzle-board")).to_have_attribute("data-puzzle", first["id"])
    expect(page.locator(".own-game, .session-notice")).to_have_count(0)
    play(page, moves_in(website, first)[0])
    expect(heading(page, "Right!")).to_be_focused()
    expect(page.locator(".comparison th.best .own-tag")).to_be_visible()

    second = api(page, "/puzzles/next")
    assert second["id"] != first["id"]
    button(page, "Next puzzle").click()
    expect(page.locator(".puzzle-board")).to_have_attribute("data-puzzle", second["id"])
    best, *_others, worst = moves_in(website, second)
    play(page, worst)
    expect(heading(page, "There was a better move")).to_be_in_viewport()
    expect(page.locator(".puzzle-hand")).to_be_in_viewport()
    expect(page.locator(".comparison th.best")).to_have_attribute("data-move", best)
    expect(page.locator(".comparison th:has(.own-tag)")).to_have_attribute("data-move", worst)
    assert_looks_right(page)


def test_the_card_just_taken_stays_and_the_board_gets_the_same_position(new_page, after_a_take):
    player, puzzle = after_a_take
    view = puzzle["view"]
    page = visit(new_page(), "/puzzles", player)
    expect(page.locator(".drawn .card")).to_have_attribute("data-card", view["drawn"])
    page.locator(".drawn").click()
    button(page, "Discard").click(force=True)
    expect(page.locator(".puzzle-board .problem")).to_have_text("You just took that card.")

    with page.expect_response(f"**/api/puzzles/{puzzle['id']}") as judged:
        play(page, view["legal"][0])
    verdict = judged.value.json()
    with page.expect_response("**/api/analysis") as analysed:
        link(page, "Open in the analysis board").click()
    analysis = analysed.value.json()
    assert (analysis["moves"], analysis["other_hand"]) == (verdict["moves"], verdict["other_hand"])


def test_a_move_nearly_as_good_is_not_called_the_best(new_page, website):
    player = Guest(website, None)
    puzzle = player.get("/puzzles/next")
    best, runner_up, *_others = moves_in(website, puzzle)
    page = visit(new_page(), "/puzzles", player)
    verdict = player.post(f"/puzzles/{puzzle['id']}", move=runner_up) | {"right": True}
    answering = f"**/api/puzzles/{puzzle['id']}"
    page.route(answering, lambda route: route.fulfill(json=verdict))
    play(page, runner_up)
    expect(heading(page, "Right: nearly as good as the best")).to_be_visible()
    expect(page.locator(".comparison th.best")).to_have_attribute("data-move", best)


def test_somebody_who_was_signed_out_is_not_made_a_guest(new_page):
    page = visit(new_page(), "/puzzles")
    page.context.clear_cookies()
    visit(page, "/puzzles")
    expect(link(page, "Go to the table")).to_have_attribute("href", "/")
    assert api(page, "/site")["player"] is None
