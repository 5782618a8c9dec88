"""A tournament in the browser: run by its organiser, played, and watched."""

import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from ginrummy.features.tournaments.organising import ARRIVAL_SECONDS
from tests.browser.driving import button, choose, notices
from tests.browser.fixtures import ENTRY_CODE
from tests.browser.looks import DESKTOP
from tests.browser.staging import Guest, player_of
from tests.browser.visiting import Member, assert_looks_right, link, submit, visit
from tests.support.client import Client, quick_move
from tests.support.waiting import until

# From the best to the worst: at the table, each beats all who follow.
NAMES = ["Olive", "Ann", "Ben", "<b>Cy</b>", "Di"]


def skip_time(server, seconds):
    with closing(sqlite3.connect(server.database)) as database, database:
        database.execute("UPDATE heartbeat SET downtime = downtime - ?", [seconds])


def look_again(page):
    """As on coming back to the tab, which saves waiting for the next poll."""
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    return page


def answer(page, label):
    button(page.get_by_role("dialog"), label).click()
    expect(page.get_by_role("dialog")).to_have_count(0)


def game_of(page, name):
    return page.locator(".game", has=page.get_by_text(name, exact=True))


def play_a_hand(table_id, pair):
    """Until somebody has scored. Returns the scores."""
    while not any((table := pair[0].table(table_id))["view"]["scores"]):
        for client in pair:
            if (table := client.table(table_id))["view"]["legal"]:
                client.try_move(table_id, table["version"], quick_move(table))
    return table["view"]["scores"]


def test_five_play_a_round_robin_with_a_no_show_and_a_correction_while_a_sixth_watches(
    new_page, club_site
):
    clients = {"Olive": Guest(club_site, None, code=ENTRY_CODE).signs_up("Olive")}
    olive = new_page(club_site.url, size=DESKTOP)
    visit(olive, "/events", clients["Olive"]).get_by_text("Rules: Standard to 100").click()
    olive.get_by_label("Game length").select_option("250")
    expect(olive.get_by_text("Rules: Standard to 250")).to_be_visible()
    olive.get_by_label("Clock").select_option("No clock")
    submit(olive, "Create the tournament", {"The tournament’s name": "Friday"})
    button(olive, "Join as a player").click()
    invitation = olive.get_by_label("Link", exact=True).input_value()
    path = olive.url.removeprefix(club_site.url).replace("/e/", "/events/")
    assert invitation == f"{olive.url}#code=open+sesame"
    for part in ("", "/news", "/page", "/rounds/1", "/invitation", "/standings.csv"):
        assert Client(club_site, token="").ask("GET", path + part).status_code == 401

    ann, watcher = (visit(new_page(club_site.url), invitation) for _ in range(2))
    submit(ann, "Join the tournament", {"Your name": "Ann"})
    expect(ann.get_by_text("You have joined.")).to_be_visible()
    clients["Ann"] = player_of(club_site, ann)
    for name in NAMES[2:]:
        clients[name] = Guest(club_site, name, code=ENTRY_CODE)
        clients[name].ok("POST", f"{path}/join", {})
    expect(watcher.get_by_text("5 players have joined")).to_be_visible()
    expect(look_again(olive).get_by_text("5 players have joined")).to_be_visible()
    button(olive, "Start").click()
    answer(olive, "Start")

    def games_of_round(number):
        until(lambda: len(clients["Olive"].ok("GET", path)["rounds"]) == number)
        event = clients["Olive"].ok("GET", path)
        names = {row["player"]["id"]: row["player"]["name"] for row in event["standings"]}
        games = [game for game in event["rounds"][-1] if game["table"]]
        return {game["table"]: [names[each] for each in game["players"]] for game in games}

    def ann_plays_di_while_watched(table_id, pair):
        expect(look_again(ann).get_by_text("You are playing Di in this round.")).to_be_visible()
        link(ann, "Go to your table").click()
        until(lambda: clients["Di"].table(table_id)["players"][pair.index("Ann")]["ready"])
        ann.go_back()
        scores = play_a_hand(table_id, [clients[name] for name in pair])
        shown = game_of(look_again(watcher), "Ann").filter(has_text="Di")
        expect(shown.locator(".side b")).to_have_text([str(score) for score in scores])
        shown.get_by_role("link").click()
        expect(watcher.locator("h1")).to_have_text(" against ".join(pair))
        assert watcher.url.endswith(f"/w/{table_id}")
        link(watcher, "Back to the tournament").click()

    for number in range(1, 6):
        is_anyone_late = False
        for table_id, pair in games_of_round(number).items():
            winner, loser = sorted(pair, key=NAMES.index)
            if (winner, loser) == ("Olive", "Ben"):
                clients["Ben"].move(table_id, "ready")
                is_anyone_late = True
                continue
            if (winner, loser) == ("Ann", "Di"):
                ann_plays_di_while_watched(table_id, pair)
            else:
                for name in pair:
                    clients[name].move(table_id, "ready")
            clients[loser].move(table_id, "resign")
        if is_anyone_late:
            expect(game_of(look_again(watcher), "Ben")).to_contain_text("for Olive")
            skip_time(club_site, ARRIVAL_SECONDS)

    # Olive, Ann and Ben have each beaten one of the others, until Ben is given his game with Ann.
    expect(look_again(olive).locator(".headline")).not_to_contain_text("Round")
    for _ in range(4):
        if game_of(olive, "Ann").get_by_text("Ben", exact=True).count():
            break
        button(olive, "Earlier round").click()
    button(game_of(olive, "Ann"), "Change result").click()
    answer(olive, "Ben wins")
    for page in (olive, watcher, look_again(ann)):
        expect(page.get_by_text("Ben wins the tournament!")).to_be_visible()
        expect(page.locator(".changes")).to_contain_text("Ben beats Ann. Before that, Ann had won.")
    expect(watcher.locator("tbody th [translate]")).to_have_text(
        ["Ben", "Olive", "Ann", "<b>Cy</b>", "Di"]
    )
    expect(watcher.locator("tbody th small")).to_have_text(["1 win is a bye"] * 5)
    expect(watcher.locator("tbody td:nth-child(3)")).to_have_text(["5", "4", "3", "2", "1"])
    expect(button(watcher, "Change result")).to_have_count(0)
    assert_looks_right(watcher)


