import json
import re
from copy import deepcopy
from itertools import chain
from urllib.parse import parse_qsl, urlsplit

import httpx
import pytest
from playwright.sync_api import expect

from ginrummy.bots.analysis.whole_view import parse_whole_view
from ginrummy.bots.arena import simple
from ginrummy.engine.cards import parse_cards
from ginrummy.engine.melds import deadwood
from ginrummy.engine.moves import Action
from ginrummy.engine.record import read_record
from ginrummy.engine.view import view_of
from tests.browser.driving import button, see_tally, table_id, table_of
from tests.browser.looks import DESKTOP
from tests.browser.staging import Guest, Match, finish_hand, won_by
from tests.browser.visiting import assert_looks_right, heading, link, resigned_game, visit
from tests.support.agreement import as_addressed

MARKUP = "W" * 13 + "<img src=x>"
# The first review on a machine waits for Hank to be compiled.
FIRST_REVIEW_SECONDS = 180


def careless(view):
    """Seat 0 throws the card that it can least spare, which any Hank will call a mistake."""
    throws = [move for move in view.legal if move.action is Action.DISCARD]
    if view.seat or not throws:
        return simple.choose(view)
    return max(throws, key=lambda move: deadwood(view.cards ^ 1 << move.card))


@pytest.fixture(scope="module")
def game(website):
    """Two hands, lost by seat 0 to a rival with the worst of names."""
    match = Match(website, rival=MARKUP)
    for _ in range(2):
        match.deal_until(
            lambda view: won_by(1, 50, 99)(view) and 8 < len(view.history) < 20, careless
        )
    match.review = httpx.get(
        f"{website.url}/api/tables/{match.id}/review",
        headers={"Authorization": f"Bearer {match.you.token}"},
        timeout=FIRST_REVIEW_SECONDS,
        trust_env=False,
    ).json()
    return match


def open_review(page, game, place="", answer=None):
    """With the answer that the server has given already, or with another in its place."""

    def fulfil(route):
        is_review = route.request.method == "GET"
        return route.fulfill(json=answer or game.review) if is_review else route.fallback()

    page.route("**/api/**/review", fulfil)
    return visit(page, f"/review/{game.id}{place}", game.you)


def open_face_up(page, game, place="", answer=None):
    """As for a player with no mistakes left to be asked about."""
    return open_review(page, game, place, (answer or game.review) | {"mistakes": []})


def make(page, move):
    action, *card = move.split(" ")[:2]
    if card:
        page.locator(f".puzzle-hand button:has([data-card='{card[0]}'])").click(
            position={"x": 9, "y": 9}
        )
    label = re.compile("Knock|Gin!" if action == "knock" else action.capitalize())
    page.locator(".puzzle-board .actions").get_by_text(label).click()


def face_up(page, seat):
    cards = page.locator(f".held[data-seat='{seat}'] .card")
    return sorted(cards.evaluate_all("all => all.map(each => each.dataset.card)"))


def assert_board_shows(page, game, hand, move):
    expect(page.locator(".moves li").nth(move).locator("[aria-current]")).to_be_visible()
    expect(heading(page, f"Hand {hand}, move by move")).to_be_visible()
    for seat, held in enumerate(game.review["hands"][hand - 1]["steps"][move]["hands"]):
        assert face_up(page, seat) == sorted(chain(*held["melds"], held["unmelded"]))


