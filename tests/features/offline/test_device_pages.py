"""A site's own static copy, under /device/."""

import re
from urllib.parse import urljoin

import httpx
import pytest

from ginrummy.engine.rules import PRESETS
from ginrummy.features import installed
from ginrummy.features.offline.pages.build import build
from ginrummy.service.site_settings import SiteSettings
from ginrummy.web.assets import Assets
from tests.features.offline.copies import json_in, references
from tests.support.server import Server

ENTRY_CODE = "open sesame"


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    """For members only. It looks for the runtime at `runtime`, where there is nothing yet."""
    folder = tmp_path_factory.mktemp("club")
    prelude = f"import os; os.environ['GINRUMMY_RUNTIME'] = {str(folder / 'runtime')!r}"
    with (
        Server(folder, "--entry-code", ENTRY_CODE, prelude=prelude) as server,
        httpx.Client(base_url=f"{server.url}/device/", trust_env=False, timeout=60) as client,
    ):
        client.runtime, client.site = folder / "runtime", server.url
        yield client
    assert "Traceback" not in server.log, server.log


def test_the_copy_is_the_same_for_everyone_and_is_listed_whole(club):
    session = club.post(f"{club.site}/api/guests", json={"name": "Zelda", "code": ENTRY_CODE})
    assert session.cookies
    release, root = club.get("release.json").json(), str(club.base_url)
    listed = {urljoin(root, file["url"]): file for file in release["files"]}
    for url, file in listed.items():
        answer = club.get(url).raise_for_status()
        assert answer.num_bytes_downloaded == file["size"]
        assert "set-cookie" not in answer.headers
        assert not re.search(f"Zelda|{ENTRY_CODE}".encode(), answer.content)
        if file.get("language", "de") == "de":
            loaded = {each for each in references(url, answer.content) if "/static/" in each}
            assert loaded <= listed.keys()
        if url.endswith("/"):
            assert answer.headers["cache-control"] == "no-cache"
            assert release["stamp"] in answer.text
    assert {f"{root}de/fair/", f"{root}de/guide/club/"} <= listed.keys()

    table = club.get("de/").text
    club.cookies.clear()
    assert club.get("de/", headers={"Accept-Language": "fr"}).text == table
    assert "data-language-setting" not in table
    assert 'data-features="guide coaching pad offline"' in table
    site = json_in(table, "site")
    assert (site["members_only"], site["player"], site["settings"]) == (False, None, None)


def test_the_frame_of_its_guide_leads_only_to_its_own_pages(club):
    page = re.sub(r"(?s)<head>.*</head>|<article.*</article>", "", club.get("en/guide/club/").text)
    links = references(f"{club.base_url}en/guide/club/", page.encode())
    assert f"{club.base_url}en/" in links
    assert all(link.startswith(f"{club.base_url}en/") for link in links)


def test_a_page_is_sent_on_to_its_folder_and_anything_else_is_missing(club):
    assert club.get("de?tutorial").headers["location"] == "/device/de/?tutorial"
    for path in ("xx/", "en/results/", "sw.js", "runtime/0/python.bin"):
        assert club.get(path).status_code == 404


def test_a_runtime_that_appears_is_offered_with_no_restart(club, runtime_folder):
    before = club.get("release.json").json()
    assert json_in(club.get("en/").text, "device")["runtime"] is None
    club.runtime.symlink_to(runtime_folder)
    release, device = club.get("release.json").json(), json_in(club.get("en/").text, "device")
    assert release["stamp"] != before["stamp"]
    runtime = {file["url"]: file["size"] for file in release["files"] if file.get("runtime")}
    assert {f"../{url}" for url in runtime} == set(device["runtime"].values())
    assert device["worker"] in {file["url"] for file in release["files"]}
    for url, size in runtime.items():
        answer = club.get(url)
        assert "immutable" in answer.headers["cache-control"]
        assert answer.num_bytes_downloaded == size
        assert size == len(answer.content) or not url.endswith(".bin")
    club.runtime.unlink()


def test_a_runtime_file_moves_only_when_it_changes_and_the_stamp_follows_every_file():
    assets, features = Assets(), {"offline": installed()["offline"]}

    def built(preset="standard", **runtime):
        settings = SiteSettings(rules=PRESETS[preset])
        copy = build(assets, features, settings, {"a": b"1", "b": b"2"} | runtime, has_site=True)
        return copy.stamp, [file.url for file in copy.files if file.is_runtime]

    stamp, urls = built()
    assert built() == (stamp, urls)
    assert built("classic")[0] != stamp
    later_stamp, later_urls = built(b=b"3")
    assert (later_stamp != stamp, later_urls[0] == urls[0], later_urls[1] != urls[1]) == (True,) * 3
