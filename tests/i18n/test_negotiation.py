"""Which language a request or a socket is answered in."""

import re

import pytest
from starlette.requests import HTTPConnection
from websockets.sync.client import connect

from ginrummy.engine.cards import NAMES
from ginrummy.web.language import language_of
from tests.support.client import HTTP, next_message, send, two_in_play
from tests.support.languages import server_with_languages


def chosen(header=None, query="", kind="http"):
    headers = [] if header is None else [(b"accept-language", header.encode("latin-1"))]
    scope = {"type": kind, "headers": headers, "query_string": query.encode()}
    return language_of(HTTPConnection(scope)).tag


@pytest.mark.parametrize(
    ("header", "tag"),
    [
        (None, "en"),
        ("pl", "pl"),
        ("PL-pl", "pl"),
        ("fr, pl;q=0.5", "pl"),
        ("en-GB, pl;q=0.9", "en"),
        ("en;q=0.2 , pl ; Q=0.8", "pl"),
        ("pt;q=0.5, pl;q=0.5", "pt"),
        ("pl;q=0", "en"),
        ("pt-br", "pt-BR"),
        ("pt-PT", "pt"),
        ("zh", "zh-TW"),
    ],
)
def test_the_most_wanted_language_on_offer_is_chosen(locales, header, tag):
    assert chosen(header) == tag


@pytest.mark.parametrize(
    "odd", ["", "*", ";;,", "pt;q=", "pt;q=nan", "pt;q=-1", "pt;q=9", "pt_BR", "../pt", "\xff\0"]
)
def test_an_odd_entry_is_passed_over(locales, odd):
    assert (chosen(odd), chosen(f"{odd},pl;q=0.1")) == ("en", "pl")


def test_only_a_socket_may_name_its_language_in_its_address(locales):
    assert chosen("pt", "lang=pl", "websocket") == "pl"
    assert chosen("pt", "lang=pl") == "pt"
    for unknown in ("lang=fr", "lang=", "lang=../pl"):
        assert chosen("pt", unknown, "websocket") == "pt"


@pytest.fixture(scope="module")
def site(folder):
    with server_with_languages(folder) as server:
        yield server


def test_a_page_and_its_scripts_come_in_the_readers_language(site):
    polish, english = (
        HTTP.get(f"{site.url}/leaderboard", headers={"Accept-Language": tag}).text
        for tag in ("pl", "fr")
    )
    assert ('<html lang="pl"' in polish, "<h1>Ranking</h1>" in polish) == (True, True)
    assert ('<html lang="en"' in english, "<h1>Leaderboard</h1>" in english) == (True, True)
    assert "catalogs/" not in english
    first_script = re.search(r'<script type="module" src="([^"]+)"', polish)[1]
    assert "/catalogs/pl/" in first_script


def test_a_page_is_sent_only_the_sentences_of_its_own_scripts(site):
    for path, counts_hands in [("/", True), ("/numbers", True), ("/profile", False)]:
        page = HTTP.get(site.url + path, headers={"Accept-Language": "pl"}).text
        [catalog] = re.findall(r'src="([^"]+/catalogs/[^"]+)"', page)
        texts = HTTP.get(site.url + catalog).text
        assert ("{count} rozdań" in texts, "Analizę" in texts) == (counts_hands, False)


def test_a_players_setting_comes_before_the_browsers_language(site):
    session = HTTP.post(f"{site.url}/api/guests", headers={"Accept-Language": "pl"}).json()
    assert re.fullmatch(r"Gość \d{4}", session["player"]["name"])
    headers = {"Cookie": f"ginrummy={session['token']}", "Accept-Language": "pt"}
    for setting, tag in [("pl", "pl"), ("en", "en"), ("", "pt"), ("xx", "pt"), (["pl"], "pt")]:
        HTTP.patch(f"{site.url}/api/me", headers=headers, json={"settings": {"language": setting}})
        for path in ("/", "/guide", "/nowhere"):
            page = HTTP.get(site.url + path, headers=headers)
            assert f'<html lang="{tag}"' in page.text
            assert "Accept-Language, Cookie" in page.headers["vary"]
        manifest = re.search(r'rel="manifest" href="([^"]+)"', page.text)[1]
        assert HTTP.get(site.url + manifest).json()["lang"] == tag
    offered = HTTP.get(f"{site.url}/api/site").json()["languages"]
    assert offered == ["en", "pl", "pt", "pt-BR", "zh-TW"]


def test_a_tournaments_spreadsheet_has_headings_in_the_readers_language(site):
    account = {"name": "Olive", "password": "four of a kind"}
    token = HTTP.post(f"{site.url}/api/accounts", json=account).json()["token"]
    headers = {"Authorization": f"Bearer {token}", "Accept-Language": "pl"}
    events = f"{site.url}/api/events"
    event = HTTP.post(events, headers=headers, json={"name": "Friday", "format": "swiss"}).json()
    assert (
        "miejsce,name," in HTTP.get(f"{events}/{event['id']}/standings.csv", headers=headers).text
    )


def test_a_quotation_mark_in_a_translation_stays_inside_its_attribute(site):
    page = HTTP.get(f"{site.url}/leaderboard", headers={"Accept-Language": "pl"}).text
    assert 'aria-label="&#34;Zamknij&#34;">' in page
    assert 'content="Darmowy &#34;Gin Rummy&#34;">' in page


def test_each_socket_at_a_table_is_refused_in_its_own_language(site):
    table_id, player, _other = two_in_play(site)
    table = player.move(table_id, "take")
    card = next(name for name in NAMES.values() if name not in table["view"]["cards"])
    url = f"ws://127.0.0.1:{site.port}/api/tables/{table_id}/socket"
    for query, words in [("?lang=pl", "nie masz tej karty"), ("", "You don't hold the")]:
        with connect(
            url + query, additional_headers=player.headers, proxy=None, legacy=True
        ) as socket:
            send(socket, table["version"], f"discard {card}")
            assert words in next_message(socket, "error")["error"]["message"]