def test_the_final_tally_opens_the_review_with_luck_and_the_costliest_decisions(new_page, game):
    page = game.shown_on(new_page())
    see_tally(page).get_by_role("link", name=re.compile("^Review")).click()
    review = game.review["review"]
    expect(page.locator(".summary")).to_have_text(review["summary"])
    expect(page.locator(".outcome")).to_contain_text(MARKUP)
    expect(page.locator("img")).to_have_count(0)
    expect(page.locator(".ledger")).to_be_hidden()
    page.get_by_text("How it adds up").click()
    cells = page.locator(".ledger td").all_inner_texts()
    *parts, end = [int(cell.rstrip("%").replace("−", "-")) for cell in cells]
    assert sum(parts) == end == 0
    start, cards, unseen, *play, _ = review["ledger"].values()
    assert parts == pytest.approx([start, cards + unseen, *play], abs=1.5)
    expect(page.get_by_role("img", name=re.compile("After each hand: .*, 0%"))).to_be_visible()

    worst = review["costliest"][0]
    expect(page.locator(".costliest li")).to_have_count(len(review["costliest"]))
    expect(page.locator(".costliest .tag").first).to_have_text(re.compile(r"^−[\d.]+%$"))
    button(page, "Show everything").click()
    button(page, "Look again: decision 1").click()
    button(page, "Show me").click()
    button(page, "See it in the game").click()
    assert_board_shows(page, game, worst["hand"], worst["move"])
    expect(page.locator(".commentary")).to_contain_text(
        re.compile("That lowered your chance .* Expert would")
    )
    expect(page.locator(".board")).to_be_in_viewport(ratio=1)
    assert_looks_right(page)


def test_nothing_is_given_away_until_a_hands_mistakes_have_been_asked(new_page, game):
    first = game.review["mistakes"][0]
    steps = game.review["hands"][0]["steps"]
    page = open_review(new_page(), game, "#1.0", game.review | {"mistakes": [first]})
    told = page.locator(".advised, .moves .tag, .moves small, .on-board a, .commentary .advice")
    for move, step in enumerate(steps):
        expect(page.locator(".moves li").nth(move).locator("[aria-current]")).to_be_attached()
        assert (told.count(), page.locator(".held[data-seat='1'] [data-card]").count()) == (0, 0)
        if step["seat"] == 1 and step["move"].startswith(("draw", "knock")):
            assert page.locator(".moves [aria-current] .named, .commentary .named").count() == 0
        page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowLeft")
    page.locator(".invitation").get_by_text("Find a better move").click()
    button(page, "Show me").click()
    button(page, "Back to the review").and_(page.locator(".primary")).click()
    expect(heading(page, "Both hands, face up")).to_be_attached()

    marks = page.locator(".moves button:not(.own) .tag")
    expect(marks).to_have_count(0)
    expect(page.locator(".moves .own", has_text="You drew").locator(".best")).to_have_count(0)
    page.get_by_label("Mark routine draws").check()
    expect(marks).to_have_count(len(game.review["review"]["hands"][0]["opponent_decisions"]))


def test_a_mistake_asks_before_it_tells_and_back_returns_to_the_same_place(new_page, game):
    worst, second, _ = game.review["review"]["costliest"]
    page = open_review(new_page(), game)
    assert not re.search("Expert|discarded", page.locator(".costliest").inner_text())
    opener = button(page, "Find a better move: decision 1")
    opener.evaluate("button => button.scrollIntoView({block: 'center'})")
    scrolled = page.evaluate("scrollY")
    opener.click()
    page.wait_for_url(f"**#mistake={worst['hand']}.{worst['move']}")
    expect(page.locator(".board, .verdict, .theme")).to_have_count(0)
    page.keyboard.press("ArrowRight")
    make(page, worst["best"])
    expect(heading(page, re.compile("^Right"))).to_be_focused()
    expect(page.locator(".in-game")).to_contain_text(re.compile("In the game: You .* Expert would"))
    puzzles = link(page, "Practise with puzzles").get_attribute("href")
    assert puzzles == f"/puzzles?theme={worst['theme']}".removesuffix("?theme=other")

    button(page, "Try it again from here").click()
    [faced] = [each for each in game.review["mistakes"] if each.items() >= place_of(worst)]
    assert table_of(page)["view"] == faced["view"]
    page.go_back()
    button(page, "Next mistake").click()
    page.wait_for_url(f"**#mistake={second['hand']}.{second['move']}")
    make(page, second["played"])
    expect(heading(page, "That is the move that you made")).to_be_visible()
    page.go_back()
    expect(button(page, "Look again: decision 1")).to_be_focused()
    assert page.evaluate("scrollY") == scrolled > 0


