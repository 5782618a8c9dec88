import re

from playwright.sync_api import expect

from tests.browser.driving import button
from tests.browser.looks import DESKTOP, PHONE
from tests.browser.staging import Guest, with_melds_to_break
from tests.browser.visiting import assert_looks_right, heading, link, visit

RUNS = [f"{rank} of {suit}" for suit in ("hearts", "clubs") for rank in (7, 8, 9)]
TEN_CARDS = [*RUNS, "2 of spades", "2 of diamonds", "2 of clubs", "ace of spades"]
TEN_IN_ADDRESS = "/analysis?cards=7h8h9h7c8c9c2s2d2cAs"
ASKING = "**/api/analysis"


def key(page, name):
    return page.get_by_role("toolbar", name="The deck").get_by_role("button", name=name, exact=True)


def best_move(page):
    return page.locator("#answer th.best")


def problem(page):
    return page.locator("#answer").get_by_role("alert")


def test_eleven_taps_get_an_answer_that_the_address_reopens(new_page):
    page = visit(new_page(has_touch=True), "/analysis")
    for name in [*TEN_CARDS, "king of diamonds"]:
        box = key(page, name).bounding_box()
        assert min(box["width"], box["height"]) >= 44
        assert box["y"] + box["height"] <= PHONE[1], "the deck needs no scrolling"
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(best_move(page)).to_have_attribute("data-move", re.compile(" Kd$"))
    expect(page.locator("#answer h2")).to_be_in_viewport()
    expect(page.locator(".hand-bar")).to_be_in_viewport(ratio=1)
    expect(page.locator(".hand-bar .card")).to_have_count(11)
    expect(page.locator(".assumed")).to_contain_text("The score is 0–0")
    expect(page).to_have_url(f"{TEN_IN_ADDRESS}Kd")

    friend = visit(new_page(), page.url)
    expect(friend.locator("#answer")).to_have_text(page.locator("#answer").text_content())
    friend.get_by_text("Discards, score and rules").click()
    friend.locator("[data-field=dead]").get_by_role("button", name="Pick").click()
    assert_looks_right(friend)


def test_the_eleventh_card_can_be_the_top_discard_and_back_returns(new_page):
    page = visit(new_page(), f"{TEN_IN_ADDRESS}Th")
    expect(best_move(page)).to_have_attribute("data-move", "knock As")
    expect(page.locator("#answer h2")).to_contain_text("Go gin")
    button(page, "Take or draw?").click()
    expect(best_move(page)).to_have_attribute("data-move", "take")
    expect(page).to_have_url(f"{TEN_IN_ADDRESS}&top=Th")

    button(page, "What to throw?").click()
    key(page, "10 of hearts").click()
    expect(page).to_have_url(f"{TEN_IN_ADDRESS}Th&taken=Th")
    page.go_back()
    expect(best_move(page)).to_have_attribute("data-move", "take")


def test_what_is_wrong_is_named_and_nothing_typed_is_lost(new_page):
    page = visit(new_page(), "/analysis")
    hand = page.get_by_label("Or type your hand")
    typed = "7♥, 8H 9h 7c8c9c 2s 2d 2c as 1x"
    hand.fill(typed)
    hand.press("Enter")
    expect(problem(page)).to_contain_text("1x")
    expect(problem(page)).to_be_in_viewport()
    expect(hand).to_have_value(typed)

    hand.fill(typed.replace("1x", "10♦"))
    expect(best_move(page)).to_be_visible()
    page.get_by_text("Discards, score and rules").click()
    page.get_by_label("Other discards").fill("kd 9c")
    expect(problem(page).get_by_role("img", name="9 of clubs")).to_be_visible()
    expect(best_move(page)).to_have_count(0)
    page.get_by_label("Other discards").fill("kh, king of hearts")
    expect(problem(page).get_by_role("img", name="king of hearts")).to_be_visible()
    page.get_by_label("Knock limit").fill("15")
    expect(problem(page)).to_have_text("“Knock limit” is a whole number from 0 to 10, not “15”.")


def test_a_mangled_address_can_be_mended(new_page):
    page = visit(new_page(), f"{TEN_IN_ADDRESS}K&stock=lots&rules=poker&from=mail")
    expect(problem(page)).to_contain_text("lots")
    page.get_by_text("Discards, score and rules").click()
    page.get_by_label("Cards in the stock").fill("20")
    button(page, "Ask Hank").click()
    expect(problem(page)).to_contain_text("sets “Rules” to “poker”")
    page.get_by_role("combobox", name="Rules").select_option("classic")
    page.get_by_label("Or type your hand").press("End")
    page.keyboard.type("d")
    expect(best_move(page)).to_be_visible()
    expect(page).to_have_url(f"{TEN_IN_ADDRESS}Kd&stock=20&rules=classic")


def test_house_rules_in_the_address_reach_hank(new_page):
    page = new_page()
    rules = "rules=standard&knock_limit=0&big_gin_bonus=null"
    with page.expect_request(ASKING) as asked:
        visit(page, f"{TEN_IN_ADDRESS}Kd&scores=0-94&{rules}&target=100")
    sent = asked.value.post_data_json
    assert sent["rules"] == {"preset": "standard", "knock_limit": 0, "big_gin_bonus": None}
    assert sent["scores"] == [0, 94]
    expect(best_move(page)).to_have_attribute("data-move", re.compile("^discard"))
    expect(page).to_have_url(f"{TEN_IN_ADDRESS}Kd&scores=0-94&{rules}")


