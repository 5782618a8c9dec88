from playwright.sync_api import expect

from tests.browser.driving import button, notices
from tests.browser.looks import axe_violations
from tests.browser.staging import Match, first_offer


def have_played(server):
    match = Match(server).deal_until(first_offer)
    match.rival_plays("resign")
    match.table()
    return match.you, match.rival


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


def test_a_block_is_made_seen_and_lifted_and_challenges_are_turned_off(website, new_page):
    ann, bob = have_played(website)
    page = new_page()
    bob.visits(new_page(), "/guide")
    ann.visits(page, "/people")
    expect(page.get_by_role("listitem")).to_contain_text("You won 1 of 1 game")
    assert not axe_violations(page)
    button(page, "Block Bob").click()
    expect(page.get_by_role("link", name="Challenge Bob")).to_have_count(0)
    button(page, "Unblock Bob").click()
    expect(page.get_by_role("listitem")).to_contain_text("online")

    page.get_by_label("Let people challenge me").click()
    expect(page.get_by_label("Let people challenge me")).not_to_be_checked()
    assert not ann.get("/me/people")["takes_challenges"]
