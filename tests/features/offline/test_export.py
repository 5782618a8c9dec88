"""`ginrummy export`: what it writes, and what it leaves alone."""

import base64
import json
import re
from functools import cache
from hashlib import sha256
from urllib.parse import urldefrag

import pytest

from ginrummy.engine.errors import GinError
from ginrummy.features.offline.pages.build import Copy
from ginrummy.features.offline.pages.export import write
from ginrummy.features.offline.pages.files import File
from ginrummy.i18n import languages
from ginrummy.web.assets import Assets
from tests.features.offline.copies import json_in, references
from tests.support.command import refused

ROOT = "https://example.org/a/deep/path/"


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


@pytest.fixture(scope="module")
def hosted(exported):
    """Each file, by the address that a web host would give it."""
    return {
        ROOT + name.removesuffix("index.html"): body for name, body in contents(exported).items()
    }


def test_every_reference_stays_in_the_folder_and_every_file_is_listed_and_needed(hosted):
    @cache
    def ids_in(url):
        return re.findall(r' id="([^"]+)"', hosted[url].decode())

    unread = [ROOT, *(f"{ROOT}{tag}/" for tag in languages.tags())]
    reached = set(unread)
    for source in unread:
        for url, fragment in map(urldefrag, references(source, hosted[source])):
            url = url.partition("?")[0]
            assert url in hosted, source
            assert not fragment or fragment in ids_in(url), source
            if url not in reached:
                reached.add(url)
                unread.append(url)

    listed = {ROOT + file["url"] for file in json.loads(hosted[f"{ROOT}release.json"])["files"]}
    assert reached == listed == hosted.keys() - {f"{ROOT}release.json", f"{ROOT}sw.js"}


def test_the_list_describes_each_file(hosted):
    release = json.loads(hosted[f"{ROOT}release.json"])
    for file in release["files"]:
        url, body = file["url"], hosted[ROOT + file["url"]]
        assert file["size"] == len(body)
        if url.endswith("/") or not url:
            assert release["stamp"].encode() in body
        if found := re.match(r"(?:static/\w+/catalogs/)?(\w\w)/", url):
            assert file["language"] == found[1]
        if url.startswith("runtime/"):
            integrity = f"sha256-{base64.b64encode(sha256(body).digest()).decode()}"
            assert (file["runtime"], file["integrity"]) == (True, integrity)
    assert hosted[f"{ROOT}sw.js"] == Assets().service_worker(["offline"])


def test_no_name_is_one_that_github_pages_leaves_out(hosted):
    assert not [url for url in hosted if re.search(r"/[_.#~]|~($|/)|/(vendor|node_modules)/", url)]


def test_it_has_the_rules_that_were_asked_for_and_nothing_that_needs_a_server(hosted):
    table = hosted[f"{ROOT}en/"].decode()
    assert json_in(table, "site")["rules"] == "classic"
    assert json_in(table, "device")["hasSite"] is False
    assert b"The loser of a hand deals the next." in hosted[f"{ROOT}en/guide/rules/"]

    needs_site = r"(?i)\b(friend|account|review|puzzle|analysis|daily|fair play|club\b|ranked"
    needs_site += r"|tournament|leaderboard|profile|grade|with a clock|host name)"
    for url in filter(re.compile(f"{ROOT}en/").match, hosted):
        assert not re.findall(needs_site, hosted[url].decode()), url


def small_copy(digit, *pages):
    stamp = digit * 12
    page = f'<meta name="release" content="{stamp}">'.encode()
    files = [File(url, page) for url in ("", "en/", *pages)]
    return Copy(stamp, [*files, File(f"static/{stamp}/chunks/common.js", digit.encode())])


def test_a_later_export_takes_the_place_of_an_earlier_and_the_hosts_files_stay(tmp_path):
    used, fresh = tmp_path / "used", tmp_path / "fresh"
    write(small_copy("1", "en/old/", "en/replaced/"), b"first", used)
    own = {"CNAME": b"gin.example.org", ".git/HEAD": b"main", "en/replaced/index.html": b"Mine"}
    (used / ".git").mkdir()
    for name, body in own.items():
        (used / name).write_bytes(body)
    for folder in (used, fresh):
        write(small_copy("2"), b"second", folder)
    assert contents(used) == contents(fresh) | own
    assert not (used / "en/old").exists()
    assert [path.name for path in (used / "static").iterdir()] == ["2" * 12]


@pytest.mark.parametrize(
    ("name", "text", "why"),
    [
        ("index.html", "<h1>My page</h1>", "is not from an earlier export"),
        ("sw.js", "// mine", "is not from an earlier export"),
        ("release.json", '{"version": 3}', "is not from an earlier export"),
        ("release.json", '{"files": [{"url": "notes.txt"}]}', "is not from an earlier export"),
        ("release.json", "[" * 10_000, "is not from an earlier export"),
        ("en", "a file", "is a file, where the export needs a folder"),
    ],
    ids=["page", "worker", "other list", "similar list", "not JSON", "file for folder"],
)
def test_nothing_is_written_if_somebodys_file_is_in_the_way(tmp_path, name, text, why):
    (tmp_path / name).write_text(text)
    with pytest.raises(GinError, match=re.escape(f"{tmp_path / name} {why}")):
        write(small_copy("1"), b"", tmp_path)
    assert contents(tmp_path) == {name: text.encode()}


def test_an_earlier_list_cannot_have_a_file_outside_the_folder_deleted(tmp_path):
    earlier = small_copy("1")
    write(Copy(earlier.stamp, [*earlier.files, File("../outside", b"")]), b"", tmp_path / "site")
    with pytest.raises(GinError, match=r"release\.json is not from an earlier export"):
        write(small_copy("2"), b"", tmp_path / "site")
    assert (tmp_path / "outside").exists()


@pytest.mark.parametrize("has_earlier", [False, True])
def test_an_export_that_fails_says_why_keeps_the_old_list_and_can_be_run_again(
    tmp_path, has_earlier
):
    if has_earlier:
        write(small_copy("1"), b"first", tmp_path)
    listed = contents(tmp_path).get("release.json")
    (tmp_path / ".sw.js.partial").symlink_to("/dev/full")
    with pytest.raises(GinError, match=r"Can't write to .*: No space left on device\."):
        write(small_copy("2"), b"second", tmp_path)
    assert contents(tmp_path).get("release.json") == listed

    write(small_copy("2"), b"second", tmp_path)
    assert json.loads((tmp_path / "release.json").read_bytes())["stamp"] == "2" * 12


def test_unknown_rules_are_refused_before_anything_is_fetched(tmp_path):
    assert "poker" in refused("export", tmp_path / "site", "--rules", "poker")
    assert not (tmp_path / "site").exists()
