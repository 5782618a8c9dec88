"""An export's root, guide and results, in Chromium."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from ginrummy import load_games
from ginrummy.table.counts import counts_for
from tests.browser.driving import button
from tests.browser.visiting import assert_looks_right, heading, link, visit
from tests.features.offline.records import after, new_table, played, record_of
from tests.support.command import ginrummy
from tests.support.web_host import web_host

_STORE = """(games) => new Promise((resolve) => {
  indexedDB.open("ginrummy").onsuccess = ({ target }) => {
    const transaction = target.result.transaction("games", "readwrite");
    for (const game of games) transaction.objectStore("games").put(game, game.id);
    transaction.oncomplete = resolve;
  };
})"""


@pytest.fixture(scope="module")
def root(exported):
    with web_host(exported.parent) as url:
        yield f"{url}/{exported.name}/"


def test_the_root_leads_to_the_readers_language_and_the_guide_stays_in_the_folder(new_page, root):
    page, asked = new_page(root, locale="de-AT", settings={"deck": "four-colour"}), []
    page.on("request", lambda request: asked.append(request.url))
    page.goto("?page=guide/rules/&from=x#knock")
    expect(page).to_have_url(f"{root}de/guide/rules/?from=x#knock")
    expect(page.locator(".prose .suit-d").first).to_have_css("color", "rgb(21, 88, 192)")
    assert page.locator(".back-to-game").evaluate("link => link.href") == f"{root}de/"
    assert all(url.startswith(root) for url in asked)

    page = new_page(root, locale="de-AT", settings={"language": "fr"})
    page.route(re.compile(r"/fr/\?"), lambda route: route.fulfill(body=""))
    page.goto("?tutorial")
    expect(page).to_have_url(f"{root}fr/?tutorial")


def test_opened_as_a_file_it_says_that_it_needs_a_web_host(browser, exported):
    with browser.new_context() as context:  # The browser refuses its modules, with errors.
        page = context.new_page()
        page.goto((exported / "index.html").as_uri())
        expect(page.locator("p:visible")).to_contain_text("This game needs a web host")


def stored(number, table):
    """As much of a stored game as the results read."""
    final = {"totals": table.game.final.totals}
    shown = {"setup": {"level": table.setup.bot.level}, "view": {"final": final}, "helped": False}
    ending = {"record": record_of(table), "counts": counts_for(table.game, 0)}
    game = {"format": 1, "id": f"game{number}", "touchedAt": 1_800_000_000 + number}
    return json.loads(json.dumps(game | {"shown": {"table": shown}, "ending": ending}))


def saved(page, pressed):
    with page.expect_download() as download:
        pressed.click()
    return Path(download.value.path())


def test_the_results_sum_the_games_and_give_records_that_verify(new_page, root):
    page = visit(new_page(root), "en/results/")
    expect(heading(page, "No finished games yet")).to_be_visible()
    assert link(page, "Play a game").evaluate("link => link.href") == f"{root}en/"

    whole, resigned = (
        played(new_table()),
        after(after(new_table(level="strong"), "ready"), "resign"),
    )
    page.evaluate(_STORE, [stored(1, whole), stored(2, resigned)])
    page.reload()
    rows = page.locator(".past-game")
    score = "–".join(map(str, whole.game.final.totals))
    expect(rows).to_contain_text(["You resigned", score])
    expect(page.locator(".tiles dd").first).to_have_text("2")
    wins = counts_for(whole.game, 0)["wins"]
    expect(page.locator(".bars .quiet")).to_have_text(
        [f"won {wins} of 1", "not played", "won 0 of 1", "not played"]
    )
    assert json.loads(saved(page, rows.last).read_bytes()) == stored(1, whole)["ending"]["record"]
    everything = saved(page, button(page, "Download all my games"))
    assert len(list(load_games(everything))) == 2
    assert "2 of 2 games read check out." in ginrummy("verify", everything).stdout
    assert_looks_right(page)

    page.add_init_script("indexedDB.open = () => { throw new DOMException('', 'SecurityError'); }")
    page.reload()
    expect(page.get_by_text("This browser won’t store games.")).to_be_visible()
