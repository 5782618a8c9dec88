"""Keeping score in a browser."""

from playwright.sync_api import expect


def press(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).click()


def start(page, names=("Ann", "Ben"), rules=None):
    for number, name in enumerate(names, 1):
        page.get_by_role("textbox", name=f"Player {number}").fill(name)
    if rules:
        page.get_by_label("Rules", exact=True).select_option(rules)
    press(page, "Start")
    expect_scores(page, 0, 0)


def expect_scores(page, first, second):
    """With no dialog over them, and nothing waiting to be scored."""
    figures = page.locator("#content:not(:has(dialog[open])) .figure:not(.stale)")
    expect(figures).to_have_text([str(first), str(second)])


def news(page):
    return page.locator(".news")


def warnings(page):
    return page.locator(".warnings")


def open_hand(page, number):
    page.get_by_role("button", name=f"Correct hand {number}.").click()


def keep_score_through_an_outage(page, signal):
    """On a device that keeps the game: first on the site's own page, and then on the kept one."""
    page.goto("/pad")
    start(page)
    press(page, "Points for Ann", "9", "Score it")
    expect_scores(page, 9, 0)
    signal.cut()
    press(page, "Ann knocked", "7", "4", "Score it")
    expect_scores(page, 9, 28)
    page.goto("/pad")
    press(page, "Ben knocked", "Gin", "5", "Score it")
    expect_scores(page, 9, 58)
