"""Notifications that are about no table. Each is tried once, since the site's pages show it too."""

from sqlalchemy import Connection

from ginrummy.features.push import device_queries
from ginrummy.features.push.device_queries import Subscription
from ginrummy.features.push.notices import Kind, Notice
from ginrummy.features.push.sender import Sender
from ginrummy.service.site import Site
from ginrummy.store import players
from ginrummy.store.hooks import Alert


async def send(site: Site, sender: Sender, player_id: str, alert: Alert) -> None:
    notice = Notice(0, Kind.WAITING, alert.title, alert.text)
    path = alert.link[0] if alert.link else "/"
    for device in await site.database.read(_devices, player_id):
        site.tasks.start(sender.send(path, notice, device))


def _devices(connection: Connection, player_id: str) -> list[Subscription]:
    player = players.by_id(connection, player_id)
    chosen = player.language if player else ""
    devices = device_queries.of_player(connection, player_id)
    return [device._replace(language=chosen or device.language) for device in devices]
