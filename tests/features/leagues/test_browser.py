"""A season on its organiser's phone, through the screens alone."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.driving import button
from tests.browser.visiting import Member, api, assert_looks_right, heading, link, submit, visit
from tests.features.leagues.season import Season

# From the best to the worst: each beats all who follow. Flo comes late on the first night.
NAMES = ["Ann", "Ben", "<b>Cy</b>", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy"]
PASTED = "1. Ann\r\n2. Ben\r\n\r\n3. <b>Cy</b>\n4.\tDi\n5. Ed\n6. Gus\n7. Hal\n8. Ivy\nann\n"
ROUNDS = 2
_SEATED = """rows => rows.map((row) =>
  [...row.querySelectorAll("[translate]")].map((name) => name.innerText))"""
_ROWS = """rows => rows.map((row) =>
  [...row.cells].map((cell) => (cell.querySelector("[aria-hidden]") ?? cell).innerText.trim()))"""


def true_scores(pair):
    best = min(pair, key=NAMES.index)
    return {name: (100 if name == best else 10) + NAMES.index(name) for name in pair}


def start(page):
    button(page, "Start").click()
    button(page.get_by_role("dialog"), "Start").click()


def save_scores(page, opener, scores):
    button(page, opener).click()
    form = page.get_by_role("dialog")
    for name, points in scores.items():
        form.get_by_label(f"Points for {name}", exact=True).fill(str(points))
    form.locator("[type=submit]").click()
    expect(form).to_have_count(0)


def read_round(page, number):
    """Returns each game's scores by name. A bye has one name, and no points."""
    expect(page.locator(".headline p")).to_have_text(f"Round {number} of {ROUNDS}")
    pairs = page.locator(".seating tbody tr").evaluate_all(_SEATED)
    return [true_scores(pair) if len(pair) == 2 else {pair[0]: 0} for pair in pairs]


def enter(page, games):
    scores = {name: points for game in games if len(game) == 2 for name, points in game.items()}
    save_scores(page, "Enter results", scores)


def record(name, games):
    """Games, wins and points."""
    own = [game for game in games if name in game]
    return len(own), sum(max(game, key=game.get) == name for game in own), sum(g[name] for g in own)


def expected_table(*nights):
    totals = {name: record(name, [game for night in nights for game in night]) for name in NAMES}
    rows = [
        [
            str(1 + sum(other[1:] > total[1:] for other in totals.values())),
            name,
            *map(str, total),
            *("{1}/{0}\n{2}".format(*record(name, night)) for night in nights),
        ]
        for name, total in totals.items()
    ]
    return sorted(rows, key=lambda row: (int(row[0]), row[1].casefold()))


def league_table(page):
    link(page, "League: Winter").click()
    expect(heading(page, "Tournaments")).to_be_visible()
    return page.locator(".league-table tbody tr").evaluate_all(_ROWS)


def test_two_nights_of_nine_with_a_late_arrival_and_a_wrong_score_give_the_right_table(
    new_page, website
):
    page = visit(new_page(timezone_id="Europe/Berlin"), "/events", Member(website, "Olive"))
    page.get_by_text("Start a league").click()
    submit(page, "Create the league", {"The league’s name": "Winter"})
    link(page, "Add a tournament").click()
    expect(page.get_by_text("It will count in the league Winter.")).to_be_visible()
    page.get_by_label("Real cards").check()
    page.get_by_label("Swiss").check()
    page.get_by_label("Rounds", exact=True).select_option(str(ROUNDS))
    page.get_by_label("Everyone on this site").check()
    page.get_by_text("Date and description").click()
    details = {"The tournament’s name": "Friday", "Date and time": "2027-03-26T19:30"}
    submit(page, "Create the tournament", details)

    submit(page, "Add the names", {"Names, one to a line": PASTED})
    expect(page.locator(".entrants li")).to_have_count(8)
    expect(page.get_by_text("8 names were added.")).to_be_visible()
    assert api(page, urlsplit(page.url).path.replace("/e/", "/events/"))["listed"]
    start(page)
    right, *others = read_round(page, 1)
    button(page, "Add a late arrival").click()
    submit(page.get_by_role("dialog"), "Add the names", {"Names, one to a line": "Flo"})
    expect(page.get_by_role("dialog")).to_have_count(0)
    wrong = dict(zip(right, reversed(right.values()), strict=True))
    enter(page, [wrong, *others])
    others += (last := read_round(page, 2))
    enter(page, last)
    assert league_table(page) == expected_table([wrong, *others])

    link(page, "Mar 26").click()
    button(page, "Earlier round").click()
    expect(heading(page, "Round 1")).to_be_visible()
    save_scores(page, "Correct results", right)
    first = [right, *others]
    assert league_table(page) == expected_table(first)

    button(page, "Next week’s tournament").click()
    expect(page.locator(".entrants li")).to_have_count(9)
    # Summer time has begun since the first night.
    expect(page.locator(".particulars")).to_contain_text("April 2, 2027 at 7:30")
    start(page)
    second = []
    for number in (1, 2):
        second += (games := read_round(page, number))
        enter(page, games)
    assert league_table(page) == expected_table(first, second)
    expect(page.locator(".own-tournaments li")).to_have_count(2)


def test_the_organiser_merges_two_names_and_undoes_it(new_page, website):
    season = Season(organiser := Member(website, "Olive"))
    season.night("Ann", "Ben")
    season.night("Annie", "Ben")
    page = visit(new_page(), f"/l/{season.id}", organiser)

    def merge(one, other):
        page.get_by_label("This name").select_option(label=one)
        page.get_by_label("is the same person as").select_option(label=other)
        button(page, "Count them as one").click()

    page.get_by_text("Two names for one person").click()
    merge("Ann", "Ben")
    expect(
        page.get_by_text("Both played in “Friday”, so they can’t be one person.")
    ).to_be_visible()
    merge("Ann", "Annie")
    expect(page.locator("tbody th")).to_have_text(["Ann also Annie", "Ben"])
    assert_looks_right(page)
    page.get_by_role("button", name="Undo").click()
    expect(page.locator("tbody th")).to_have_text(["Ann", "Annie", "Ben"])
