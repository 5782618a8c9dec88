"""When garbage is collected. A collection stops every table while it visits every socket."""

import asyncio
import ctypes
import gc
import sys

from ginrummy.service.live.presence import Presence
from ginrummy.service.live.rooms import IDLE_SECONDS

_FEWEST_DEPARTURES = 200


def spare_the_collector() -> None:
    """Play makes no cycles, so between `give_back`'s collections only much growth starts one."""
    gc.freeze()
    gc.set_threshold(250_000)


async def give_back(presence: Presence) -> None:
    """Collect when as many sockets have closed as are open: garbage then at most doubles them."""
    collected_at = 0
    while True:
        is_due = presence.departures - collected_at >= max(len(presence), _FEWEST_DEPARTURES)
        await asyncio.sleep(IDLE_SECONDS + 5 if is_due else 2)  # for their tables to go too
        if is_due:
            collected_at = presence.departures
            gc.collect()
            _trim_heap()


def _trim_heap() -> None:
    """glibc keeps what is freed unless it is asked."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
