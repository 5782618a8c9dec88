"""When garbage is collected. A collection pauses every table while it visits every socket."""

import asyncio
import ctypes
import gc
import sys

from ginrummy.service.live.rooms import IDLE_SECONDS
from ginrummy.service.startup import RunningSite

_FEWEST_CLOSED = 200
_CHECK_SECONDS = 0.1


def collect_rarely() -> None:
    """Moves make no reference cycles, so an automatic collection waits for much growth."""
    _count_all_as_old()
    gc.set_threshold(250_000)


def _count_all_as_old() -> None:
    """It moves every object to the oldest generation without visiting any."""
    gc.freeze()
    gc.unfreeze()


async def spare_returning_crowds(site: RunningSite) -> None:
    """What a crowd allocates as it comes back is not garbage, and looking would keep it waiting."""
    while site.timekeeper.returning.is_under_way:
        _count_all_as_old()
        await asyncio.sleep(_CHECK_SECONDS)


async def collect_after_crowds(site: RunningSite) -> None:
    """A closed socket leaves cycles behind. Collecting once as many have closed as are open keeps
    that garbage to about the size of what is in use.
    """
    players, closed_before = site.presence, 0
    while True:
        is_due = players.sockets_closed - closed_before >= max(len(players), _FEWEST_CLOSED)
        await asyncio.sleep(IDLE_SECONDS + 5 if is_due else 2)  # for their tables to go too
        if is_due:
            closed_before = players.sockets_closed
            gc.collect()
            _trim_heap()


def _trim_heap() -> None:
    """glibc keeps what is freed unless it is asked."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
