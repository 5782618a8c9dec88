"""When garbage is collected. A collection pauses every table while it visits every socket."""

import asyncio
import ctypes
import gc
import sys

from ginrummy.service.live.presence import Presence
from ginrummy.service.live.rooms import IDLE_SECONDS

_FEWEST_CLOSED = 200


def collect_rarely() -> None:
    """Moves make no reference cycles, so an automatic collection waits for much growth."""
    gc.freeze()
    gc.set_threshold(250_000)


async def collect_after_crowds(presence: Presence) -> None:
    """A closed socket leaves cycles behind. Collecting once as many have closed as are open keeps
    that garbage to about the size of what is in use.
    """
    closed_before = 0
    while True:
        is_due = presence.sockets_closed - closed_before >= max(len(presence), _FEWEST_CLOSED)
        await asyncio.sleep(IDLE_SECONDS + 5 if is_due else 2)  # for their tables to go too
        if is_due:
            closed_before = presence.sockets_closed
            gc.collect()
            _trim_heap()


def _trim_heap() -> None:
    """glibc keeps what is freed unless it is asked."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
