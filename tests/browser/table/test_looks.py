import pytest

from tests.browser.looks import PHONE, SIZES, ZOOMED, axe_violations, layout_faults, resize
from tests.browser.table.states import TOURS


@pytest.mark.parametrize("tour", TOURS)
def test_every_state_fits_every_screen_and_passes_axe(server, new_page, tour):
    page, faults = new_page(), []
    for state in tour(server, page):
        faults += [f"{state}: {fault}" for fault in axe_violations(page)]
        assert "…." not in page.locator("body").inner_text(), state
        for size in (*SIZES, *ZOOMED):
            resize(page, size)
            faults += [f"{state} at {size}: {fault}" for fault in layout_faults(page)]
        resize(page, PHONE)
    assert not faults, "\n".join(faults)
