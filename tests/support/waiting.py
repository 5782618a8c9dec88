"""Waiting for what happens soon. The time allowed is long, because it measures nothing."""

import asyncio
import time

TIMEOUT = 40


def until(condition):
    give_up, pause = time.monotonic() + TIMEOUT, 0.001
    while not (result := condition()):
        assert time.monotonic() < give_up, "It never happened"
        time.sleep(pause := min(2 * pause, 0.05))
    return result


async def eventually(condition):
    return await asyncio.to_thread(until, condition)
