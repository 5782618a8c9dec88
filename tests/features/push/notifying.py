"""Subscribing a person's device, and knowing that nothing more is on its way."""

import asyncio
import time
from contextlib import asynccontextmanager

from ginrummy.engine.rules import preset
from ginrummy.features.challenges import challenging
from ginrummy.features.push import subscriptions
from ginrummy.features.push.device_queries import Subscription
from ginrummy.features.push.notifier import Notifier
from ginrummy.service.players import sessions
from ginrummy.service.tables import setups
from tests.features.push.push_service import Device
from tests.support.people import FakeSocket, Person, dealt, in_turn, skip_time
from tests.support.sites import running_site

DAY = 86400
_SITES = []


async def subscribed(person, service, language="en"):
    device, caller = Device(service), person.caller
    keys = device.keys["p256dh"], device.keys["auth"]
    new = Subscription(caller.token_hash, device.endpoint, *keys, language, time.time())
    await subscriptions.start(person.site, caller, new)
    return device


async def on_another_device(person, site=None):
    site = site or person.site
    return await Person.of(site, await site.database.write(sessions.start, person.caller.player))


@asynccontextmanager
async def running(engine, policy):
    """A site that `settled` and `later` know of."""
    async with running_site(engine, policy) as site:
        _SITES.append(site)
        try:
            yield site
        finally:
            _SITES.remove(site)


def posting():
    tasks = asyncio.all_tasks()
    return [task for task in tasks if task.get_coro().__qualname__ == "Notifier._deliver"]


async def checked():
    """Each site takes one step, at the same moment. False if none had one to take."""
    return any(await asyncio.gather(*(site.part(Notifier).check() for site in _SITES)))


async def settled():
    """The process that made a change has heard of it by the time that the change returns."""
    while await checked():
        if tasks := posting():
            await asyncio.wait(tasks)


async def later(seconds):
    await skip_time(_SITES, seconds)
    await settled()


async def looks(person):
    """They are at a page of the site."""
    page = FakeSocket()
    await person.site.presence.arrive(page, person.caller, None, True)
    await shows(person, page, True)
    return page


async def shows(person, page, visible):
    person.site.presence.set_visible(page, visible)
    await written(person.site)


async def written(site):
    await asyncio.sleep(0)  # the write's task starts, and so is ahead of this one
    await site.database.write(lambda connection: None)


async def challenge(host, opponent):
    setup = setups.private(preset("standard"), DAY, None)
    return (await challenging.challenge(host.site, host.caller, opponent.caller.player, setup)).id


async def slow_game(ann, ben):
    """The table, the player to move, and the other."""
    table_id = await dealt(ann, ben, move_seconds=DAY)
    await settled()
    return table_id, *await in_turn(table_id, ann, ben)


async def takes_a_turn(person, table_id):
    await person.move(table_id, "take")
    await settled()
    legal = (await person.sees(table_id))["view"]["legal"]
    await person.move(table_id, next(move for move in legal if move.startswith("discard")))
    await settled()


def name_of(person):
    return person.caller.player.name


def read_by(device):
    return [(notice["title"], notice["text"]) for notice in device.notices]