def place_of(mistake):
    return {"hand": mistake["hand"], "move": mistake["move"]}.items()


def test_buttons_keys_and_the_chart_step_through_both_hands_face_up(new_page, game):
    page = open_face_up(new_page(size=DESKTOP), game)
    assert_board_shows(page, game, 1, 0)
    for _ in range(3):
        button(page, "Next").click()
    button(page, "Back").click()
    page.keyboard.press("ArrowRight")
    assert_board_shows(page, game, 1, 3)
    page.keyboard.press("Shift+ArrowRight")
    assert_board_shows(page, game, 2, 0)

    page.keyboard.press("ArrowLeft")
    last = len(game.review["hands"][0]["steps"]) - 1
    assert_board_shows(page, game, 1, last)
    points = game.review["hands"][0]["result"]["points"]
    expect(page.locator(".commentary")).to_contain_text(f"{MARKUP} scored {points} points")
    page.wait_for_url(f"**#1.{last}")
    page.reload()
    assert_board_shows(page, game, 1, last)

    page.get_by_label("Hand", exact=True).select_option("Hand 2")
    assert_board_shows(page, game, 2, 0)
    page.locator(".plot").click(position={"x": 1, "y": 20})
    assert_board_shows(page, game, 1, 0)


def test_a_near_tie_is_not_called_a_mistake_nor_a_moot_mistake_a_near_tie(new_page, game):
    answer = deepcopy(game.review)
    near_tie, moot = answer["review"]["hands"][0]["decisions"][:2]
    near_tie.update(played="pass", best="take", cost=0.2, mistake=False)
    moot.update(played="draw", best="take", cost=0.2, mistake=True, moot=True)
    page = open_face_up(new_page(), game, f"#1.{near_tie['move']}", answer)
    expect(page.locator(".commentary")).to_contain_text("It made little difference")
    expect(page.locator(".moves [aria-current] .tag")).to_have_text("Nearly as good")
    page.locator(".moves li").nth(moot["move"]).get_by_role("button").click()
    expect(page.locator(".commentary")).to_contain_text("a mistake, but it no longer mattered")
    expect(page.locator(".moves [aria-current] .tag")).to_have_text("Mistake")


def test_try_it_again_deals_the_same_cards_to_either_seat(new_page, game):
    page = new_page()
    for seat, choice in enumerate(["With my cards", "With the other cards"]):
        dealt = face_up(open_face_up(page, game, "#2.0"), seat)
        button(page, choice).click()
        table = table_of(page)
        assert (table["setup"]["practice"], sorted(table["view"]["cards"])) == ("retry", dealt)


def test_try_it_again_leads_back_to_the_same_place_in_the_review(new_page, game):
    page = open_face_up(new_page(), game, "#2.3")
    button(page, "With my cards").click()
    finish_hand(game.you, table_id(page))
    page.reload()
    link(page, "Review").click()
    assert_board_shows(page, game, 2, 3)


def test_a_slow_review_is_waited_for(new_page, game):
    page, held_up = new_page(), []
    page.clock.install()
    page.route("**/api/**/review", lambda route: held_up.append(route))
    with page.expect_request("**/api/**/review"):
        visit(page, "/fair", game.you).goto(f"/review/{game.id}")
    page.clock.fast_forward("01:00")
    expect(page.get_by_role("status")).to_have_text("Hank is going over the game…")
    held_up[0].fulfill(json=game.review)
    expect(page.locator(".summary")).to_be_visible()


