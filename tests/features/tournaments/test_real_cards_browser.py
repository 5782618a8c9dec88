"""A round with real cards, on the phones of its organiser and of a player."""

from playwright.sync_api import expect

from tests.browser.driving import button
from tests.browser.looks import axe_violations
from tests.browser.staging import Guest
from tests.browser.visiting import Member, link, submit, visit
from tests.features.pad.pads import expect_scores, press, start
from tests.features.tournaments.test_browser import look_again


def test_twenty_results_take_one_save_and_a_dispute_goes_to_the_organiser(new_page, website):
    organiser = Member(website, "Olive")
    event = organiser.post("/events", name="Friday", format="swiss", cards="real")
    path, address = f"/events/{event['id']}", f"/e/{event['id']}"
    phones = {}

    def join(name):
        guest = Guest(website, name)
        guest.post(f"{path}/join")
        phones[guest.get("/me")["player"]["id"]] = guest

    for number in range(40):
        join(f"Player {number}")
    games = organiser.post(f"{path}/start")["rounds"][0]

    def send(game, seat, points):
        winner = game["players"][points.index(max(points))]
        result = {"round": 1, "board": game["board"], "winner": winner, "points": points}
        phones[game["players"][seat]].post(f"{path}/results", **result)

    # The first player at table 1 keeps score on a pad that has another game on it.
    ann, ben = (phones[each].get("/me")["player"]["name"] for each in games[0]["players"])
    phone = visit(new_page(), "/pad", phones[games[0]["players"][0]])
    start(phone, ("Cy", "Di"))
    press(phone, "Points for Cy", "9", "Score it")
    expect_scores(phone, 9, 0)
    expect(visit(phone, address).locator(".own-table")).to_have_text(f"Table 1, against {ben}")
    link(phone, "Keep score on the pad").click()
    press(phone, f"Points for {ann}", "1", "0", "5", "Score it")
    button(phone, "Send the result").click()
    expect(phone.get_by_text(f"The result is in: {ann} won, 105 to 0.")).to_be_visible()
    send(games[0], 1, [95, 100])
    expect(look_again(phone).get_by_text(f"{ben} says: {ben} won, 100 to 95.")).to_be_visible()
    button(phone, "Send a different result").click()
    submit(phone, "Send", {f"Points for {ann}": "105", f"Points for {ben}": "30"})
    expect(phone.get_by_text(f"{ann} says: {ann} won, 105 to 30.")).to_be_visible()

    olive, saves = visit(new_page(), address, organiser), []
    olive.on("request", lambda sent: sent.method == "POST" and saves.append(sent.post_data_json))
    button(olive, "Enter results").click()
    form = olive.get_by_role("dialog")
    fields = form.get_by_role("textbox")
    button(form, f"{ann} says: {ann} won, 105 to 30.").click()
    fields.nth(2).click()
    olive.keyboard.type("".join(f"{board}\n100\n" for board in range(2, 20)))

    # A result that arrives meanwhile is shown, and nothing that was typed is lost.
    send(games[19], 0, [120, 7])
    look_again(olive)
    expect(fields.last).to_have_value("7")
    fields.nth(2).fill("100")
    button(form, "Save, and open round 2").click()
    expect(form.get_by_role("alert")).to_contain_text("The scores at table 2 are level.")
    assert axe_violations(olive) == []
    olive.keyboard.type("2")
    button(form, "Save, and open round 2").click()
    expect(olive.locator(".headline p")).to_contain_text("Round 2 of")
    expect(form).to_have_count(0)

    olive.emulate_media(media="print")
    expect(olive.locator(".round-form")).to_be_hidden()

    [save] = saves
    assert [each["board"] for each in save["results"]] == [*range(1, 20)]
    stored = organiser.get(path)["rounds"][0]
    points = [[105, 30], *([board, 100] for board in range(2, 20)), [120, 7]]
    assert [game["points"] for game in stored] == points
    seats = [game["players"].index(game["winner"]) for game in stored]
    assert seats == [0, *[1] * 18, 0]

    button(visit(phone, "/pad"), "Go back to it").click()
    expect_scores(phone, 9, 0)


def test_an_early_round_of_a_large_night_is_fetched_corrected_and_followed(new_page, website):
    organiser = Member(website, "Olive")
    event = organiser.post("/events", name="Friday", format="round-robin", cards="real")
    path = f"/events/{event['id']}"
    organiser.post(f"{path}/entrants", names="\n".join(f"Player {n}x" for n in range(88)))
    organiser.post(f"{path}/start")

    def enter(number, boards, points):
        results = [{"board": board, "points": points} for board in range(1, boards + 1)]
        organiser.post(f"{path}/rounds/{number}/results", results=results)

    for number in (1, 2):
        enter(number, 44, [100, number])
    enter(1, 34, [1, 100])
    olive = visit(new_page(), f"/e/{event['id']}", organiser)
    changes, scores = olive.locator(".changes"), olive.locator(".seating .score")
    expect(changes).to_contain_text("2 more results are listed when you turn to their rounds.")
    for _ in range(2):
        button(olive, "Earlier round").click()
    expect(changes.locator("li")).to_have_count(34)
    expect(changes).not_to_contain_text("more results are listed")

    button(olive, "Correct results").click()
    form = olive.get_by_role("dialog")
    form.get_by_role("textbox").first.fill("77")
    enter(3, 44, [100, 3])
    expect(look_again(olive).locator(".headline p")).to_contain_text("Round 4 of")
    expect(form.get_by_role("textbox")).to_have_count(88)
    button(form, "Save").click()
    expect(form).to_have_count(0)
    for _ in range(3):
        button(olive, "Earlier round").click()
    expect(scores.first).to_have_text("77")
