"""What features have to tell a player that is about no table."""

from sqlalchemy import Connection
from typing_extensions import TypedDict

from ginrummy.store import hooks
from ginrummy.store.hooks import Alert


class AlertLinkJson(TypedDict):
    href: str
    label: str


class AlertJson(TypedDict):
    """News that is about no table: an owner's open reports, or that a link into the player's place
    was used.

    A page that has dismissed a `key` doesn't show it again. `at` is when it happened.
    """

    key: str
    title: str
    text: str
    at: float | None
    link: AlertLinkJson | None


def to_json(alert: Alert) -> AlertJson:
    key, title, text, at, link = alert
    leads_to = AlertLinkJson(href=link[0], label=link[1]) if link else None
    return {"key": key, "title": title, "text": text, "at": at, "link": leads_to}


def of_each(connection: Connection, player_ids: list[str]) -> list[list[AlertJson]]:
    found: dict[str, list[AlertJson]] = {id: [] for id in player_ids}
    for each in hooks.of(connection):
        for id, alert in each.alerts(connection, player_ids):
            found[id].append(to_json(alert))
    return [found[id] for id in player_ids]


def why_signed_out(connection: Connection, token_hash: str) -> AlertJson | None:
    reasons = (each.why_signed_out(connection, token_hash) for each in hooks.of(connection))
    return next(map(to_json, filter(None, reasons)), None)
