"""Back, Forward and reload, on every screen and dialog."""

from playwright.sync_api import expect

from tests.browser.driving import button, choose, open_table, status, table_id, unfold_terms
from tests.browser.staging import Guest, Match, to_draw, won_by


def dialog(page, name):
    return page.get_by_role("dialog", name=name, exact=True)


def back(page):
    """`go_back` would wait for a navigation that the page may undo."""
    page.evaluate("history.back()")


def expect_no_dialog(page):
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.wait_for_function("() => !history.state.dialogs.length")


def browsers_warnings(page):
    """The browser's own questions about leaving, each of which is answered with Stay."""
    asked = []
    page.on("dialog", lambda question: (asked.append(question.type), question.dismiss()))
    return asked


def test_each_dialog_and_each_table_is_one_step(new_page):
    page = new_page()
    page.goto("/guide")
    hank = table_id(open_table(page))
    button(page, "Play").click()
    page.go_back()
    expect_no_dialog(page)
    page.go_forward()
    expect(dialog(page, "Gin Rummy")).to_be_visible()
    page.keyboard.press("Escape")
    expect_no_dialog(page)

    choose(page, "Host table")
    expect(page.get_by_label("Your name")).to_have_value("")
    page.get_by_label("Your name").fill("Ann")
    unfold_terms(page)
    page.get_by_label("Table name").fill(f"ann {hank[:6]}")
    for leave in (button(page, "Done").click, button(page, "Close").click, page.go_back):
        button(page, "Change house rules").click()
        leave()
        expect(dialog(page, "Host table").get_by_label("Your name")).to_have_value("Ann")
    page.go_forward()
    page.reload()
    expect(dialog(page, "House rules")).to_be_visible()
    page.go_back()
    expect(dialog(page, "Host table").get_by_label("Your name")).to_have_value("Ann")
    expect(page.get_by_label("Table name")).to_have_value(f"ann {hank[:6]}")

    button(page, "Invite players").click()
    expect(button(page, "Copy")).to_be_visible()
    page.go_back()
    expect_no_dialog(page)
    expect(button(page, "Invite players")).to_be_visible()
    page.go_back()
    expect(page.locator(".hand")).to_be_visible()
    expect_no_dialog(page)
    assert table_id(page) == hank
    page.go_forward()
    expect(button(page, "Invite players")).to_be_visible()
    page.go_back()
    page.go_back()
    expect(page).to_have_url("/guide")


def test_back_closes_the_deal_check(website, new_page):
    match = Match(website).deal_until(won_by(0, high=50))
    page = match.shown_on(new_page())
    page.locator(".deal-badge button").click()
    expect(page.get_by_role("dialog")).to_be_visible()
    page.go_back()
    expect_no_dialog(page)
    assert table_id(page) == match.id


def test_back_asks_before_leaving_a_timed_game_for_another_table(website, new_page):
    match = Match(website, move_seconds=600).deal_until(to_draw)
    hank = match.you.post("/tables", opponent="bot")["id"]
    page = match.you.opens(new_page(), f"/t/{hank}")
    button(page, "Play").click()
    dialog(page, "Gin Rummy").get_by_role("button", name="Bob").click()
    expect(page).to_have_url(f"/t/{match.id}")

    back(page)
    button(page, "Keep playing").click()
    expect(page).to_have_url(f"/t/{match.id}")
    expect(page.get_by_role("region", name="Opponent")).to_contain_text("Bob")
    back(page)
    button(page, "Leave").click()
    expect(page.get_by_role("region", name="Opponent")).to_contain_text("Hank")
    assert table_id(page) == hank


def test_back_asks_once_before_leaving_the_site_and_a_reload_never(website, new_page):
    match, page = Match(website, move_seconds=600).deal_until(to_draw), new_page()
    page.goto("/guide")
    status(match.shown_on(page)).click()
    warnings = browsers_warnings(page)
    page.reload()
    status(page).click()
    back(page)
    expect(dialog(page, "Leave this game?")).to_be_visible()
    assert warnings == []

    with page.expect_event("dialog"):
        back(page)
    button(page, "Leave").click()
    expect(page).to_have_url("/guide")
    assert warnings == ["beforeunload"]


def test_back_still_asks_after_a_press_while_the_page_was_loading(website, new_page):
    match, page, held = Match(website, move_seconds=600).deal_until(to_draw), new_page(), []
    page.route("**/api/site", lambda request: held.append(request), times=1)
    with page.expect_request("**/api/site"):
        match.you.visits(page, f"/t/{match.id}")
    page.keyboard.press("x")
    held[0].continue_()
    page.wait_for_function("() => history.state?.index === 1")
    back(page)
    expect(dialog(page, "Leave this game?")).to_be_visible()


def test_a_restored_page_is_brought_up_to_date(website, new_page):
    table = (host := Guest(website, "Ann")).post("/tables", opponent="person", private=True)
    page = new_page()
    page.goto(f"/t/{table['id']}")
    expect(button(page, "Sit down")).to_be_visible()
    host.post(f"/tables/{table['id']}/moves", version=0, move="resign")
    page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
    expect(page.get_by_role("heading", name="This table was called off")).to_be_visible()
