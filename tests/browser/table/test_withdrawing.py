"""A game on a short clock withdraws the waits that could start a second one."""

from playwright.sync_api import expect

from tests.browser.driving import button, choose, notices
from tests.browser.looks import SIZES, ZOOMED, resize
from tests.browser.staging import PRIVATE, Guest, status_of
from tests.browser.visiting import heading

_COVERED = """() => {
  const a = document.querySelector(".feed-notice").getBoundingClientRect();
  return [...document.querySelectorAll(".hand button, .piles, .clock, .actions, .bar .round")]
    .filter((part) => {
      const b = part.getBoundingClientRect();
      return Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    })
    .map((part) => part.className);
}"""


def test_a_timed_game_withdraws_public_and_ranked_waits_and_says_so(website, new_page):
    ann, bob = Guest(website, "Ann").signs_up("Withdrawing Ann"), Guest(website, "Bob")
    public = ann.post("/tables", opponent="person")["id"]
    ranked = ann.post("/ranked")["id"]
    private = ann.post("/tables", **PRIVATE, move_seconds=300)["id"]
    friends = bob.post("/tables", **PRIVATE, move_seconds=300)["id"]
    page = ann.opens(new_page(), f"/t/{friends}")
    page.wait_for_function("() => localStorage['ginrummy.undealt-tables']")
    button(page, "Sit down").click()
    expect(notices(page)).to_contain_text("Your 2 waiting tables were withdrawn")
    assert [status_of(ann, each) for each in (public, ranked, private)] == [
        "cancelled",
        "cancelled",
        "waiting",
    ]
    bob.post(f"/tables/{friends}/moves", version=1, move="ready")
    expect(page.locator(".hand")).to_be_visible()
    button(page, "Dismiss").click()

    Guest(website, "Wolfgang Wilhelm Wommack").post(f"/tables/{private}/join")
    expect(notices(page)).to_contain_text("If you go, you can lose this game on time.")
    assert page.evaluate("document.activeElement.closest('.feed-notice')") is None
    for size in (*ZOOMED, *SIZES):
        resize(page, size)
        assert page.evaluate(_COVERED) == [], size

    choose(page, "Ranked")
    expect(page.get_by_role("dialog")).to_contain_text("Your timed game with Bob is still going.")
    expect(page.get_by_role("dialog").locator(".feed-notice")).to_be_visible()
    button(page, "Go ahead").click()
    expect(heading(page, "Waiting for an opponent")).to_be_visible()
    button(page, "Cancel").click()
    expect(page.locator(".hand")).to_be_visible()


def test_a_withdrawn_wait_is_explained_once_and_leads_to_the_timed_game(website, new_page):
    ann, bob = Guest(website, "Ann"), Guest(website, "Bob")
    timed = ann.post("/tables", **PRIVATE, move_seconds=300)["id"]
    public = ann.post("/tables", opponent="person")["id"]
    page = ann.opens(new_page(), f"/t/{public}")
    page.wait_for_function("() => localStorage['ginrummy.undealt-tables']")
    bob.post(f"/tables/{timed}/join")
    expect(notices(page)).to_contain_text("Your table is ready")
    expect(page.get_by_text("was withdrawn")).to_have_count(1)
    button(page, "Go to the timed game").click()
    page.wait_for_url(f"**/t/{timed}")
