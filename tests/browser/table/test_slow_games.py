import re

from playwright.sync_api import expect

from tests.browser.driving import (
    await_turn,
    button,
    choose,
    make,
    notices,
    open_table,
    simple_move,
    status,
    table_id,
    table_of,
)
from tests.browser.staging import Guest
from tests.support.server import Server
from tests.support.waiting import until

DAY = 24 * 3600


def play_out_the_hand(table, *pair):
    """By the API, as from devices that lodge no cut."""
    hands = len(pair[0].get(f"/tables/{table}")["sheet"])
    while len((seen := pair[0].get(f"/tables/{table}"))["sheet"]) == hands:
        mover = pair[seen["view"]["turn"]]
        move = simple_move(mover.get(f"/tables/{table}"))
        mover.post(f"/tables/{table}/moves", version=seen["version"], move=move)


def await_cut(page, seat):
    until(lambda: table_of(page)["players"][seat]["ready"])


def test_a_slow_game_is_challenged_accepted_and_played_over_a_restart(new_page, tmp_path):
    with Server(tmp_path, "--no-rate-limits") as server:
        ann, gran = Guest(server, "Ann"), Guest(server, "Gran").signs_up("Gran")
        anns, grans = (new_page(server.url, settings={"rules": {"target": 500}}) for _ in "ab")
        gran.visits(grans, "/guide")
        choose(ann.opens(anns, "/"), "Challenge")
        anns.get_by_label("Their account").fill("gran")
        anns.get_by_label("Clock").select_option(label="7 days a move")
        button(anns, "Send the challenge").click()
        expect(anns.get_by_role("heading", name="Waiting for Gran")).to_be_visible()
        table = table_id(anns)
        await_cut(anns, 0)
        anns.goto("about:blank")

        expect(notices(grans)).to_contain_text("Ann challenges you")
        button(grans, "See the terms").click()
        expect(grans.locator(".terms")).to_contain_text("7 days a move")
        button(grans, "Accept").click()
        expect(grans.get_by_role("timer")).to_contain_text("6d 23h")
        await_cut(grans, 1)

        server.kill()
        server.start()
        open_table(anns, "/")
        assert table_id(anns) == table
        await_cut(anns, 0)
        first, second = (anns, grans) if table_of(anns)["view"]["legal"] else (grans, anns)
        make(first, "pass")
        await_turn(second)
        make(second, "pass")
        anns.goto("about:blank")
        play_out_the_hand(table, ann, gran)

        # Each sees the showdown, though Ann was away and the next hand is dealt.
        anns.goto("/")
        for page in (anns, grans):
            expect(page.locator(".deal-badge")).to_have_text("Deal checked")
            expect(status(page)).to_contain_text("The next hand is dealt already.")
        button(grans, "Next hand").click()
        await_cut(grans, 1)
        grans.reload()
        expect(grans.locator(".hand button")).to_have_count(10)
        assert ann.get(f"/tables/{table}/record")["hands"][0]["cuts"].count("") == 0


def test_a_missing_cut_is_marked_and_one_tap_leads_to_the_next_game(website, new_page):
    ann, ben = Guest(website, "Ann"), Guest(website, "Ben")

    def anns_turn():
        terms = {"opponent": "person", "move_seconds": DAY, "rules": {"target": 500}}
        table = ann.post("/tables", **terms)["id"]
        ben.post(f"/tables/{table}/join")
        for player in (ann, ben):
            seen = player.post(f"/tables/{table}/moves", version=1, move="ready")
        if seen["view"]["legal"]:
            ben.post(f"/tables/{table}/moves", version=seen["version"], move="pass")
        return table

    first, second = anns_turn(), anns_turn()
    page = ann.opens(new_page(), f"/t/{first}")
    await_cut(page, 0)
    expect(page.get_by_role("timer")).to_contain_text(re.compile(r"Your time 23h 5\dm"))
    button(page, "Play").click()
    expect(page.get_by_role("dialog")).to_contain_text(re.compile(r"0 to 0 · 23h 5\dm left"))
    page.keyboard.press("Escape")
    make(page, "pass")
    button(page, "Next game").click()
    page.wait_for_url(f"**/t/{second}")
    await_cut(page, 0)
    button(page, "Play").click()
    expect(page.get_by_role("dialog")).to_contain_text("Their turn")
    page.keyboard.press("Escape")

    play_out_the_hand(second, ann, ben)
    expect(page.locator(".deal-badge")).to_have_text("Dealt without your cut")
    button(page, "Next hand").click()
    expect(page.locator(".hand button")).to_have_count(10)
    play_out_the_hand(second, ann, ben)
    expect(page.locator(".deal-badge")).to_have_text("Deal checked, one cut")
    expect(page.locator(".deal-badge")).to_be_hidden()  # good news is for the first hand alone


def test_a_cut_that_another_tab_stores_at_the_same_moment_is_no_failure(website, new_page):
    ann, ben, page = Guest(website, "Ann"), Guest(website, "Ben"), new_page()
    table = ann.post("/tables", opponent="person", move_seconds=DAY)["id"]

    def overwrite_the_stored_cut(route):
        page.evaluate(
            """() => {
              const stored = JSON.parse(localStorage["ginrummy.deals"]);
              stored.value[0].cut = "TheOtherTabs";
              localStorage["ginrummy.deals"] = JSON.stringify(stored);
            }"""
        )
        route.continue_()

    page.route("**/moves", overwrite_the_stored_cut, times=1)
    await_cut(ann.opens(page, f"/t/{table}"), 0)
    version = ben.post(f"/tables/{table}/join")["version"]
    ben.post(f"/tables/{table}/moves", version=version, move="ready Bens")
    expect(page.locator(".hand button")).to_have_count(10)
    ben.post(f"/tables/{table}/moves", version=version, move="resign")
    expect(page.locator(".deal-badge")).to_have_text("Deal checked")
