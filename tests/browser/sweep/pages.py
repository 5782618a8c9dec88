"""Every page but the table, as a lively club fills it. Each function leads a page through some."""

from datetime import UTC, datetime
from urllib.parse import urlsplit

from playwright.sync_api import expect

from ginrummy.features.owner import owners
from ginrummy.store import players
from tests.browser.driving import button
from tests.browser.staging import PRIVATE, Guest, Match, to_discard, won_by
from tests.browser.visiting import PASSWORD, resigned_game, submit, visit
from tests.features.coaching.test_browser_review import FIRST_REVIEW_SECONDS, careless
from tests.features.guide.test_chapters import CHAPTERS
from tests.features.leagues.season import Season
from tests.features.owner.owners import in_database
from tests.features.pad.pads import press, start
from tests.support.waiting import until

NAMES = [
    "Maximiliana Bartholomew",
    "Wolfgang Wommack",
    "Ann",
    "Bartholomew",
    "Di",
    "Rosalind Okonkwo",
    "Bob",
]
LONG, OTHER = NAMES[:2]
EVENT = "Wolfgang Wommack Cup"


def _member(server, name):
    return Guest(server, None).signs_up(name)


def _id_of(player):
    return player.get("/me")["player"]["id"]


def _unfold(page):
    page.locator("main details").evaluate_all("all => all.forEach((each) => (each.open = true))")


def _shown(page, selector):
    expect(page.locator(selector).first).to_be_visible()


def guide(server, page):
    for address in CHAPTERS:
        visit(page, address)
        yield address


def empty(server, page):
    """What a first visitor finds on a new site."""
    addresses = "/nowhere /profile /leaderboard /numbers /people /watch /events /daily /owner"
    for address in addresses.split():
        visit(page, address)
        yield address


def account(server, page):
    guest = Guest(server, LONG)
    resigned_game(guest, Guest(server, OTHER), "/tables", **PRIVATE)
    for address in ("/account", "/account?forgot", "/account?new"):
        visit(page, address, guest)
        yield address
    submit(page, "Create my account", {"Name": LONG, "Password": PASSWORD})
    _shown(page, ".recovery-code")
    yield "recovery code"
    visit(page, "/account")
    yield "signed in"
    _unfold(page)
    yield "unfolded"


def statistics(server, page):
    you, *rivals = (_member(server, name) for name in NAMES[:4])
    for rival in rivals:
        resigned_game(you, rival, turns=12)
        resigned_game(rival, you, turns=12)
    you.post("/tables", opponent="person")
    until(lambda: you.get("/me/progress")["themes"])
    for address in ("/profile", "/leaderboard", "/numbers", "/people"):
        visit(page, address, you)
        yield address
    page.locator("summary", has_text=OTHER).click()
    button(page, f"Report {OTHER}").click()
    _shown(page, "dialog textarea")
    yield "report"


def review(server, page):
    match = Match(server, LONG)
    for _ in range(2):
        match.deal_until(
            lambda view: won_by(1, 50, 99)(view) and 8 < len(view.history) < 20, careless
        )
    match.you.visits(page, f"/review/{match.id}")
    page.locator(".summary").wait_for(timeout=FIRST_REVIEW_SECONDS * 1000)
    yield "with mistakes to try"
    button(page, "Show everything").click()
    _unfold(page)
    yield "everything"
    page.locator(".costliest .button").first.click()
    button(page, "Show me").wait_for()
    yield "a mistake"
    button(page, "Show me").click()
    _shown(page, ".verdict")
    yield "its answer"
    shared = match.you.post(f"/tables/{match.id}/share")["link"]["url"]
    visit(page, f"{urlsplit(shared).path}#1.3")
    yield "a shared replay"


def learning(server, page):
    you = Guest(server, LONG)
    today = str(datetime.now(UTC).date())
    for player in (you, _member(server, OTHER)):
        player.play_out(player.post("/daily", date=today)["id"])
    visit(page, "/daily", you)
    yield "the daily deal's results"
    visit(page, "/puzzles")
    yield "a puzzle"
    action, *card = you.get("/puzzles/next")["view"]["legal"][0].split()
    if card:
        page.locator(f".puzzle-hand button:has([data-card='{card[0]}'])").press("Enter")
    button(page, action.capitalize()).click()
    _shown(page, ".comparison")
    yield "a puzzle's answer"
    for address, marks in (("/drill", 1), ("/drill?kind=hold", 3)):
        visit(page, address)
        yield address
        for place in range(marks):
            page.locator(".choices button").nth(place).click()
        page.locator(".drill-question .primary").click()
        _shown(page, ".truth")
        yield f"{address} answered"
    visit(page, "/analysis")
    yield "/analysis"
    visit(page, "/analysis?cards=3s4h5s6c6d7h8d8h8s9c&top=7d")
    _shown(page, ".comparison")
    _unfold(page)
    yield "an analysis"