def test_a_first_time_visitor_joins_a_knockout_that_is_held_and_then_called_off(new_page, website):
    organiser = Member(website, "Olive")
    event_id = organiser.post("/events", name="W" * 60, format="knockout")["id"]
    for _ in range(2):
        Guest(website, "Ben").post(f"/events/{event_id}/join")
    ann = visit(new_page(), f"/e/{event_id}")
    submit(ann, "Join the tournament", {"Your name": "Ann"})
    expect(ann.locator(".entrants li", has_text="Ben (2)")).to_be_visible()
    expect(ann.get_by_text("You have joined.")).to_be_visible()
    organiser.post(f"/events/{event_id}/start")

    olive = visit(new_page(), f"/e/{event_id}", organiser)
    olive.get_by_text("More for the organiser").click()
    button(olive, "Pause after this round").click()
    expect(button(olive, "Don’t pause after this round")).to_be_visible()
    button(olive, "Set result").click()
    olive.get_by_role("dialog").get_by_role("button").first.click()
    button(olive, "Open the next round").click()
    expect(olive.locator(".bracket .match").last.locator(".side")).to_have_count(2)
    assert_looks_right(olive)

    def as_restored(route):
        route.fulfill(json=held | {"tag": "restored", "head": held["head"] | earlier})

    held = organiser.get(f"/events/{event_id}/page")
    earlier = {"version": 1, "name": "From a backup"}
    ann.route("**/page?*", as_restored)
    expect(look_again(ann).get_by_text("From a backup").first).to_be_visible()
    ann.unroute("**/page?*")

    button(olive, "Call it off").click()
    answer(olive, "Call it off")
    expect(look_again(ann).get_by_text("This tournament was called off")).to_be_visible()

    visit(ann, "/events")
    expect(ann.locator(".own-tournaments a")).to_contain_text("Knockout · Called off")
    expect(ann.get_by_text("You need an account to run one.")).to_be_visible()


def test_a_player_is_called_and_hears_elsewhere_that_the_game_was_stopped(new_page, website):
    organiser, ann = Member(website, "Olive"), Guest(website, "Ann")
    path = f"/events/{organiser.post('/events', name='Friday', format='knockout')['id']}"
    for player in (organiser, ann):
        player.post(f"{path}/join")
    page = visit(new_page(), "/guide", ann)
    organiser.post(f"{path}/start")
    expect(notices(page)).to_contain_text("Round 1 has opened")
    [[game]] = ann.get(path)["rounds"]
    organiser.post(f"/tables/{game['table']}/moves", version=1, move="ready")
    button(page, "Go to the table").click()
    expect(page.locator(".hand button")).to_have_count(10)
    choose(page, "Invite onlookers")
    expect(page.get_by_label("Link", exact=True)).to_have_value(f"{website.url}/w/{game['table']}")

    elsewhere = visit(page.context.new_page(), "/guide")
    page.close()
    organiser.post(f"{path}/cancel")
    expect(notices(elsewhere)).to_contain_text("The tournament’s page says how it counts.")


def test_a_win_by_a_no_show_is_said_at_the_table_and_a_german_device_gets_semicolons(
    new_page, club_site
):
    olive = Member(club_site, "Olive", code=ENTRY_CODE)
    ann, dev = (Guest(club_site, name, code=ENTRY_CODE) for name in ("Ann", "Dev"))
    path = f"/events/{olive.ok('POST', '/events', {'name': 'Cup', 'format': 'swiss'})['id']}"
    for player in (ann, dev):
        player.ok("POST", f"{path}/join", {})
    [[game]] = olive.ok("POST", f"{path}/start", {})["rounds"]
    ann.move(game["table"], "ready")
    page = new_page(club_site.url, locale="de-DE", settings={"language": "en"})
    ann.visits(page, f"/t/{game['table']}")
    expect(page.get_by_text("Waiting for Dev").first).to_be_visible()
    skip_time(club_site, ARRIVAL_SECONDS)
    expect(page.get_by_role("heading", name="Dev didn’t come. You win")).to_be_visible()
    page.get_by_role("link", name="Go to the tournament").click()
    expect(page.get_by_text("Ann wins the tournament!")).to_be_visible()
    with page.expect_download() as download:
        link(page, "Download as a spreadsheet").click()
    assert download.value.path().read_text("utf-8-sig").splitlines()[1].startswith("1;Ann;1;1;")
