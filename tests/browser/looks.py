"""Checks on what a page looks like."""

import base64
from collections import Counter
from pathlib import Path

PHONE, PHONE_SIDEWAYS, TABLET, DESKTOP = (375, 667), (667, 375), (820, 1180), (1440, 900)
SIZES = (PHONE, PHONE_SIDEWAYS, TABLET, DESKTOP)
# At 200% zoom a window holds half as many CSS pixels each way.
ZOOMED = tuple((width // 2, height // 2) for width, height in (TABLET, DESKTOP))

_AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
_LAYOUT = Path(__file__).with_name("layout.js")
_WORDS = Path(__file__).with_name("words.js")
_DECODE = """async (png) => {
  const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt());
  const image = await createImageBitmap(new Blob([bytes]));
  const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
  context.drawImage(image, 0, 0);
  return context.getImageData(0, 0, image.width, image.height).data.join();
}"""
_WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.evaluate("new Promise(requestAnimationFrame)")


def await_frames(page):
    """The table hears of a new text size after one frame, and is laid out again by the next."""
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")


def set_text_size(page, pixels):
    """As in the browser's settings, so that media queries follow it too."""
    session = page.context.new_cdp_session(page)
    session.send("Page.setFontSizes", {"fontSizes": {"standard": pixels}})
    await_frames(page)


def axe_violations(page, rules=_WCAG_22_AA):
    if not page.evaluate("'axe' in window"):
        page.evaluate(_AXE.read_text("utf-8") + ";null")
    options = {"runOnly": rules, "resultTypes": ["violations"], "preload": False}
    violations = page.evaluate("async (options) => (await axe.run(options)).violations", options)
    return [
        f"{violation['id']}: {node['html'][:200]} {node['failureSummary']}"
        for violation in violations
        for node in violation["nodes"]
    ]


def layout_faults(page, *, may_scroll=False):
    """On the table page: what scrolls, is clipped or covered, or is too small for a finger.

    With `may_scroll`, the page and its dialog may scroll down, though never across.
    """
    return page.evaluate(_LAYOUT.read_text("utf-8"), may_scroll)


def word_faults(page, *, thorough=False):
    """On any page: sideways scroll, and words that are broken though they would fit on a line.

    If `thorough`, also text that is clipped or overlaps, or is cut short in a wide window.
    """
    return page.evaluate(_WORDS.read_text("utf-8"), thorough)


def dark_violations(page):
    page.emulate_media(color_scheme="dark")
    violations = axe_violations(page, ["color-contrast", "link-in-text-block"])
    page.emulate_media(color_scheme="light")
    return violations


def colours(page, box):
    """How many pixels of each (red, green, blue) are drawn in a box, as `bounding_box` gives it."""
    png = base64.b64encode(page.screenshot(clip=box)).decode()
    values = [int(value) for value in page.evaluate(_DECODE, png).split(",")]
    return Counter(zip(values[::4], values[1::4], values[2::4], strict=True))


def part_of(box, left, top, right, bottom):
    """A box within or beside another, by shares of its width and height."""
    return {
        "x": box["x"] + box["width"] * left,
        "y": box["y"] + box["height"] * top,
        "width": box["width"] * (right - left),
        "height": box["height"] * (bottom - top),
    }
