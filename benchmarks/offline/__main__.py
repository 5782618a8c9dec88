"""How soon Chromium plays Expert Hank by itself, and what that costs. The baseline is the same
browser with the site in reach, on loopback. It needs `ginrummy offline` to have been run.

Each start is a new browser process. A wait is from the player's last tap until Hank's whole turn is
on screen, at the instant speed, so it is longer than any one of his moves.

On two cores of an AMD EPYC, these are the medians of seven starts, from the address to a hand on
screen and to the end of Hank's first turn. The memory is that of the page's and worker's processes.

                                       a hand  his turn  memory
    a stored game on the device        0.28 s  2.07 s    258 MB
    a new game on the device           1.28 s  1.92 s    250 MB
    a game on the site, over loopback  0.21 s  0.35 s    124 MB

These are the waits over 1,000 turns, and the page's longest task.

                                median  99% within  worst   task   memory
    on the device               77 ms   383 ms      608 ms  57 ms  356 MB
    on the site, over loopback  36 ms   83 ms       141 ms  74 ms  335 MB

python -m benchmarks.offline [TURNS]
"""

import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles
from typing import Any, NamedTuple

import psutil
from playwright.sync_api import BrowserType, Page, sync_playwright

from tests.browser.driving import open_table
from tests.features.offline.devices import keep
from tests.support.chromium import launch_options
from tests.support.proxy import Proxy
from tests.support.server import Server

STARTS = 7
_PLAYER = Path(__file__).with_name("player.js")
_SETTINGS = """localStorage["ginrummy.settings"] ??=
  '{"version": 1, "value": {"speed": "instant", "level": "expert"}}'"""


class Device(NamedTuple):
    chromium: BrowserType
    profile: Path
    url: str

    @contextmanager
    def started(self) -> Iterator[Page]:
        options: dict[str, Any] = launch_options() | {"viewport": {"width": 390, "height": 720}}
        with self.chromium.launch_persistent_context(self.profile, **options) as browser:
            browser.add_init_script(_SETTINGS)
            browser.add_init_script(path=_PLAYER)
            yield browser.new_page()

    def play(self, turns: int, forget: bool = False) -> dict[str, Any]:
        with self.started() as page:
            began = time.time()
            page.goto(self.url, wait_until="commit")
            page.wait_for_url(lambda url: url.endswith("/en/") or "/t/" in url, wait_until="commit")
            page.wait_for_function("() => globalThis.play")
            measured: dict[str, Any] = page.evaluate("turns => play(turns)", turns)
            measured["hand"] = measured["handAt"] / 1000 - began
            measured["reply"] = measured["firstReplyAt"] / 1000 - began
            measured["memory"] = _renderers_memory()
            if forget:
                games = {"origin": self.url, "storageTypes": "indexeddb"}
                page.context.new_cdp_session(page).send("Storage.clearDataForOrigin", games)
                page.evaluate("localStorage.removeItem('ginrummy.playing-on-device')")
            return measured


def _renderers_memory() -> int:
    """The proportional set size of the processes that run pages and workers."""
    children = psutil.Process().children(recursive=True)
    renderers = [each for each in children if "--type=renderer" in " ".join(each.cmdline())]
    return sum(each.memory_full_info().pss for each in renderers)


def report_starts(name: str, starts: list[dict[str, Any]]) -> None:
    hand, reply = ([each[key] for each in starts] for key in ("hand", "reply"))
    print(
        f"{name:<22}a hand in {median(hand):.2f} s (worst {max(hand):.2f}), "
        f"Hank's first turn in {median(reply):.2f} s (worst {max(reply):.2f}), "
        f"longest task {max(each['longestTask'] for each in starts):.0f} ms; "
        f"{median(each['memory'] for each in starts) / 1e6:.0f} MB",
        flush=True,
    )


def report_play(name: str, measured: dict[str, Any]) -> None:
    waits = measured["waits"]
    print(
        f"{name:<22}{len(waits)} turns: median {median(waits):.0f} ms, "
        f"99% in {quantiles(waits, n=100)[98]:.0f} ms, worst {max(waits):.0f} ms; "
        f"longest task {measured['longestTask']:.0f} ms; {measured['memory'] / 1e6:.0f} MB",
        flush=True,
    )


def main() -> None:
    turns = int(sys.argv[1]) if len(sys.argv) > 1 else 1000
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        with Server(Path(folder), "--no-rate-limits") as server, Proxy(server) as proxy:
            device = Device(playwright.chromium, Path(folder, "profile"), proxy.url)
            report_play("site", device.play(turns))
            report_starts("site", [device.play(1) for _ in range(STARTS)])
            with device.started() as page:
                open_table(page, proxy.url).wait_for_load_state("networkidle")
                before = proxy.bytes_passed
                keep(page)
                print(f"Keeping it fetched {(proxy.bytes_passed - before) / 1e6:.2f} MB.")
        report_starts("device, a new game", [device.play(1, forget=True) for _ in range(STARTS)])
        report_play("device", device.play(turns))
        report_starts("device, a stored game", [device.play(1) for _ in range(STARTS)])


if __name__ == "__main__":
    main()
