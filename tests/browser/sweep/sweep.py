"""Visits every screen at every size, in English, in German and with 32 px text. It saves pictures
in build/screens/, and fails with what is clipped, overlaps, is broken or displeases axe.

It is not part of the test run. `-k` picks tours and languages, as in `-k "pad and German"`.

python run.py test tests/browser/sweep/sweep.py -n 2
"""

import re
from pathlib import Path

import pytest

from tests.browser.looks import (
    PHONE,
    SIZES,
    await_frames,
    axe_violations,
    dark_violations,
    layout_faults,
    resize,
    set_text_size,
    word_faults,
)
from tests.browser.sweep import pages
from tests.browser.sweep.locators import translate_locators
from tests.browser.table import states
from tests.support.server import FIXED_SECRETS, Server

FOLDER = Path(__file__).parents[3] / "build" / "screens"
LANGUAGES = {"English": "en", "German": "de"}
# The window and the size of the text. The last of each is where its tour goes on.
VIEWS = {
    "en": [(size, text) for text in (32, 16) for size in reversed(SIZES)],
    "de": [(PHONE, 32), *((size, 16) for size in reversed(SIZES))],
}
TALLEST_PICTURE = 3000


@pytest.mark.usefixtures("with_backups")
@pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)
@pytest.mark.parametrize("tour", [*pages.TOURS, *states.TOURS], ids=lambda tour: _name_of(tour))
def test_screens(new_page, tmp_path, monkeypatch, tour, language):
    if language != "en":
        translate_locators(monkeypatch, language)
    faults = {}
    with Server(tmp_path, "--no-rate-limits", prelude=FIXED_SECRETS) as server:
        page = new_page(server.url, locale=language, card_art=True)
        page.goto("/fair")  # a page uses the typefaces only if it has them from the start
        for state in tour(server, page):
            screen = re.sub(r"\W+", "-", state).strip("-")
            for view, fault in _look_at(page, FOLDER / _name_of(tour) / screen, language):
                faults.setdefault(f"{state}: {fault}", []).append(view)
    if faults:
        lines = [f"{fault} ({', '.join(views)})" for fault, views in faults.items()]
        pytest.fail("\n".join(lines), pytrace=False)


def _name_of(tour):
    return f"{'table' if tour in states.TOURS else 'page'}-{tour.__name__}"


def _look_at(page, stem, language):
    """Yields each fault, after the view that has it."""
    if language == "en":
        yield from (("light", fault) for fault in axe_violations(page))
        yield from (("dark", fault) for fault in dark_violations(page))
    is_table, text_now = page.locator("main .bar").count(), 16
    for size, text in VIEWS[language]:
        if text != text_now:
            set_text_size(page, text_now := text)
        resize(page, size)
        await_frames(page)
        view = f"{size[0]}x{size[1]}-{text}px"
        faults = word_faults(page, thorough=True)
        if is_table:
            faults += layout_faults(page, may_scroll=text > 16 or _has_dialog(page))
        yield from ((view, fault) for fault in faults)
        _take_picture(page, f"{stem}.{language}-{view}.jpg", is_whole=not is_table, text=text)


def _take_picture(page, path, *, is_whole, text):
    width, height = page.viewport_size.values()
    is_whole = is_whole and not _has_dialog(page)
    # A picture of more than the window puts the text's size back, so a taller window stands in.
    if is_whole and text > 16 and height > width:
        resize(page, (width, min(page.evaluate("document.body.scrollHeight"), TALLEST_PICTURE)))
    clip = {"x": 0, "y": 0, "width": width, "height": TALLEST_PICTURE}
    page.screenshot(path=path, full_page=is_whole and text == 16, clip=clip, caret="initial")
    assert page.evaluate("parseInt(getComputedStyle(document.documentElement).fontSize)") >= text


def _has_dialog(page):
    return page.evaluate("!!document.querySelector('dialog[open]')")
