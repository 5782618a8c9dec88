"""Playing a hand: by touch, by keyboard and by dragging."""

import re

from playwright.sync_api import expect

from tests.browser.driving import (
    await_confirmation,
    await_turn,
    button,
    buttons_for,
    card,
    card_name,
    held,
    make,
    open_table,
    pile,
    play_game,
    play_hand,
    see_tally,
    status,
    stock,
    table_of,
)
from tests.browser.looks import DESKTOP, TABLET
from tests.browser.staging import (
    Match,
    Relay,
    allow_hints,
    first_offer,
    may,
    never_knock,
    to_discard,
    to_draw,
    won_by,
)
from tests.browser.table.states import lost_on_totals, with_layoffs, with_layouts


def last_move(match):
    return match.table()["view"]["history"][-1][1]


SHORT_GAME = {"rules": {"target": 25}}


def test_a_first_visit_plays_a_whole_game_by_touch(new_page):
    page = open_table(new_page(has_touch=True, is_mobile=True, card_art=True, settings=SHORT_GAME))
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(button(page, "Learn to play")).to_be_visible()

    table = play_game(page, lambda target: target.tap())

    final = table["view"]["final"]
    assert max(table["view"]["scores"]) >= SHORT_GAME["rules"]["target"]
    expect(page.locator(".sum")).to_contain_text(["You win", "Hank wins"][final["winner"]])
    expect(page.locator(".actions .primary")).to_have_text(["Final score"])
    play_again = button(page, "Play again").bounding_box()
    tally = see_tally(page)  # a tap so soon in Knock's place would count as a double tap
    assert button(page, "Play again").bounding_box() == play_again
    expect(tally.get_by_role("heading")).to_have_text(["You win!", "Hank wins"][final["winner"]])
    total = tally.get_by_role("row", name="Total").get_by_role("cell")
    expect(total).to_have_text([str(points) for points in final["totals"]])
    review = page.get_by_role("link", name="Review")
    expect(review).to_have_attribute("href", f"/review/{table['id']}")
    page.reload()
    button(page, "Share").tap()
    expect(page.get_by_role("textbox", name="Link")).to_have_value(re.compile("/r/"))
    button(page, "Close").tap()
    button(page, "See the last hand").tap()
    expect(page.locator(".shown")).to_have_count(2)
    button(page, "Play again").tap()
    expect(page.locator(".hand button")).to_have_count(10)
    assert table_of(page)["id"] != table["id"]
    expect(button(page, "Learn to play")).to_have_count(0)


def test_a_hand_is_played_by_keyboard_alone(new_page):
    page = open_table(new_page(size=DESKTOP))

    def reach_and_press(target):
        kind = target.get_attribute("class").split()[0]
        key = {"slot": "ArrowRight", "stock": "ArrowUp"}.get(kind, "Tab")
        for _ in range(30):
            if target.evaluate("target => target.matches(':focus-visible')"):
                return page.keyboard.press("Enter")
            page.keyboard.press(key)
        raise AssertionError(f"{key} never reached {target}")

    play_hand(page, reach_and_press)
    expect(button(page, re.compile("Next hand|Final score"))).to_be_focused()


def test_the_focus_goes_to_the_drawn_card_and_escape_lowers_it(website, new_page):
    match = Match(website).deal_until(to_draw)
    page = match.shown_on(new_page())
    page.keyboard.press("ArrowUp")
    page.keyboard.press("Enter")
    expect(page.locator(".hand button")).to_have_count(11)
    drawn = match.table()["view"]["drawn"]
    expect(card(page, drawn)).to_be_focused()
    expect(page.locator(".spoken[aria-live]")).to_contain_text(f"You drew the {card_name(drawn)}.")
    page.keyboard.press("Space")
    expect(card(page, drawn)).to_have_attribute("aria-pressed", "true")
    page.keyboard.press("Escape")
    expect(card(page, drawn)).to_have_attribute("aria-pressed", "false")


def test_a_double_tap_plays_once(website, new_page):
    match = Match(website).deal_until(to_draw)
    page, before = new_page(has_touch=True), match.table()
    relay = Relay(page)
    relay.await_socket(match.shown_on(page))
    sent = relay.moves
    relay.on_move = lambda move: None  # a slow network: both taps come first
    stock(page).tap()
    stock(page).tap(force=True)
    relay.forward(sent[0])
    expect(page.locator(".hand button")).to_have_count(11)
    stock(page).tap(force=True)
    assert len(sent) == 1
    assert match.table()["version"] == before["version"] + 1


