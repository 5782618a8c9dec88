import asyncio
import sqlite3
from contextlib import closing

import pytest

from ginrummy.engine.errors import GinError
from ginrummy.web.doctor import examine
from tests.support.client import HTTP, two_in_play
from tests.support.command import ginrummy
from tests.support.ports import reserved_port
from tests.support.proxy import Proxy
from tests.support.server import Server
from tests.support.waiting import until


def faults(url):
    return {subject: text for subject, is_right, text in asyncio.run(examine(url)) if not is_right}


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    """A members-only site whose public address is a proxy's."""
    port = reserved_port()
    flags = ["--entry-code", "heron", "--trusted-proxy", "127.0.0.1"]
    flags += ["--public-url", f"http://127.0.0.1:{port}"]
    with Server(tmp_path_factory.mktemp("club"), *flags) as running:
        running.proxy_port = port
        yield running


def test_a_sound_site_passes_and_keeps_nothing_of_the_visit(club):
    with Proxy(club, port=club.proxy_port) as proxy:
        done = ginrummy("doctor", proxy.url)
    assert done.returncode == 0, done.stdout
    assert [line[:2] for line in done.stdout.splitlines()] == ["ok"] * 6
    assert "You are seen as 198.51.100.7" in done.stdout
    with closing(sqlite3.connect(club.database)) as database:
        assert database.execute("SELECT count(*) FROM players").fetchone() == (0,)


@pytest.mark.usefixtures("with_backups")
def test_a_site_that_cannot_back_itself_up_goes_on_and_says_so(tmp_path):
    with Server(tmp_path) as server:
        server.backups.touch()
        table_id, mover, _ = two_in_play(server)
        mover.move(table_id, "resign")
        until(lambda: "The daily backup has failed" in server.log)
        health = HTTP.get(f"{server.url}/healthz")
        assert (health.status_code, "backup" in health.json()["warning"]) == (200, True)
        assert "warning" in faults(server.url)["health"]


@pytest.mark.parametrize(
    ("dropped", "subject", "advice"),
    [
        ("upgrade", "socket", "upgrade=websocket"),
        ("cookie", "cookies", "Set-Cookie and Cookie"),
        ("x-forwarded-for", "forwarded addresses", "sends no X-Forwarded-For"),
    ],
)
def test_a_header_that_the_proxy_drops_is_the_only_fault(club, dropped, subject, advice):
    with Proxy(club, port=club.proxy_port, drops=[dropped]) as proxy:
        found = faults(proxy.url)
    assert list(found) == [subject]
    assert advice in found[subject]


def test_flags_that_are_missing_or_wrong_are_given_their_values(server, club):
    assert faults(server.url) == {}
    assert f"--public-url {club.url}." in faults(club.url)["public address"]
    with Proxy(server) as proxy:
        found = faults(proxy.url)
    assert found.pop("public address").endswith(f"--public-url {proxy.url}.")
    assert found.pop("forwarded addresses").endswith("--trusted-proxy 127.0.0.1.")
    assert found == {}


def test_a_site_that_is_under_a_path_or_is_not_there_is_explained(server):
    with Proxy(server, prefix="/gin") as proxy:
        assert "host name of its own" in faults(f"{proxy.url}/gin/")["page"]
        assert "isn't ginrummy's" in faults(proxy.url)["page"]
    assert "doesn't speak HTTPS" in faults(server.url.replace("http", "https"))["connection"]
    done = ginrummy("doctor", proxy.url)
    assert (done.returncode, "Check the name, the port" in done.stdout) == (1, True)
    with pytest.raises(GinError, match="write it like"):
        faults("gin.example.org")
