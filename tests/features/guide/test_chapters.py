import html
import json
import re
import subprocess
import sys

import httpx
import pytest

from benchmarks import strategy
from ginrummy.bots import hank
from ginrummy.bots.analysis.themes import Theme
from ginrummy.bots.arena import simple
from ginrummy.engine.rules import PRESETS
from ginrummy.engine.view import parse_view
from ginrummy.features.guide import routes
from ginrummy.web.assets import Assets
from ginrummy.web.templating import render
from tests.support.server import Server

CHAPTERS = [
    "/guide",
    "/guide/rules",
    "/guide/scoring",
    "/guide/strategy",
    "/guide/questions",
    "/guide/club",
    "/fair",
]


@pytest.fixture(scope="module")
def site(server):
    with httpx.Client(base_url=server.url, trust_env=False, timeout=60) as client:
        yield client


def words(answer):
    """A page's text, with each card in a sentence spelled out."""
    article = re.search(r"<article.*</article>", answer.raise_for_status().text, re.DOTALL)[0]
    article = re.sub(r'<span class="named[^>]*aria-label="([^"]+)">\w+', r"\1", article)
    article = re.sub(r"</(td|th)>", " ", article)
    return " ".join(html.unescape(re.sub(r"<[^>]+>", "", article)).split())


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_a_chapter_leads_back_to_the_game_and_has_no_dead_link(site, chapter):
    page, _, _map = site.get(chapter).raise_for_status().text.partition("<dialog")
    links = set(re.findall(r'<a [^>]*href="(/[^"]*)"', page))
    assert links >= {"/", *CHAPTERS}
    for path, _, anchor in (link.partition("#") for link in links):
        target = site.get(path).raise_for_status().text
        assert not anchor or f'id="{anchor}"' in target


@pytest.mark.parametrize("chapter", CHAPTERS[:5])
def test_every_card_pictured_is_one_of_the_decks(site, chapter):
    page = site.get(chapter).text
    used = set(re.findall(r'<use [^>]*href="#([\w-]+)"', page[page.index("<article") :]))
    assert used
    assert used <= set(re.findall(r' id="([\w-]+)"', page[: page.index("<article")]))


def test_an_unknown_chapter_gets_the_friendly_page(site):
    for name in ("poker", "frame", "pictures"):
        answer = site.get(f"/guide/{name}")
        assert (answer.status_code, "No such page" in answer.text) == (404, True)


def test_the_worked_examples_come_out_as_their_words_say(site):
    scoring = words(site.get("/guide/scoring"))
    for worked in (
        "Hank lays off the 7 of clubs and is left with 25",
        "32 − 7 laid off = 25. 25 − 7 = 18 for you.",
        "15 − 7 laid off = 8. 9 − 8 + 25 bonus = 26 for Hank.",
        "17 + 25 bonus = 42 for you.",
        "17 + 31 bonus = 48 for you.",
        "Total You win 308 139",
        "Total Hank wins 240 255",
        "You +45 105–0 73–0 45–0 Hank +20 73–20 Hank +30 73–50 45–30",
        "With bonuses 280–0 288–100 135–250 Hank takes game 3, but you win the match, 703 to 350.",
        "Big gin 31 none 31 Undercut 25 10 25",
    ):
        assert worked in scoring
    assert "lays off 4 of hearts 3 of hearts, one after" in words(site.get("/guide/rules"))
    strategy = words(site.get("/guide/strategy"))
    assert "4 cards would: 2 of spades 6 of spades 8 of hearts queen of hearts." in strategy
    assert "8 − 6 + 25 bonus = 27 for you." in strategy


def test_the_strategy_page_has_a_part_for_each_theme_and_shows_its_figures(site):
    page = site.get("/guide/strategy")
    assert all(f'id="{theme}"' in page.text for theme in Theme)
    first_row = (f"{times / cases:.0%}" for times, cases in routes.FIGURES["knocks"]["cells"][0])
    assert f"26–31 {' '.join(first_row)}" in words(page)


