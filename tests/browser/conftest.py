"""A real Chromium. Any test fails on a script error, a CSP violation or a request elsewhere."""

import json
import re
import shutil
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.looks import PHONE

TIMEOUT_MS = 60_000
# The shell is Chromium without a window's own interface, which costs more than our pages do.
_BROWSERS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
_LIGHTWEIGHT_ARGS = ["--no-proxy-server", "--disable-gpu", "--disable-software-rasterizer"]
# Chromium logs every refusal and every dropped connection. The pages are meant to handle those.
_NETWORK_NOISE = re.compile(r"Failed to load resource|WebSocket connection to")
_SEED_SETTINGS = """
if (location.protocol === "http:" && !localStorage.getItem("ginrummy.settings"))
  localStorage.setItem("ginrummy.settings", JSON.stringify({version: 1, value: %s}))
"""

expect.set_options(timeout=TIMEOUT_MS)


# Playwright keeps an event loop running, so it must stop before the async tests of other packages.
@pytest.fixture(scope="package")
def chromium():
    """Playwright's launcher, and the options that pick the system's Chromium if there is one."""
    found = map(shutil.which, _BROWSERS)
    # Unlike 127.0.0.1, this name is not a secure context: it stands for a home network.
    options = {
        "executable_path": next(filter(None, found), None),
        "args": ["--host-resolver-rules=MAP home.test 127.0.0.1", *_LIGHTWEIGHT_ARGS],
    }
    with sync_playwright() as playwright:
        yield playwright.chromium, options


@pytest.fixture(scope="package")
def browser(chromium):
    launcher, options = chromium
    with launcher.launch(**options) as launched:
        yield launched


@pytest.fixture
def new_page(chromium, browser, server):
    """`new_page()` is a blank page on a device of its own, whose relative addresses go to `url`.

    Keywords other than these go to Playwright's `new_context`. `settings` are the player's first
    settings, on top of the instant speed. A device with a `profile` folder outlives its browser.
    """
    contexts, faults = [], []

    def open_page(url=None, *, size=PHONE, settings=None, profile=None, **options):
        url = url or server.url
        viewport = {"width": size[0], "height": size[1]}
        options = {"base_url": url, "viewport": viewport, "reduced_motion": "reduce"} | options
        if profile:
            context = chromium[0].launch_persistent_context(profile, **chromium[1], **options)
        else:
            context = browser.new_context(**options)
        contexts.append(context)
        context.set_default_timeout(TIMEOUT_MS)
        context.add_init_script(
            _SEED_SETTINGS % json.dumps({"speed": "instant"} | (settings or {}))
        )
        _watch(context, urlsplit(url).port, faults)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


def _watch(context, port, faults):
    def on_console(message):
        if message.type == "error" and not _NETWORK_NOISE.search(message.text):
            faults.append(message.text)

    def on_request(request):
        address = urlsplit(request.url)
        is_ours = address.hostname in ("127.0.0.1", "home.test") and address.port == port
        if address.scheme not in ("data", "blob") and not is_ours:
            faults.append(f"A request to another site: {request.url}")

    def on_response(response):
        if response.status == 500 or (response.status >= 400 and "/static/" in response.url):
            faults.append(f"{response.status} from {response.url}")

    context.on("console", on_console)
    context.on("weberror", lambda error: faults.append(error.error.stack))
    context.on("request", on_request)
    context.on("response", on_response)
