from playwright.sync_api import expect

from tests.browser.driving import (
    await_turn,
    button,
    expect_opponent,
    make,
    notices,
    play_game,
    simple_move,
)
from tests.browser.staging import Guest, have_played
from tests.support.bots import EXAMPLE, connected
from tests.support.server import FIXED_SECRETS, NO_GRADING, Server


def test_a_past_opponent_is_challenged_from_the_history_and_declines(website, new_page):
    ann, bob = have_played(website)
    anns, bobs = new_page(), new_page()
    ann.visits(anns, "/profile")
    anns.get_by_role("link", name="Challenge Bob").click()
    expect(anns.get_by_role("dialog", name="Challenge Bob")).to_be_visible()
    anns.reload()
    button(anns, "Send the challenge").click()
    expect(button(anns, "Withdraw")).to_be_visible()
    anns.goto("/people")
    expect(anns.get_by_role("listitem")).to_be_visible()
    anns.goto("about:blank")

    bob.opens(bobs, "/")
    button(bobs, "See the terms").click()
    button(bobs, "Decline").click()
    expect(bobs.locator(".hand button").first).to_be_visible()
    anns.goto("/guide")
    expect(notices(anns)).to_contain_text("Your challenge was declined")

    again = ann.post("/challenges", player=bob.get("/me")["player"]["id"])["id"]
    button(bobs, "See the terms").click()
    expect(button(bobs, "Accept")).to_be_visible()
    ann.post(f"/tables/{again}/moves", version=0, move="leave")
    expect(bobs.get_by_role("heading", name="This challenge was called off")).to_be_visible()

    bobs.goto(f"/t/{ann.post('/challenges', player=bob.get('/me')['player']['id'])['id']}")
    button(bobs, "Block").click()
    bobs.get_by_role("dialog").get_by_role("button", name="Block").click()
    button(bobs, "Done").click()
    expect(bobs.locator(".hand button").first).to_be_visible()
    assert [player["name"] for player in bob.get("/me/people")["blocked"]] == ["Ann"]


def test_the_docs_example_bot_is_found_and_plays_a_whole_game_across_a_restart(new_page, tmp_path):
    (tmp_path / "mine.py").write_text(EXAMPLE)
    with (
        Server(tmp_path, prelude=FIXED_SECRETS + NO_GRADING) as server,
        connected(server, "Greedy", "py:mine:greedy", cwd=tmp_path) as bot,
    ):
        page = new_page(server.url, settings={"rules": {"preset": "standard", "target": 1}})
        Guest(server, "Ann").visits(page, "/people")
        expect(page.get_by_role("listitem")).to_contain_text("Greedy bot")
        page.get_by_role("link", name="Challenge Greedy").click()
        expect(page.get_by_role("dialog", name="Challenge Greedy (bot)")).to_be_visible()
        button(page, "Send the challenge").click()
        expect_opponent(page, "Greedy bot")
        make(page, simple_move(await_turn(page)))
        await_turn(page)

        server.stop()
        server.start()
        bot.says("is online", times=2)
        assert play_game(page)["view"]["final"]["reason"] == "target"
        bot.says("Ann (target).")
