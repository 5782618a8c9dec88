"""A server that offers the languages of a test's own .po files."""

from contextlib import contextmanager

from tests.support.server import FIXED_SECRETS, Server

_PRELUDE = """
from pathlib import Path

from ginrummy.i18n import languages

languages.FOLDER = Path({folder!r})
languages.forget()
"""


@contextmanager
def server_with_languages(folder):
    """The .po files in this folder stand in for those in locales/."""
    prelude = FIXED_SECRETS + _PRELUDE.format(folder=str(folder))
    with Server(folder, "--no-rate-limits", prelude=prelude) as server:
        yield server
    assert "Traceback" not in server.log, server.log