def watching(server, page):
    match = Match(server, LONG, private=False, move_seconds=600).deal_until(won_by(0, 1, 60))
    visit(page, "/watch")
    yield "the list"
    visit(page, f"/w/{match.id}")
    _shown(page, ".felt [data-card]")
    yield "a showdown"
    match.deal_until(to_discard)
    _shown(page, ".last-hand")
    yield "in play"


def tournaments(server, page):
    organiser, others = _member(server, "Cy"), [Guest(server, name) for name in NAMES]
    visit(page, "/events", organiser)
    yield "none yet"
    for kind in ("swiss", "knockout"):
        event = organiser.post("/events", name=EVENT, format=kind, listed=True)["id"]
        for player in others:
            player.post(f"/events/{event}/join")
        if kind == "swiss":
            visit(page, f"/e/{event}", Guest(server, None))
            yield "invited"
            visit(page, f"/e/{event}", organiser)
            yield "open"
        games = organiser.post(f"/events/{event}/start")["rounds"][0]
        game = next(game for game in reversed(games) if game["table"])
        result = {"round": 1, "board": game["board"], "winner": game["players"][0]}
        organiser.post(f"/events/{event}/results", **result)
        visit(page, f"/e/{event}")
        yield f"a {kind}"
    button(page, "Set result").first.click()
    yield "setting a result"
    visit(page, f"/e/{event}?tv")
    yield "on a television"
    _unfold(visit(page, "/events"))
    yield "the list, unfolded"
    visit(page, f"/e/{event}", others[0])
    yield "playing"


def league(server, page):
    organiser = _member(server, "Rosalind Okonkwo")
    season = Season(organiser)
    visit(page, f"/l/{season.id}", organiser)
    yield "a new league"
    for week, (winner, loser) in enumerate([NAMES[:2], NAMES[2:4], NAMES[3:5]]):
        season.night(winner, loser, name=EVENT, starts_at=1_800_000_000 + week * 604_800)
    night = season.open("\n".join(NAMES), name=EVENT, format="swiss")
    address = night.replace("/events/", "/e/")
    visit(page, address)
    yield "a night's names"
    organiser.post(f"{night}/start")
    organiser.post(f"{night}/rounds/1/results", results=[{"board": 1, "points": [104, 67]}])
    visit(page, address)
    yield "a night's round"
    button(page, "Enter results").click()
    yield "entering results"
    visit(page, f"/l/{season.id}")
    yield "the table"
    _unfold(page)
    yield "unfolded"


def pad(server, page):
    visit(page, "/pad")
    yield "who is playing"
    start(page, (LONG, "Bob"))
    yield "a blank pad"
    press(page, "Bob knocked", "7", "2", "4")
    yield "a knock"
    press(page, "Score it", "Points for Bob", "3", "1")
    yield "points"
    press(page, "Score it")
    expect(page.locator(".figure").last).to_have_text("48")
    yield "two hands"
    press(page, "Help us count")
    yield "checking cards"
    page.keyboard.press("Escape")
    press(page, "Names and rules")
    yield "names and rules"
    page.keyboard.press("Escape")
    press(page, "Points for Bob", "6", "0", "Score it")
    _shown(page, ".news.final")
    yield "the end"


def owner(server, page):
    you, rival = _member(server, LONG), Guest(server, OTHER)
    table = resigned_game(witness := Guest(server, "Ann"), rival, "/tables", **PRIVATE)
    rival.post(f"/tables/{table}/chat", text="What a hand this is turning into.")
    in_database(server, lambda db: owners.add(db, None, players.by_id(db, _id_of(you))))
    you.ask("POST", "/owner/backups", {})  # which a test's server may refuse
    visit(page, "/owner", you)
    yield "the menu"
    for section in ("site", "health", "owners", "actions", "members"):
        page.goto("about:blank")
        visit(page, f"/owner#{section}")
        yield section
    page.get_by_role("button", name=OTHER).click()
    button(page, "Make a sign-in link").wait_for()
    yield "a member"
    witness.post("/reports", player=_id_of(rival), text=f"{OTHER}?", table=table)
    page.goto("/owner#reports")
    _shown(page, ".reported-chat")
    yield "reports"
    link = you.post(f"/owner/players/{_id_of(rival)}/link", password="a long password")
    visit(page, "/" + link["url"].split("/", 3)[3], Guest(server, None))
    yield "welcome back"
    visit(page, "/owner/claim#code")
    yield "claim"


TOURS = [
    guide,
    empty,
    account,
    statistics,
    review,
    learning,
    watching,
    tournaments,
    league,
    pad,
    owner,
]
