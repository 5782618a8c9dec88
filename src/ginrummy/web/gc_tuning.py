"""When garbage is collected. A collection pauses every table, for seconds if it visits a crowd.

So only the youngest objects are visited as a matter of course, a few at a time. Tables and sockets
make no reference cycles, and are freed with no collection. docs/capacity.md, under Tuning, has
the figures.
"""

import asyncio
import gc
import sys
from collections.abc import Sized

CHECK_SECONDS = 30
_YOUNG_AT_ONCE = 2000
_NEVER = 2**31 - 1
# Blocks of memory that a socket or a table may take: about twice what one does.
_BLOCKS_EACH = 1500
_GROWTH = 1.25


def collect_only_the_young() -> None:
    gc.set_threshold(_YOUNG_AT_ONCE, _NEVER)


async def collect_when_grown(sockets: Sized, tables: Sized) -> None:
    """Visit every object, but only once memory has grown by more than the crowd accounts for."""
    least = sys.getallocatedblocks()
    while True:
        await asyncio.sleep(CHECK_SECONDS)
        blocks = sys.getallocatedblocks()
        if blocks > _GROWTH * least + _BLOCKS_EACH * (len(sockets) + len(tables)):
            gc.collect()
            least = sys.getallocatedblocks()
        else:
            least = min(least, blocks)
