"""The manual's proxy recipes, under the real programs. It needs Debian's nginx, apache2 and caddy,
so it runs only when it is named:

python run.py test tests/web/recipes.py
"""

import os
import re
import shlex
import socket
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.support.client import HTTP, next_message, send, two_at_a_table
from tests.support.command import ginrummy
from tests.support.ports import reserved_port
from tests.support.processes import spawned
from tests.support.server import Server
from tests.support.waiting import TIMEOUT, until

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs" / "public-server.md").read_text("utf-8")
CERTIFICATE = """openssl req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem
    -subj /CN=localhost -addext subjectAltName=IP:127.0.0.1"""


def nginx(recipe, folder, port):
    recipe = recipe.replace("listen 443", f"listen 127.0.0.1:{port}")
    usual = f"daemon off; pid {folder}/pid; error_log {folder}/error.log; events {{}}"
    (folder / "config").write_text(f"{usual} http {{ access_log {folder}/access.log; {recipe} }}")
    return ["/usr/sbin/nginx", "-e", folder / "error.log", "-c", folder / "config"]


def apache(recipe, folder, port):
    lines = [
        f"LoadModule {name}_module /usr/lib/apache2/modules/mod_{name}.so"
        for name in ("mpm_event", "authz_core", "ssl", "proxy", "proxy_http", "headers")
    ]
    lines += [f"ServerRoot {folder}", "PidFile pid", "User www-data", "Group www-data"]
    lines += ["ErrorLog error.log", 'LogFormat "%r %{Referer}i" common']
    lines += ["CustomLog access.log common", f"Listen 127.0.0.1:{port}"]
    (folder / "config").write_text("\n".join([*lines, recipe.replace("*:443", f"*:{port}")]))
    return ["/usr/sbin/apache2", "-DFOREGROUND", "-f", folder / "config"]


def recipes(language, folder, *servers):
    subprocess.run(CERTIFICATE.split(), cwd=folder, check=True, capture_output=True)
    manual = re.sub("/etc/letsencrypt/live/gin.example.org|/var/log/nginx", str(folder), MANUAL)
    return [
        re.sub(r":800(\d)\b", lambda port: f":{servers[int(port[1]) % len(servers)].port}", recipe)
        for recipe in re.findall(f"```{language}\n(.*?)```", manual, re.DOTALL)
    ]


def routing_nginx(folder, port, servers):
    site, upstream = recipes("nginx", folder, *servers)
    site = site.replace(f"127.0.0.1:{servers[0].port}", "ginrummy").replace("443 ssl", "443")
    return nginx(upstream + site, folder, port)


def routing_caddy(folder, port, servers):
    [line] = [each for each in recipes("sh", folder, *servers) if "caddy run" in each]
    on_loopback = "{\n\tadmin off\n\tdefault_bind 127.0.0.1\n"
    config = (ROOT / "Caddyfile").read_text().replace("{\n", on_loopback, 1)
    (folder / "Caddyfile").write_text(config)
    line = line.replace("gin.example.org", f"http://127.0.0.1:{port}")
    return ["env", "-C", folder, "XDG_CONFIG_HOME=.", "XDG_DATA_HOME=.", *shlex.split(line)]


@contextmanager
def running(command, port):
    def is_listening():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    # Apache stops by signalling its whole process group.
    with subprocess.Popen(command, start_new_session=True) as process:
        try:
            until(is_listening)
            yield
        finally:
            process.terminate()


@pytest.mark.parametrize("proxy", [nginx, apache])
def test_a_recipe_passes_the_doctor_and_logs_no_invitation(proxy, tmp_path):
    port = reserved_port()
    url, trusting = f"https://127.0.0.1:{port}", {"SSL_CERT_FILE": f"{tmp_path}/fullchain.pem"}
    flags = "--metrics", "--public-url", url, "--trusted-proxy", "127.0.0.1"
    invitation = f"{url}/t/TABLE?code=SESAME"  # as release 1.1 wrote them
    with (
        Server(tmp_path / "site", *flags) as server,
        running(proxy(recipes(proxy.__name__, tmp_path, server)[0], tmp_path, port), port),
    ):
        # Not forked, since the certificates to trust are read as aiohttp is imported.
        doctor = ginrummy("doctor", url, start=spawned, env=os.environ | trusting)
        assert doctor.returncode == 0, doctor.stdout
        assert HTTP.get(f"{url}/metrics").status_code == 403
        HTTP.get(invitation, headers={"Referer": invitation})
        server.stop()
        assert HTTP.get(invitation, headers={"Referer": invitation}).status_code in (502, 503)
    logs = "".join(log.read_text() for log in tmp_path.glob("*.log"))
    assert not re.search("TABLE|SESAME", logs), logs


def sockets_in(server):
    metrics = HTTP.get(f"{server.url}/metrics").text
    return sum(map(float, re.findall(r"^ginrummy_(?:sockets|onlookers) (.*)", metrics, re.M)))


def sit_and_watch(stack, table_id, ann, ben):
    places = (ann, table_id), (ben, table_id), (ann, f"{table_id}/watch")
    sockets = [stack.enter_context(client.socket(place)) for client, place in places]
    for each in sockets:
        each.recv(TIMEOUT)
    return sockets


@pytest.mark.parametrize("proxy", [routing_nginx, routing_caddy])
def test_everyone_at_a_table_goes_to_one_process_and_to_the_other_if_it_dies(
    proxy, postgres, tmp_path
):
    port, database, flags = (
        reserved_port(),
        postgres.new_database(),
        ("--metrics", "--no-rate-limits"),
    )
    front = SimpleNamespace(url=f"http://127.0.0.1:{port}", port=port)
    with ExitStack() as stack:
        servers = [
            stack.enter_context(Server(tmp_path / name, *flags, database=database)) for name in "ab"
        ]
        stack.enter_context(running(proxy(tmp_path, port, servers), port))
        tables = {}
        for _ in range(20):
            table, before = two_at_a_table(front, private=False), [*map(sockets_in, servers)]
            sit_and_watch(stack, *table)
            added = [sockets_in(each) - had for each, had in zip(servers, before, strict=True)]
            assert sorted(added) == [0, 3]
            tables[added.index(3)] = table
        assert len(tables) == 2
        servers[0].kill()
        for table in tables.values():
            anns, bens, _ = sit_and_watch(stack, *table)
            send(anns, 1, "ready")
            assert next_message(bens)["table"]["version"] == 2
