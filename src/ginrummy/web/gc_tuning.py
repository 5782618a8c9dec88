"""When garbage is collected. A collection pauses every table while it visits every socket.

docs/capacity.md, under Tuning, has what each of these three measures saves.
"""

import asyncio
import gc
from collections import Counter

from ginrummy.service.live.returning import Returning
from ginrummy.service.live.rooms import IDLE_SECONDS

_FEWEST_CLOSED = 200

sockets: Counter[str] = Counter()  # how many this process has "opened" and "closed"


def collect_rarely() -> None:
    """Moves make no reference cycles, so an automatic collection waits for much growth."""
    gc.set_threshold(250_000)


async def spare_returning_crowd(returning: Returning) -> None:
    """What a crowd allocates as it comes back is not garbage, and looking would keep it waiting."""
    while returning.is_under_way:
        gc.freeze()  # this pair moves every object to the oldest generation, and visits none
        gc.unfreeze()
        await asyncio.sleep(0.1)


async def collect_after_crowds() -> None:
    """A closed socket leaves cycles behind. Collecting once as many have closed as are open keeps
    that garbage to about the size of what is in use.
    """
    collected = 0
    while True:
        await asyncio.sleep(2)
        still_open = sockets["opened"] - sockets["closed"]
        if sockets["closed"] - collected >= max(still_open, _FEWEST_CLOSED):
            await asyncio.sleep(IDLE_SECONDS + 5)  # until their tables have left memory too
            collected = sockets["closed"]
            gc.collect()