def test_a_first_review_shows_how_far_hank_is_with_getting_ready(new_page, game):
    page, held_up, shares = new_page(), [], iter([0.25, 0.75])
    page.route("**/api/**/review", lambda route: held_up.append(route))
    page.route("**/api/reviewer", lambda route: route.fulfill(json={"ready": next(shares, 1)}))
    visit(page, f"/review/{game.id}", game.you)
    expect(page.get_by_role("progressbar")).to_have_attribute("value", "0.75")
    expect(page.get_by_role("status")).to_have_text("Hank is going over the game…")
    held_up[0].fulfill(json=game.review)
    expect(page.locator(".summary")).to_be_visible()


def test_any_step_opens_in_the_analysis_board_with_what_its_mover_knew(new_page, game):
    page, record = (
        new_page(),
        read_record(json.dumps(game.you.get(f"/tables/{game.id}/record")).encode()),
    )
    open_face_up(page, game, "#2.0")
    on_board = link(page, "Open this choice in the analysis board")
    for before in (before for hand, _, before, _ in record.steps() if hand == 2):
        button(page, "Next").click()
        view = view_of(before, before.turn)
        asked = dict(parse_qsl(urlsplit(on_board.get_attribute("href")).query))
        assert parse_cards(" ".join(re.findall("..", asked["cards"]))) == view.cards
        assert asked.get("drawn") == view.to_json()["drawn"]
    with page.expect_response("**/api/analysis") as analysed:
        on_board.click()
    wanted = parse_whole_view(as_addressed(view)).to_json()
    assert analysed.value.json()["view"] == json.loads(json.dumps(wanted))
    expect(page.locator(".comparison")).to_be_visible()


def test_the_record_can_be_downloaded(new_page, game):
    page = open_review(new_page(), game)
    with page.expect_download() as download:
        link(page, "Download the record").click()
    record = read_record(download.value.path().read_bytes())
    assert record.game.final.to_json() == game.review["final"]


def test_the_history_opens_a_review_even_of_a_game_given_up_at_the_deal(new_page, website, game):
    winner, loser = Guest(website, "Ann"), Guest(website, "Bob")
    resigned_game(winner, loser, "/tables", opponent="person", private=True)
    page = visit(new_page(), "/profile", loser)
    page.get_by_role("link", name=re.compile("^Lost Ann.*Review")).click()
    expect(page.locator(".outcome")).to_contain_text("you resigned")
    expect(page.locator(".commentary")).to_contain_text("The game ended before this hand did.")
    assert len(face_up(page, 0)) == len(face_up(page, 1)) == 10


def test_a_claimed_game_is_not_said_to_have_been_left(new_page, website):
    def as_claimed(route):
        route.fulfill(json=json.loads(route.fetch().text().replace("resigned", "abandoned")))

    winner, loser = Guest(website, "Ann"), Guest(website, "Bob")
    resigned_game(winner, loser, "/tables", opponent="person", private=True)
    page = new_page()
    page.route(re.compile(r"/api/.*/(games|review)$"), as_claimed)
    visit(page, "/profile", loser)
    page.get_by_role("link", name=re.compile("^Lost Ann.*You stopped playing")).click()
    expect(page.locator(".outcome")).to_contain_text("you stopped playing")


def test_a_review_that_cannot_be_shown_says_why(new_page, website, game):
    page, unfinished = new_page(), Match(website)
    for table, player, why in [
        (game.id, None, "This review is for its players"),
        (game.id, unfinished.you, "This review is for its players"),
        (unfinished.id, unfinished.you, "Nothing to review yet"),
        ("nowhere", unfinished.you, "No such game"),
    ]:
        expect(heading(visit(page, f"/review/{table}", player), why)).to_be_visible()


def test_a_long_name_in_a_reason_wraps(new_page, game):
    answer = deepcopy(game.review)
    answer["review"]["costliest"][0]["why"] = f"The 2♣ is safer: {'W' * 24} threw the 2♦."
    page = open_face_up(new_page(), game, answer=answer)
    expect(page.locator(".costliest")).to_contain_text("W" * 24)
    assert_looks_right(page)