def test_a_late_answer_is_dropped_and_a_lost_one_can_be_asked_for_again(new_page):
    page, held = new_page(), []
    page.route(ASKING, lambda route: held.append(route))
    with page.expect_request(ASKING):
        visit(page, f"{TEN_IN_ADDRESS}Kd")
    key(page, "king of diamonds").click()
    with page.expect_event("requestfinished", lambda request: "/api/analysis" in request.url):
        held[0].continue_()
    expect(page).to_have_url(TEN_IN_ADDRESS)
    expect(page.locator(".hand-bar")).to_contain_text("Now tap the card that you drew.")
    assert best_move(page).count() == 0

    page.unroute(ASKING)
    page.route(ASKING, lambda route: route.abort(), times=1)
    key(page, "queen of diamonds").click()
    expect(problem(page)).to_contain_text("isn’t answering")
    button(page, "Ask Hank").click()
    expect(best_move(page)).to_have_attribute("data-move", re.compile(" Qd$"))


def test_the_deck_works_by_keyboard(new_page):
    page = visit(new_page(size=DESKTOP), "/analysis")
    button(page, "Take or draw?").focus()
    for pressed in ("Tab", "ArrowRight", "ArrowDown", "Space", "Tab"):
        page.keyboard.press(pressed)
    expect(key(page, "2 of hearts")).to_have_attribute("aria-pressed", "true")
    expect(page.get_by_label("Or type your hand")).to_be_focused()
    expect(page.get_by_label("Or type your hand")).to_have_value("2h")


def test_a_members_only_site_sends_a_visitor_elsewhere(new_page, club_site):
    page = visit(new_page(club_site.url), f"{TEN_IN_ADDRESS}Kd")
    expect(heading(page, "Please sign in")).to_be_visible()
    expect(link(page, "Sign in")).to_have_attribute("href", re.compile("2cAsKd$"))
    visit(page, "/puzzles")
    expect(link(page, "Go to the table")).to_have_attribute("href", "/")


def test_cards_and_figures_are_in_the_readers_words_and_forms(new_page):
    page = visit(new_page(locale="es-MX"), "/analysis")
    page.route("**/api/cards?*", lambda route: route.abort(), times=1)
    typed = "7, 8 y nueve de corazones, 7c8c9c 2s 2d, as de picas, Queen of Spades"
    page.locator("#cards").fill(typed)
    expect(problem(page)).to_contain_text("El sitio no responde")
    expect(page.locator("#cards")).to_have_value(typed)
    page.get_by_role("button", name="rey de diamantes").click()
    expect(page).to_have_url("/analysis?cards=7h8h9h7c8c9c2s2dAsQsKd")
    expect(page.locator("[data-measure=chance] td.best")).to_have_text(re.compile(r"^\d+\.\d%$"))


def test_a_link_brings_hollywood_and_doubled_spades_ask_for_the_upcard(new_page):
    address = f"{TEN_IN_ADDRESS}Kd&scores=60-0&rules=hollywood&look_back=false"
    page = visit(new_page(), address)
    assumed = page.locator(".assumed")
    expect(assumed).to_contain_text("game 1 stands at 60–0, game 2 at 30–0")
    expect(page.locator("[data-measure=chance] th")).to_have_text("Chance to win overall")

    page.get_by_text("Discards, score and rules").click()
    page.get_by_label("Spades double").select_option("true")
    expect(assumed).to_contain_text("The hand isn't doubled.")
    with page.expect_response(ASKING) as answered:
        page.locator("#upcard").fill("Ks")
    sent = answered.value.request.post_data_json
    assert (sent["upcard"], sent["rules"]["spades_double"]) == ("Ks", True)
    assert "The hand isn't doubled." not in answered.value.json()["assumed"]


def test_a_position_goes_whole_from_a_hint_to_the_board_and_on_to_a_friend(website, new_page):
    ann, page = Guest(website, "Ann"), new_page()
    table = with_melds_to_break(website, ann)
    ann.opens(page, f"/t/{table['id']}")
    with page.expect_response("**/hint") as hinted:
        button(page, "Hint").click()
    hint = hinted.value.json()
    button(page, "Why?").click()
    page.get_by_role("link", name="Open in the analysis board").click()
    expect(best_move(page)).to_have_attribute("data-move", hint["move"])
    button(page, "Share this position").click()
    expect(page.locator(".sharing").get_by_role("status")).to_have_text("Copied.")
    address = page.get_by_role("textbox", name="Link").input_value()
    assert address == page.url

    friend = new_page()
    with friend.expect_response(ASKING) as answered:
        visit(friend, address)
    assert answered.value.json()["moves"] == hint["moves"]
    turns = [move for _, move in table["view"]["history"] if not move.startswith("discard")]
    expect(friend.locator(".turns tbody tr")).to_have_count(len(turns))
    link(friend, "Change the position").click()
    expect(friend.locator(".picker [aria-pressed=true]")).to_have_count(11)
    visit(friend, address[:-2])
    expect(problem(friend)).to_contain_text("No game could reach the position in this link.")


def test_a_link_that_an_earlier_release_made_opens_and_shows_all_that_it_holds(new_page):
    rules = "rules=classic&target=100&next_dealer=loser&winner=total&line_bonus=5&look_back=true"
    page = visit(new_page(), f"{TEN_IN_ADDRESS}&top=Th&dead=KsQd&stock=27&scores=12-40&{rules}")
    expect(best_move(page)).to_have_attribute("data-move", "take")
    facts = page.locator(".facts")
    expect(facts).to_contain_text(
        re.compile(r"27.*12–40.*Classic with house rules.*Line bonus\s*5", re.DOTALL)
    )
    expect(facts.locator(".small-card")).to_have_count(2)
