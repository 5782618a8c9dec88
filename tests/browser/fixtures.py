"""A real Chromium, and the sites that it visits.

Any test fails on a script error, a 500, a missing file, or a CSP violation, which a request to
another site would be.
"""

import asyncio
import json
import re

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.looks import PHONE
from tests.browser.untranslated import write_pseudo_language
from tests.support.chromium import launch_options
from tests.support.languages import server_with_languages
from tests.support.server import FIXED_SECRETS, Server

ENTRY_CODE = "open sesame"
TIMEOUT_MS = 60_000
# No page lives long enough to repay V8's optimising compilers.
_NO_OPTIMISING = (
    "--js-flags=--max-opt=1 --single-threaded --no-wasm-tier-up --no-wasm-dynamic-tiering"
)
# Chromium logs every refusal and every dropped connection. The pages are meant to handle those.
_NETWORK_NOISE = re.compile(r"Failed to load resource(?!.*status of 500)|WebSocket connection to")
_FIRST_SETTINGS = """
if (location.protocol === "http:" && !localStorage.getItem("ginrummy.settings"))
  localStorage.setItem("ginrummy.settings", JSON.stringify({version: 1, value: %s}));
"""
# Or each test that ends a game would have a service worker fetch the guide.
_KEEPS_NOTHING = """
if (location.protocol === "http:" && !localStorage.getItem("ginrummy.device.offline"))
  localStorage.setItem("ginrummy.device.offline", '{"version": 1, "value": {"keep": false}}');
"""
# With the fixed secrets, this cut deals two short hands, the first with every kind of turn in it.
_FIXED_CUT = """
crypto.getRandomValues = (bytes) => Object.assign(bytes, [0x12, 0x82]);
"""
# Styling and drawing the cards' pictures is a third of a page's work, and they move nothing.
_BLANK_CARDS = """
document.onreadystatechange = () => document.querySelector("svg.deck")?.replaceChildren();
"""

expect.set_options(timeout=TIMEOUT_MS)


@pytest.fixture(scope="session")
def _chromium():
    options = launch_options(_NO_OPTIMISING)
    with sync_playwright() as playwright, playwright.chromium.launch(**options) as browser:
        loop = asyncio.get_running_loop()
        asyncio._set_running_loop(None)
        yield browser, loop
        asyncio._set_running_loop(loop)


@pytest.fixture
def browser(_chromium):
    """Playwright marks its event loop as running, which would stop any async test that follows."""
    launched, loop = _chromium
    asyncio._set_running_loop(loop)
    yield launched
    asyncio._set_running_loop(None)


def shared_site(tmp_path_factory, *flags):
    """For a fixture to yield from. Its deals are the same in every run."""
    folder = tmp_path_factory.mktemp("site")
    with Server(folder, "--no-rate-limits", *flags, prelude=FIXED_SECRETS) as running:
        yield running
    assert "Traceback" not in running.log, running.log


@pytest.fixture(scope="session")
def website(tmp_path_factory):
    yield from shared_site(tmp_path_factory)


@pytest.fixture(scope="module")
def club_site(tmp_path_factory):
    """For members only."""
    yield from shared_site(tmp_path_factory, "--entry-code", ENTRY_CODE)


@pytest.fixture(scope="module")
def pseudo_site(tmp_path_factory):
    """It speaks the pseudo-language."""
    folder = tmp_path_factory.mktemp("pseudo-language")
    write_pseudo_language(folder)
    with server_with_languages(folder) as server:
        yield server


@pytest.fixture
def new_page(browser, request):
    """`new_page()` is a blank page on a device of its own, whose relative addresses go to `url`.

    `settings` are the player's first settings, on top of the instant speed. Cards have no pictures
    unless there is `card_art`. A device with a `profile` folder outlives its browser. Unless it
    `may_keep` the game, that is switched off. Any other keyword goes to Playwright's `new_context`.
    """
    contexts, faults = [], []

    def open_page(
        url=None,
        *,
        size=PHONE,
        settings=None,
        card_art=False,
        profile=None,
        may_keep=False,
        **options,
    ):
        url = url or request.getfixturevalue("website").url
        viewport = {"width": size[0], "height": size[1]}
        options = {"base_url": url, "viewport": viewport, "reduced_motion": "reduce"} | options
        if profile:
            options |= launch_options(_NO_OPTIMISING)
            context = browser.browser_type.launch_persistent_context(profile, **options)
        else:
            context = browser.new_context(**options)
        contexts.append(context)
        context.set_default_timeout(TIMEOUT_MS)
        script = _FIRST_SETTINGS % json.dumps({"speed": "instant"} | (settings or {}))
        script += "" if may_keep else _KEEPS_NOTHING
        context.add_init_script(_FIXED_CUT + ("" if card_art else _BLANK_CARDS) + script)
        _watch(context, faults)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


def _watch(context, faults):
    """By the console alone, since a listener for every request is costly."""

    def on_console(message):
        address, text = message.location["url"], message.text
        is_missing_file = "/static/" in address and "status of 4" in text
        if message.type == "error" and (is_missing_file or not _NETWORK_NOISE.search(text)):
            faults.append(f"{text} ({address})")

    context.on("console", on_console)
    context.on("weberror", lambda error: faults.append(error.error.stack))
