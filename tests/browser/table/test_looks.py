import pytest

from tests.browser.looks import (
    PHONE,
    SIZES,
    ZOOMED,
    axe_violations,
    layout_faults,
    resize,
    set_text_size,
    word_faults,
)
from tests.browser.table import states
from tests.browser.untranslated import LOCALE, pseudo, untranslated

TABLE_NAME = "Maximilian Wolfgang Ann"  # in place of three random words, which are English
LONGER_THAN_A_PHONE = {"settings", "house rules", "a hosted table's terms"}


@pytest.mark.parametrize("tour", states.TOURS)
def test_every_state_is_translated_fits_and_passes_axe(pseudo_site, new_page, monkeypatch, tour):
    """The pseudo-language looks just like English, so one tour serves for all three."""
    page, faults = new_page(pseudo_site.url, locale=LOCALE), []
    # One tour puts a hint of its own in the server's place.
    monkeypatch.setattr(states, "LONG_REASON", pseudo(states.LONG_REASON))
    page.route("**/api/table-name", lambda route: route.fulfill(json={"name": TABLE_NAME}))
    for state in tour(pseudo_site, page):
        faults += [f"{state}: in English: {text}" for text in untranslated(page)]
        faults += [f"{state}: {fault}" for fault in axe_violations(page)]
        assert "…." not in page.locator("body").inner_text(), state
        for size in (*SIZES, *ZOOMED):
            resize(page, size)
            found = layout_faults(page, may_scroll=state in LONGER_THAN_A_PHONE)
            faults += [f"{state} at {size}: {fault}" for fault in found]
        resize(page, PHONE)
        faults += [f"{state}: {fault}" for fault in word_faults(page)]
        set_text_size(page, 32)
        found = layout_faults(page, may_scroll=True) + word_faults(page)
        faults += [f"{state} at 32 px: {fault}" for fault in found]
        set_text_size(page, 16)
    assert not faults, "\n".join(faults)
