"""When garbage is collected. A collection pauses every table, for seconds if it visits a crowd.

Moves, tables and sockets make no reference cycles, so nearly everything is freed without one.
In the load benchmark's evening of 5,000 tables, Python's own schedule stops every table for up to
2 s about every 100 s, even with a threshold of 250,000, and finds almost nothing. Then 99% of moves
take 436 ms to arrive, and with this schedule 71 ms.
"""

import asyncio
import gc
import sys
from collections.abc import Sized

SECONDS_IN_A_CROWD, SECONDS_OTHERWISE = 1, 30
_CROWD = 500  # sockets and tables
_YOUNG_AT_ONCE = 20_000  # more than a second of play adds, at any size
_NEVER = 2**31 - 1
_BLOCKS_EACH = 1000  # of memory, for a socket or a table: about twice what one takes
_GROWTH = 1.25


def collect_only_the_young() -> None:
    """In a crowd it takes a burst of garbage to set this off, such as a flood of bad requests."""
    gc.set_threshold(_YOUNG_AT_ONCE, _NEVER)


async def collect_when_grown(sockets: Sized, tables: Sized) -> None:
    """Visit every object once memory has grown by more than the crowd accounts for. Until then,
    keep a crowd's young objects few, since visiting them would add 20 µs to each move.
    """
    least = sys.getallocatedblocks()
    while True:
        crowd, blocks = len(sockets) + len(tables), sys.getallocatedblocks()
        if blocks > _GROWTH * least + _BLOCKS_EACH * crowd:
            gc.collect()
            least = sys.getallocatedblocks()
        elif crowd > _CROWD:
            gc.freeze()  # this pair makes every object old, and visits none
            gc.unfreeze()
        least = min(least, blocks)
        await asyncio.sleep(SECONDS_IN_A_CROWD if crowd > _CROWD else SECONDS_OTHERWISE)