def test_what_the_strategy_page_says_of_hank_is_in_its_figures():
    def share(name, rows, columns):
        cells = [cell for row in routes.FIGURES[name]["cells"][rows] for cell in row[columns]]
        return sum(times for times, _ in cells) / sum(cases for _, cases in cells)

    first, rest, every = slice(1), slice(1, None), slice(None)
    assert share("takes_by_outs", slice(2), slice(2, None)) > 0.55
    assert share("takes_by_outs", rest, first) < 0.02
    assert share("takes_by_stock", first, every) > 2 * share("takes_by_stock", rest, every)
    assert share("knocks", slice(2), slice(2, None)) > 0.55
    assert share("knocks", slice(2), slice(2)) < 0.45
    assert share("knocks", slice(3, None), every) < 0.15


def test_the_command_counts_the_same_figures_from_the_same_seed():
    hank.compile_now()
    made = json.loads(json.dumps(strategy.figures(games=1, seed=5)))
    assert made == json.loads(json.dumps(strategy.figures(games=1, seed=5)))
    for name in ("knocks", "undercuts", "takes_by_outs", "takes_by_stock"):
        assert any(cases for row in made[name].pop("cells") for _, cases in row)
        assert made[name].items() <= routes.FIGURES[name].items()


def test_the_guide_follows_the_sites_own_rules(tmp_path):
    with Server(tmp_path, "--rules", "classic") as classic:
        scoring, rules = (
            words(httpx.get(f"{classic.url}/guide/{name}", trust_env=False, timeout=60))
            for name in ("scoring", "rules")
        )
    assert "9 − 8 + 10 bonus = 11 for Hank." in scoring
    assert "17 + 20 bonus = 37 for you." in scoring
    assert "usual rules have no big gin" in scoring
    assert "The loser of a hand deals the next." in rules
    assert "you may call big gin" not in rules


@pytest.mark.parametrize(
    ("preset", "note", "chapters"),
    [
        ("hollywood", "three such games", {"start", "rules", "scoring", "questions"}),
        ("straight", "straight gin</a>", {"start", "rules", "scoring", "strategy", "questions"}),
    ],
)
def test_chapters_say_where_the_sites_rules_differ_from_what_they_teach(preset, note, chapters):
    assets, site = Assets(), {"rules": PRESETS[preset], "features": (), "links": []}
    pages = {
        page.template: render(
            f"guide/{page.template}", "en", assets, {**site, **page.context, "path": page.path}
        )
        for page in routes.CHAPTERS
    }
    assert {name for name, text in pages.items() if note in text} == chapters
    assert not any(re.search(r"\b0 or less", text) for text in pages.values())


def record_of_a_game_between_guests(site):
    tokens = [site.post("/api/guests", json={}).json()["token"] for _ in range(2)]
    seats = [{"Authorization": f"Bearer {token}"} for token in tokens]
    setup = {"opponent": "person", "private": True, "rules": {"target": 40}}
    path = f"/api/tables/{site.post('/api/tables', json=setup, headers=seats[0]).json()['id']}"
    site.post(f"{path}/join", json={}, headers=seats[1])
    while True:
        for seat, headers in enumerate(seats):
            table = site.get(path, headers=headers).json()
            if table["status"] == "finished":
                return site.get(f"{path}/record", headers=headers).json()
            while legal := table["view"]["legal"]:
                is_cut = legal == ["ready"]
                move = (
                    f"ready Cut{seat}" if is_cut else simple.choose(parse_view(table["view"])).text
                )
                sent = {"version": table["version"], "move": move}
                table = site.post(f"{path}/moves", json=sent, headers=headers).json()


def test_the_lines_on_the_fair_page_check_a_real_record(site, tmp_path):
    shown = re.search(r'id="recompute"[^>]*><code>(.*?)</code>', site.get("/fair").text, re.DOTALL)

    def verdicts(record):
        (tmp_path / "game.json").write_text(json.dumps(record))
        # -S leaves out site-packages, and with them all of our code.
        command = [sys.executable, "-I", "-S", "-c", html.unescape(shown[1])]
        return subprocess.check_output(command, cwd=tmp_path, text=True).splitlines()

    record = record_of_a_game_between_guests(site)
    assert verdicts(record) == ["True True"] * len(record["hands"])
    record["hands"][0]["cuts"].reverse()
    assert verdicts(record)[0] == "True False"
    record["hands"][0]["secret"] = "0" * 64
    assert verdicts(record)[0] == "False False"
