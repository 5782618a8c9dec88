import os
import re

import pytest

from ginrummy.web import assets
from tests.support.client import HTTP


def script_of_the_table(server):
    return re.search(r'<script type="module" src="([^"]+)"', HTTP.get(server.url).text)[1]


def test_a_file_is_kept_for_good_only_under_this_releases_stamp(server):
    address = re.search(r'<link rel="stylesheet" href="([^"]+)"', HTTP.get(server.url).text)[1]
    stamped = HTTP.get(server.url + address)
    assert "immutable" in stamped.headers["cache-control"]
    assert stamped.headers["content-type"].startswith("text/css")
    for folder in ("/static", "/static/~another"):
        other = HTTP.get(f"{server.url}{folder}/table/table.css")
        assert (other.content, other.headers["cache-control"]) == (stamped.content, "no-cache")


def test_a_script_is_never_given_to_a_page_of_another_release(server):
    scripts = re.findall(r'/static/(~\w+)/([^"]+\.js)', HTTP.get(server.url).text)
    assert len(scripts) > 2
    for stamp, name in scripts:
        assert HTTP.get(f"{server.url}/static/{stamp}/{name}").status_code == 200
        assert HTTP.get(f"{server.url}/static/~another/{name}").status_code == 404


def test_a_file_is_zipped_only_for_those_who_ask(server):
    address = server.url + script_of_the_table(server)
    zipped, plain = (
        HTTP.get(address, headers={"Accept-Encoding": way}) for way in ("gzip", "identity")
    )
    assert zipped.headers["content-encoding"] == "gzip"
    assert "content-encoding" not in plain.headers
    assert zipped.text == plain.text


@pytest.mark.parametrize(("path", "sheet"), [("/", "table/table"), ("/guide", "pages/frame")])
def test_a_page_preloads_the_fonts_that_its_styles_name_and_they_are_small(server, path, sheet):
    page = HTTP.get(server.url + path).text
    preloaded = re.findall(r'rel="preload" href="(/static/~\w+/([^"]+))"', page)
    named = [name for name in assets.Assets().loaded_by(f"{sheet}.css") if "fonts/" in name]
    assert [name for _, name in preloaded] == named
    fonts = [HTTP.get(server.url + address) for address, _ in preloaded]
    assert {font.headers["content-type"] for font in fonts} == {"font/woff2"}
    assert sum(len(font.content) for font in fonts) < 30_000


def test_pages_and_missing_files_are_never_kept(server):
    for path, status in {"/": 200, "/static/js/none.js": 404, "/static/%2e%2e/app.py": 404}.items():
        answer = HTTP.get(server.url + path)
        assert (answer.status_code, answer.headers["cache-control"]) == (status, "no-store")


def test_a_pages_catalog_has_what_it_may_say_and_nothing_that_only_others_do():
    table, profile = (
        assets.Assets().read(f"catalogs/de/{script}.page.js").decode()
        for script in ("table/table", "features/stats/profile")
    )
    for text in ("Your turn to draw.", "Hank’s level", "speed\\u0004Relaxed", "{count} hand"):
        assert f'"{text}":' in table
    assert '"Best streak":' in profile
    assert '"Best streak":' not in table
    assert '"Your turn to draw.":' not in profile


@pytest.fixture
def frontend(tmp_path, monkeypatch):
    monkeypatch.setattr(assets, "FRONTEND", tmp_path)
    return tmp_path


def test_with_reload_an_edited_source_is_served_at_once(frontend):
    (script := frontend / "main.js").write_text("first")
    os.utime(script, (0, 0))
    current = assets.source(reload=True)
    stamp = current().stamp
    script.write_text("edited")
    assert current().read("main.js") == b"edited"
    assert current().stamp != stamp


@pytest.mark.parametrize(("reload", "is_clone"), [(False, True), (True, False)])
def test_otherwise_the_bundle_is_served(frontend, reload, is_clone):
    if not is_clone:
        frontend.rmdir()
    assert "chunks/common.js" in assets.source(reload)().preloads("table/table.page.js")


def test_with_reload_a_star_stands_for_every_feature_that_has_the_file(frontend):
    for name in ("chess/hooks.js", "chess/table.css", "go/hooks.js", "whist/other.js"):
        (frontend / "features" / name).parent.mkdir(parents=True, exist_ok=True)
        (frontend / "features" / name).touch()
    sources = assets.source(reload=True)()
    assert sources.read("features/*/table.css") == b'@import "../chess/table.css";'
    assert sources.read("features/*/hooks.js").decode().splitlines() == [
        'import chess from "../chess/hooks.js";',
        'import go from "../go/hooks.js";',
        "export default { chess, go };",
    ]
