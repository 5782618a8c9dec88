"""Two on one device, where no card may be seen by the wrong player."""

from playwright.sync_api import expect

from tests.browser.driving import (
    button,
    held,
    make,
    open_table,
    panel,
    simple_move,
    sit_down_together,
    table_of,
    take_the_device,
)

NAMES = ("Ann", "Ben")
# After each change to the page, and so before any frame: every card in it, drawn or in words.
WATCH_CARDS = """
window.seen = new Set();
new MutationObserver(() => {
  const drawn = [...document.querySelectorAll("[data-card]")].map((card) => card.dataset.card);
  const inWords = /(ace|king|queen|jack|\\d+) of (c|d|h|s)(?:lubs|iamonds|earts|pades)/g;
  const named = [...(document.querySelector("main")?.outerHTML ?? "").matchAll(inWords)];
  const rank = (word) => (word === "10" ? "T" : word[0].toUpperCase());
  for (const card of drawn) seen.add(card);
  for (const [, word, suit] of named) seen.add(rank(word) + suit);
}).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
"""
GO_OUT_OF_SIGHT = """() => {
  seen.clear();
  Object.defineProperty(document, "hidden", { value: true, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
  delete document.hidden;
}"""
TAP_AT_ONCE = """new MutationObserver((changes, observer) => {
  const show = document.querySelector(".entry-panel [data-key=next]");
  if (!show) return;
  show.click();
  observer.disconnect();
}).observe(document.body, { subtree: true, childList: true })"""


def seen_since_last_asked(page):
    seen = page.evaluate("() => { const all = [...seen]; seen.clear(); return all; }")
    return set(seen) - {"face-down"}


def face_up(view):
    return {view["upcard"], *(move[8:] for _, move in view["history"] if move[:7] == "discard")}


def expect_cover(page, view):
    expect(panel(page).get_by_role("heading")).to_have_text(f"{NAMES[view['seat']]}’s turn")


def move(page, table):
    make(page, simple_move(table))
    return table_of(page)


def test_a_hand_on_a_phone_shows_no_card_to_the_wrong_player(new_page):
    page = new_page(reduced_motion="no-preference", settings={"speed": "fast"})
    page.add_init_script(WATCH_CARDS)
    page.clock.install()
    sit_down_together(open_table(page), *NAMES)
    table, turns = table_of(page), 0
    seen_since_last_asked(page)  # of the game against Hank

    while (view := table["view"])["turn"] is not None:
        expect_cover(page, view)
        show = panel(page).get_by_role("button").bounding_box()
        page.clock.fast_forward(2000)  # past the wait for a stray tap
        take_the_device(page, NAMES[view["seat"]])
        assert sorted(held(page)) == sorted(view["cards"])
        assert show["y"] + show["height"] < page.locator(".hand").bounding_box()["y"]
        own = set(view["cards"])
        while table["view"]["turn"] == view["turn"]:
            own |= set(table["view"]["cards"])
            table = move(page, table)
        if table["view"]["result"]:
            break
        expect_cover(page, table["view"])
        assert own <= seen_since_last_asked(page) <= own | face_up(table["view"])
        turns += 1

    assert turns > 3
    expect(page.locator(".shown > p > b")).to_have_text(["Ben", "Ann"])
    winner = NAMES[table["view"]["result"]["winner"]]
    expect(page.locator(".sum h2")).to_contain_text(f"{winner} wins")
    expect(button(page, "Deal checked")).to_be_visible()
    button(page, "Next hand").click()
    expect(panel(page)).to_contain_text(f"{NAMES[table['view']['dealer']]} dealt.")


def test_a_hand_is_covered_again_after_a_reload_back_or_a_locked_screen(new_page):
    page = new_page()
    page.add_init_script(WATCH_CARDS)
    sit_down_together(open_table(page), *NAMES)
    for _ in NAMES:
        take_the_device(page, NAMES[table_of(page)["view"]["seat"]])
        expect(button(page, "Pass")).to_be_visible()
        page.evaluate(f"void {TAP_AT_ONCE}")
        button(page, "Pass").click()
        expect(panel(page)).to_contain_text("passed.")
    name = NAMES[table_of(page)["view"]["seat"]]
    take_the_device(page, name)
    view = move(page, table_of(page))["view"]
    expect(page.locator(".hand button")).to_have_count(11)

    def go_and_come_back():
        page.goto("/guide")
        page.go_back()

    for interruption in (page.reload, go_and_come_back, lambda: page.evaluate(GO_OUT_OF_SIGHT)):
        interruption()
        expect(panel(page)).to_contain_text(f"{name} has yet to discard.")
        assert seen_since_last_asked(page) & set(view["cards"]) == set()
        take_the_device(page, name)
