"""The deal, a gin, an undercut and a win."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import button, make
from tests.browser.staging import Match, Relay, won_by

# Each is held at its start, so that a slow machine sees it too.
HOLD_ANIMATIONS = "Animation.setPlaybackRate", {"playbackRate": 0}
PLAYING = "document.getAnimations().map(each => each.animationName ?? each.constructor.name)"


def moving_page(new_page):
    page = new_page(reduced_motion="no-preference", settings={"speed": "normal"})
    page.context.new_cdp_session(page).send(*HOLD_ANIMATIONS)
    return page


def with_hanks_face(page):
    """Hands can be staged only between two people."""
    Relay(page).on_table = lambda table: table["players"][1].update(kind="bot", id=None)
    return page


def ends_in(kind):
    return lambda view: won_by(0)(view) and view.result.kind == kind


@pytest.mark.parametrize(
    ("kind", "animation", "mood"), [("gin", "wave", "admiring"), ("undercut", "stamp", "startled")]
)
def test_an_ending_has_its_moment_and_hank_answers_it(website, new_page, kind, animation, mood):
    match = Match(website).deal_until(ends_in(kind))
    page = match.shown_on(with_hanks_face(moving_page(new_page)))
    expect(page.locator(".avatar")).to_have_attribute("data-mood", mood)
    assert animation in page.evaluate(PLAYING)
    page.emulate_media(reduced_motion="reduce")
    assert page.evaluate(PLAYING) == []


def test_a_win_has_its_moment_and_the_tally_counts_the_hands(website, new_page):
    match = Match(website, rules={"target": 30})
    for wanted in (won_by(0, 1, 9), won_by(1, 1, 9), won_by(0, 30)):
        match.deal_until(wanted)
    page = match.shown_on(moving_page(new_page))
    button(page, "Final score").click()
    line_bonuses = page.get_by_role("row", name="Bonus for hands won")
    for size in [(375, 667), (667, 375)]:
        page.set_viewport_size({"width": size[0], "height": size[1]})
        expect(line_bonuses).to_have_text(
            "Bonus for hands won 25 a hand 50 2 hands 25 1 hand", use_inner_text=True
        )
    assert "toss" in page.evaluate(PLAYING)
    button(page, "Play again").click()
    expect(button(page, "Play again")).to_be_disabled()


def test_a_move_can_be_made_while_the_cards_are_dealt(website, new_page):
    match = Match(website).deal_until(won_by(0, 1, 50))
    page = match.shown_on(moving_page(new_page))
    match.rival_plays("ready")
    button(page, "Next hand").click()
    expect(page.locator(".hand button")).to_have_count(10)
    assert page.evaluate(PLAYING).count("Animation") == 21
    if not match.table()["view"]["legal"]:
        match.rival_plays("pass")
    make(page, "take")