def test_a_double_tap_does_not_press_what_comes_under_the_finger(website, new_page):
    match = Match(website).deal_until(won_by(0, high=50)).deal_until(won_by(1, high=50))
    match.rival_plays("ready")
    page = match.shown_on(new_page())

    def double_click(target, comes):
        """With time between the two halves for the first to take effect."""
        target.click()
        expect(comes).to_be_visible()
        page.mouse.down(click_count=2)
        page.mouse.up(click_count=2)

    double_click(button(page, "Play"), page.get_by_role("dialog"))
    button(page, "Close").click()
    double_click(button(page, "Next hand"), button(page, "Take"))
    make(page, "pass")
    assert match.table()["view"]["history"] == [[0, "pass"]]


def test_lifting_shows_the_deadwood_to_come_and_moves_nothing(website, new_page):
    match = Match(website).deal_until(to_discard)
    page = match.shown_on(new_page())
    hand = match.table()["hand"]
    places = "all => all.map(each => [each.dataset.key, each.getBoundingClientRect().toJSON()])"
    before = page.locator("main button").evaluate_all(places)
    thrown = max(hand["after"], key=hand["after"].get)
    card(page, thrown).click()
    expect(card(page, thrown)).to_have_attribute("aria-pressed", "true")
    expect(page.locator(".deadwood b")).to_have_text(str(hand["after"][thrown]))
    assert page.locator("main button").evaluate_all(places) == before
    assert match.table()["view"]["turn"] == 0


def test_what_is_not_allowed_says_why(website, new_page):
    match = Match(website).deal_until(first_offer)
    page = match.shown_on(new_page())
    stock(page).click(force=True)
    expect(status(page)).to_have_text(re.compile(r"First take the \w+, or pass\."))
    button(page, "Take").click()
    taken = card(page, match.table()["view"]["upcard"])
    taken.click()
    expect(status(page)).to_have_text("You just took that card.")
    button(page, "Discard").click(force=True)
    expect(status(page)).to_have_text("First choose a card.")
    make(page, match.table()["view"]["legal"][0])
    expect(page.locator(".hand button")).to_have_count(10)
    taken.click()
    expect(status(page)).to_have_text("Wait: it’s Bob’s turn.")


def test_throwing_away_gin_asks_first(website, new_page):
    match = Match(website).deal_until(may("big-gin"), never_knock)
    page = match.shown_on(new_page())
    expect(button(page, "Big gin!")).to_be_visible()
    after = match.table()["hand"]["after"]
    thrown = min(after, key=after.get)
    for target in buttons_for(page, f"discard {thrown}"):
        target.click()
    expect(page.get_by_role("heading", name="That would be gin")).to_be_visible()
    button(page, "Go gin").click()
    expect(page.locator(".sum .how")).to_have_text("You went gin!")


def test_knock_with_no_card_lifted_uses_the_card_that_it_names(website, new_page):
    match = Match(website).deal_until(with_layouts)
    page = match.shown_on(new_page())
    [knock] = [move for move in match.table()["view"]["legal"] if move.startswith("knock")]
    named = status(page).locator("b").get_by_role("img")
    expect(named).to_have_accessible_name(card_name(knock.split()[1]))
    card(page, knock.split()[1]).click()
    expect(page.locator(".actions .primary")).to_have_text(["Knock"])
    page.keyboard.press("Escape")
    button(page, "Knock").click()
    expect(page.locator(".sum")).to_be_visible()
    assert last_move(match).startswith(knock)


def test_a_knock_may_be_laid_out_another_way(website, new_page):
    match = Match(website).deal_until(with_layouts)
    page = new_page(size=TABLET)
    Relay(page).on_table = allow_hints
    [(thrown, layouts)] = match.table()["hand"]["layouts"].items()
    hint = {"move": f"knock {thrown}", "why": "It is time.", "chance": 0.5}
    page.route("**/hint", lambda route: route.fulfill(json=hint))
    button(match.shown_on(page), "Hint").click()
    expect(button(page, "Why?")).to_be_visible()
    button(page, "Other melds").click()
    for end in page.locator(".layout .ends:not(:last-child)").all():
        last = end.locator(".card").bounding_box()
        following = end.locator("+ .slot").bounding_box()
        assert following["x"] - last["x"] - last["width"] > 12
    page.get_by_role("button", name="Knock with").nth(1).click()
    expect(page.locator(".sum")).to_be_visible()
    assert sorted(match.table()["view"]["result"]["melds"][0]) == sorted(layouts[1])


