"""The devices that want notifications, and their subscriptions."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, exists, insert, select, update

from ginrummy.features.push.schema import push_devices, push_subscriptions
from ginrummy.store.schema.people import players, tokens

DEVICES_A_PLAYER = 10
HAS_DEVICE = exists().where(
    tokens.c.player_id == players.c.id, push_devices.c.token_hash == tokens.c.hash
)


class Subscription(NamedTuple):
    token_hash: str
    endpoint: str
    public_key: str
    auth_secret: str
    language: str
    made_at: float

    def __repr__(self) -> str:
        return f"Subscription({self.token_hash[:8]})"


def of_session(connection: Connection, token_hash: str) -> Subscription | None:
    row = connection.execute(select(push_subscriptions).filter_by(token_hash=token_hash)).first()
    return Subscription(*row) if row else None


def of_player(connection: Connection, player_id: str) -> list[Subscription]:
    """The newest first."""
    theirs = select(push_subscriptions).join(tokens).where(tokens.c.player_id == player_id)
    rows = connection.execute(theirs.order_by(push_subscriptions.c.made_at.desc()))
    return [Subscription(*row) for row in rows]


def is_wanted(connection: Connection, token_hash: str) -> bool | None:
    """None if the session has never said."""
    row = connection.execute(select(push_devices).filter_by(token_hash=token_hash)).first()
    return row.wanted if row else None


def subscribe(connection: Connection, player_id: str, new: Subscription) -> None:
    """In place of the session's last one, the device's last one, and a player's oldest of many."""
    connection.execute(delete(push_subscriptions).filter_by(token_hash=new.token_hash))
    same_device = select(push_subscriptions.c.token_hash).filter_by(endpoint=new.endpoint)
    if earlier_session := connection.scalar(same_device):
        turn_off(connection, earlier_session)
    for old in of_player(connection, player_id)[DEVICES_A_PLAYER - 1 :]:
        turn_off(connection, old.token_hash)
    if not is_wanted(connection, new.token_hash):
        _choose(connection, new.token_hash, wanted=True)
    connection.execute(insert(push_subscriptions), new._asdict())


def turn_off(connection: Connection, token_hash: str) -> None:
    connection.execute(delete(push_subscriptions).filter_by(token_hash=token_hash))
    _choose(connection, token_hash, wanted=False)


def _choose(connection: Connection, token_hash: str, wanted: bool) -> None:
    """The device's claims go with its earlier choice."""
    connection.execute(delete(push_devices).filter_by(token_hash=token_hash))
    row = {"token_hash": token_hash, "wanted": wanted, "not_before": 0}
    connection.execute(insert(push_devices), row)


def expire(connection: Connection, endpoint: str) -> None:
    """The subscription has ended, though its device still wants one."""
    connection.execute(delete(push_subscriptions).filter_by(endpoint=endpoint))


def send_nothing_before(connection: Connection, token_hash: str, time: float) -> None:
    device = update(push_devices).filter_by(token_hash=token_hash)
    connection.execute(device.values(not_before=time))
