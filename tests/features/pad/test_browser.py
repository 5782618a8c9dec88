"""The score pad in Chromium, on a phone. tests/features/offline/ has it with no signal."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.looks import axe_violations
from tests.features.pad.pads import expect_scores, news, open_hand, press, start, warnings

COUNT_TAPS = "window.taps = 0; addEventListener('pointerdown', () => window.taps++)"
COUNT_LOCKS = """window.locks = [];
navigator.wakeLock.request = async () => (locks.push({ released: false }), locks.at(-1));"""
SEEN_AGAIN = """locks[0].released = true; document.dispatchEvent(new Event("visibilitychange"))"""
FILL_STORAGE = "void (Storage.prototype.setItem = () => { throw new DOMException('') })"

# Each hand's taps, and the large figures after it. The fourth is tapped in wrongly at first.
MATCH = [
    ("Ann knocked, 10, 4, 2, Score it", (32, 0)),
    ("Points for Ann, 2, 8, Score it", (60, 0)),
    ("Ann knocked, Gin, 2, 0, Score it", (73, 0)),
    ("Ben knocked, 3, 3, 2, Score it", (73, 29)),
    ("Nobody scored", (73, 29)),
    ("Ann knocked, 9, 4, Score it", (73, 59)),
    ("Ann knocked, Big gin, 9, Score it", (85, 30)),
    ("Ben knocked, Gin, 1, 0, Score it doubled", (703, 359)),
]


def tally_rows(page):
    return page.locator(".running-tally tbody td")


def test_a_hollywood_match_takes_five_taps_a_hand_with_a_correction_and_a_reload(new_page):
    page = new_page(has_touch=True, is_mobile=True)
    page.add_init_script(f"{COUNT_TAPS}; {COUNT_LOCKS}")
    page.goto("/pad")
    page.get_by_text("House rules").click()
    page.get_by_role("switch", name="Spades double").check()
    start(page, rules="hollywood")

    for number, (keys, scores) in enumerate(MATCH, 1):
        before = page.evaluate("taps")
        for name in keys.split(", "):
            page.get_by_role("button", name=name, exact=True).tap()
        expect(news(page)).to_contain_text(f"Hand {number} ·")
        expect_scores(page, *scores)
        assert 0 < page.evaluate("taps") - before <= 5
        if number == 3:
            page.reload()
            expect(news(page)).to_contain_text("Ann wins game 1, 280 to 0.")
            expect(news(page)).to_contain_text("Deadwood 20 + Bonus 25")
            expect(page.locator(".mark")).to_have_text(["", "Deals"])
    expect(tally_rows(page)).to_have_text(["1", "0", "703", "359"])
    expect(news(page)).to_contain_text("(Deadwood 10 + Bonus 25) × 2")

    page.locator(".hands tbody tr").nth(3).locator("td").last.tap()
    page.get_by_role("textbox", name="Ann’s deadwood after layoffs").tap()
    assert axe_violations(page) == []
    press(page, "2", "3", "Score it")
    expect_scores(page, 703, 350)
    expect(news(page)).to_contain_text("Hand 4 corrected · Knock: 20 for Ben Deadwood 23 − 3")
    expect(tally_rows(page)).to_have_text(["1", "0", "703", "350"])
    assert axe_violations(page) == []

    page.evaluate(SEEN_AGAIN)
    assert page.evaluate("locks") == [{"released": True}, {"released": False}]
    assert page.context.cookies() == []


def test_a_pad_in_format_1_opens_and_loses_nothing_to_a_refusal_a_tab_or_an_outage(new_page):
    page = new_page()
    page.goto("/pad")
    stored = Path(__file__).with_name("stored-pad-1.json").read_text()
    page.evaluate("(stored) => localStorage.setItem('ginrummy.device.pad', stored)", stored)
    page.reload()
    expect_scores(page, 62, 56)
    expect(tally_rows(page)).to_have_text(["1", "2", "385", "610"])

    open_hand(page, 1)
    page.keyboard.type("11\n")
    expect(page.get_by_role("dialog")).to_contain_text("a knock needs 10 or less")
    for key in ("Backspace", "Backspace", "0", "Tab", "9", "8", "Enter"):
        page.keyboard.press(key)
    expect(warnings(page)).to_have_text("Hand 2: The game was already over.")
    expect(page.locator(".uncounted li")).to_have_count(3)
    page.reload()
    press(page, "Undo")
    expect_scores(page, 62, 56)

    press(page, "Points for Ben", "5")
    other = page.context.new_page()
    other.goto("/pad")
    open_hand(other, 4)
    press(other, "Take it out")
    expect(page.get_by_role("dialog")).to_contain_text("Hand 4")
    expect(news(other)).to_have_text("Hand 4 was taken out.")
    other.close()

    page.route("**/api/tally", lambda route: route.abort())
    press(page, "Score it")
    expect(warnings(page)).to_contain_text("isn’t scored yet. The site isn’t answering.")
    expect(page.locator(".uncounted li")).to_contain_text(["4. 5 for Ben"])
    page.unroute("**/api/tally")
    page.evaluate("dispatchEvent(new Event('online'))")
    expect_scores(page, 50, 61)

    page.evaluate(FILL_STORAGE)
    press(page, "Nobody scored")
    expect(warnings(page)).to_contain_text("storage is full or blocked")


def test_a_disputed_showdown_is_laid_out_and_put_on_the_pad(new_page):
    page = new_page()
    page.goto("/pad")
    start(page)
    press(page, "Help us count")
    page.get_by_label("Who knocked").select_option(label="Ben")
    pick(page, "9h Th As 2s 3s Qc Qd Qh 5d 8c")
    press(page, "Lay them out")
    expect(page.get_by_role("dialog")).to_contain_text("The knocker needs ten cards, not 0.")
    pick(page, "6h 7h 8h Kc Kd Ks 2c 3c 4c 3d")
    press(page, "Lay them out")
    expect(page.locator(".verdict")).to_have_text("Knock: 10 for Ben")
    expect(page.get_by_role("term")).to_have_text(
        ["Melds", "Deadwood 3", "Melds", "Laid off", "Deadwood 13"]
    )
    press(page, "Put it on the pad")
    expect_scores(page, 0, 10)


def test_a_ten_in_two_taps_is_ten_and_a_double_tap_is_one_void_hand(new_page):
    page = new_page()
    page.goto("/pad")
    start(page)
    page.get_by_role("button", name="Nobody scored").evaluate("(key) => [key.click(), key.click()]")
    press(page, "Ann knocked", "1", "0", "1", "5", "Score it")
    expect(news(page)).to_contain_text("Hand 2 · Knock: 5 for Ann")
    press(page, "Ben knocked", "Gin")
    expect(page.get_by_label("How it ended").locator(":checked")).to_have_text("Gin for Ben")
    expect(page.get_by_role("textbox", name="Ann’s deadwood", exact=True)).to_be_focused()


def pick(page, cards):
    places = [13 * "cdhs".index(suit) + "A23456789TJQK".index(rank) for rank, suit in cards.split()]
    keys = page.locator(".picker button")
    keys.evaluate_all("(keys, places) => places.forEach((at) => keys[at].click())", places)