def test_the_showdown_moves_the_layoffs_and_writes_the_sum(website, new_page):
    match = Match(website).deal_until(with_layoffs)
    page = match.shown_on(new_page())
    result = match.table()["view"]["result"]
    (mine, theirs), laid = result["deadwood"], result["layoff_points"]
    points = result["points"]
    expect(page.locator(".sum h2")).to_have_text(f"You win {points} points")
    expect(page.locator(".sum tr")).to_have_text(
        [f"Bob’s deadwood {theirs}", f"Your deadwood − {mine} = {points}"], use_inner_text=True
    )
    expect(page.locator(".shown.theirs")).to_contain_text(f"{laid} points laid off")
    expect(page.locator(".shown.yours")).to_contain_text(re.compile(r"cards? laid off by .?Bob"))
    for layoff in result["layoffs"]:
        expect(page.locator(".shown.yours").get_by_label(card_name(layoff))).to_be_visible()
    expect(page.locator(".shown .card")).to_have_count(20)
    melds = page.locator(".shown.yours").get_by_role("listitem").filter(has_text="Meld: ")
    expect(melds).to_have_count(len(result["melds"][0]))


def test_a_game_lost_on_totals_says_so(website, new_page):
    page = lost_on_totals(website).shown_on(new_page())
    expect(page.locator(".sum")).to_contain_text("Bob wins the game.")
    tally = see_tally(page)
    expect(tally.get_by_role("heading")).to_have_text("Bob wins")
    expect(tally).to_contain_text("You reached 100 first, but under these rules the higher total")
    line_bonuses = tally.get_by_role("row", name="hands won").get_by_role("cell")
    expect(line_bonuses).to_have_text(["150 3 hands", "350 7 hands"])
    page.get_by_role("button", name="Score sheet").click()
    expect(page.get_by_role("dialog").get_by_role("row", name=re.compile(r"^\d"))).to_have_count(10)


def test_a_card_is_dragged_along_the_hand_and_to_the_pile(website, new_page):
    match = Match(website).deal_until(to_discard)
    page = match.shown_on(new_page(size=DESKTOP, settings={"sorting": "dragging"}))
    first, second, third, *rest = held(page)
    card(page, first).drag_to(card(page, third))
    assert held(page) == [second, third, first, *rest]
    page.reload()
    expect(page.locator(".hand button")).to_have_count(11)
    assert held(page) == [second, third, first, *rest]

    after = match.table()["hand"]["after"]
    thrown = max(after, key=after.get)
    card(page, thrown).drag_to(pile(page), force=True)
    expect(pile(page)).to_have_accessible_name(f"Discard pile, {card_name(thrown)}")
    await_confirmation(page)
    assert last_move(match) == f"discard {thrown}"


def test_hanks_moves_are_shown_one_at_a_time(new_page):
    page = open_table(new_page(settings={"speed": "fast"}, reduced_motion="no-preference"))
    await_turn(page)
    make(page, "take")
    move = await_turn(page)["view"]["legal"][0]
    page.evaluate("""() => {
        const line = document.querySelector(".status");
        window.said = new Set();
        new MutationObserver(() => said.add(line.textContent.trim()))
          .observe(line, { subtree: true, characterData: true, childList: true });
    }""")
    make(page, move)
    await_turn(page)
    said = " | ".join(page.evaluate("[...said]"))
    assert re.search(
        r"You discarded .* Hank’s turn\. \| Hank (drew|took) .* Hank’s turn\. \|", said
    )
    expect(page.locator(".in-flight")).to_have_count(0)


def test_this_hand_lists_what_the_opponent_picked_up(website, new_page):
    def has_taken(view):
        return to_draw(view) and [move.text for _, move in view.history[:1]] == ["take"]

    match = Match(website).deal_until(lambda view: has_taken(view) and len(view.history) <= 4)
    page = match.shown_on(new_page())
    view = match.table()["view"]
    taker = ["You", "Bob"][view["history"][0][0]]
    button(page, "This hand").click()
    picked = page.locator(".seen div", has_text=f"{taker} picked up").get_by_role("img")
    expect(picked.first).to_have_accessible_name(card_name(view["upcard"]))
    thrown = page.locator(".seen div", has_text="Bob discarded").get_by_role("img")
    expect(thrown.last).to_have_accessible_name(card_name(view["discards"][-1]))


def test_a_hint_marks_a_card_and_gives_its_reason(new_page):
    page = open_table(new_page())
    await_turn(page)
    make(page, "take")
    await_turn(page)
    with page.expect_response("**/hint") as answer:
        button(page, "Hint").click()
    hint = answer.value.json()
    expect(card(page, hint["move"].split()[1])).to_contain_class("marked")
    expect(page.locator(".bubble")).to_have_text(re.sub("[♣♦♥♠]", "", hint["why"]))
    expect(status(page)).to_contain_text(f"Chance of winning: {int(hint['chance'] * 100 + 0.5)}%")
