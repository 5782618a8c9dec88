import os
import re

import pytest

from ginrummy.web import assets
from tests.support.client import HTTP


def script_of_the_table(server):
    return re.search(r'<script type="module" src="([^"]+)"', HTTP.get(server.url).text)[1]


def test_a_file_is_kept_for_good_only_under_this_releases_stamp(server):
    stamped = HTTP.get(server.url + script_of_the_table(server))
    assert "immutable" in stamped.headers["cache-control"]
    assert stamped.headers["content-type"].startswith("text/javascript")
    source = (assets.FRONTEND / "table/table.page.js").read_bytes()
    for folder in ("/static", "/static/~another"):
        other = HTTP.get(f"{server.url}{folder}/table/table.page.js")
        assert (other.content, other.headers["cache-control"]) == (source, "no-cache")


def test_a_chunk_of_the_bundle_is_never_given_to_a_page_of_another_release(server):
    chunk = re.search(r'/static/(~\w+)/(chunks/[^"]+)', HTTP.get(server.url).text)
    assert HTTP.get(server.url + chunk[0]).status_code == 200
    assert HTTP.get(f"{server.url}/static/~another/{chunk[2]}").status_code == 404


def test_a_file_is_zipped_only_for_those_who_ask(server):
    address = server.url + script_of_the_table(server)
    zipped, plain = (
        HTTP.get(address, headers={"Accept-Encoding": way}) for way in ("gzip", "identity")
    )
    assert zipped.headers["content-encoding"] == "gzip"
    assert "content-encoding" not in plain.headers
    assert zipped.text == plain.text


def test_pages_and_missing_files_are_never_kept(server):
    for path, status in {"/": 200, "/static/js/none.js": 404, "/static/%2e%2e/app.py": 404}.items():
        answer = HTTP.get(server.url + path)
        assert (answer.status_code, answer.headers["cache-control"]) == (status, "no-store")


def test_a_page_preloads_every_module_that_its_script_imports(tmp_path, monkeypatch):
    monkeypatch.setattr(assets, "FOLDER", tmp_path)
    (tmp_path / "lib").mkdir()
    (tmp_path / "main.js").write_text('import {\n  a,\n} from "./lib/a.js";\nimport("./late.js");')
    (tmp_path / "lib/a.js").write_text('import "./b.js";\nexport { c } from "../main.js";')
    (tmp_path / "lib/b.js").write_text('/** @import { T } from "./types.js" */')
    assert assets.Assets().imports_of("main.js") == ["lib/a.js", "lib/b.js"]


@pytest.mark.parametrize(("reload", "modules"), [(True, []), (False, ["a.js", "b.js"])])
def test_the_bundle_stands_in_for_the_sources_except_with_reload(
    tmp_path, monkeypatch, reload, modules
):
    monkeypatch.setattr(assets, "FOLDER", tmp_path)
    (tmp_path / "bundle").mkdir()
    for name in ("main.js", "bundle/a.js", "bundle/b.js"):
        (tmp_path / name).touch()
    (tmp_path / "bundle/main.js").write_text('import{a as e}from"./a.js";import"./b.js";e()')
    assert assets.source(reload)().imports_of("main.js") == modules


@pytest.mark.parametrize(("reload", "served"), [(True, b"edited"), (False, b"first")])
def test_an_edited_file_is_served_at_once_only_with_reload(tmp_path, monkeypatch, reload, served):
    monkeypatch.setattr(assets, "FOLDER", tmp_path)
    (script := tmp_path / "main.js").write_text("first")
    os.utime(script, (0, 0))
    current = assets.source(reload)
    stamp = current().stamp
    script.write_text("edited")
    assert (current().read("main.js"), current().stamp != stamp) == (served, reload)
