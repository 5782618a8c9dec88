"""The manual's proxy recipes, under the real programs. It needs Debian's nginx and apache2, so it
runs only when it is named:

python run.py test tests/web/recipes.py
"""

import os
import re
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.support.client import HTTP
from tests.support.command import ginrummy
from tests.support.ports import reserved_port
from tests.support.server import Server
from tests.support.waiting import until

MANUAL = (Path(__file__).parents[2] / "docs" / "public-server.md").read_text("utf-8")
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


@contextmanager
def running(proxy, folder, port, server):
    recipe = re.search(f"```{proxy.__name__}\n(.*?)```", MANUAL, re.DOTALL)[1]
    recipe = re.sub("/etc/letsencrypt/live/gin.example.org|/var/log/nginx", str(folder), recipe)
    command = proxy(recipe.replace(":8000", f":{server.port}"), folder, port)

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
    subprocess.run(CERTIFICATE.split(), cwd=tmp_path, check=True, capture_output=True)
    port = reserved_port()
    url, trusting = f"https://127.0.0.1:{port}", {"SSL_CERT_FILE": f"{tmp_path}/fullchain.pem"}
    flags = "--metrics", "--public-url", url, "--trusted-proxy", "127.0.0.1"
    invitation = f"{url}/t/TABLE?code=SESAME"  # as release 1.1 wrote them
    with Server(tmp_path / "site", *flags) as server, running(proxy, tmp_path, port, server):
        doctor = ginrummy("doctor", url, env=os.environ | trusting)
        assert doctor.returncode == 0, doctor.stdout
        assert HTTP.get(f"{url}/metrics").status_code == 403
        HTTP.get(invitation, headers={"Referer": invitation})
        server.stop()
        assert HTTP.get(invitation, headers={"Referer": invitation}).status_code in (502, 503)
    logs = "".join(log.read_text() for log in tmp_path.glob("*.log"))
    assert not re.search("TABLE|SESAME", logs), logs
