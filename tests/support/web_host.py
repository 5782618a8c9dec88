"""A plain web host for a folder, on a free loopback port."""

from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from tests.support.ports import reserved_port


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def web_host(folder):
    """Gives its address."""
    address = "127.0.0.1", reserved_port()
    with ThreadingHTTPServer(address, partial(_Quiet, directory=folder)) as host:
        Thread(target=host.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{host.server_port}"
        finally:
            host.shutdown()
