"""The open reports. One that is closed is deleted, with its copy of the chat."""

import json
from collections.abc import Iterator
from typing import Any

from sqlalchemy import Connection, Row, delete, func, insert, select, update
from typing_extensions import TypedDict

from ginrummy.features.owner.access import owner_ids
from ginrummy.features.owner.schema import reports
from ginrummy.i18n import Message, _, ngettext
from ginrummy.store.broadcast import emit
from ginrummy.store.events import GamesChanged
from ginrummy.store.hooks import Alert, Condition
from ginrummy.store.schema.people import players
from ginrummy.store.sweep import YEAR
from ginrummy.table.meta import PersonKind

MOST_LISTED = 200
LINK: tuple[str, Message] = "/owner#reports", _("See the reports")


class ReportedLineJson(TypedDict):
    """`name` is its speaker's at the time, and `reported` whether that is the reported player."""

    name: str
    reported: bool
    text: str
    at: float


class PartyJson(TypedDict):
    """`id` and `kind` are null once the player is deleted. `name_then` is as it was reported."""

    id: str | None
    name: str
    name_then: str
    kind: PersonKind | None
    owner: bool


class ReportJson(TypedDict):
    id: str
    at: float
    by: PartyJson
    player: PartyJson
    text: str
    chat: list[ReportedLineJson]


class ReportsJson(TypedDict):
    """The oldest first. `more` is how many are open beyond these."""

    reports: list[ReportJson]
    more: int


def listed(connection: Connection) -> ReportsJson:
    rows = connection.execute(select(reports).order_by(reports.c.at).limit(MOST_LISTED)).all()
    ids = {id for row in rows for id in (row.by_id, row.player_id) if id}
    known = select(*players.c["id", "name", "kind"]).where(players.c.id.in_(ids))
    by_id = {player.id: player for player in connection.execute(known)}
    owners = owner_ids(connection)

    def party(id: str | None, name_then: str) -> PartyJson:
        _id, name, kind = by_id.get(id, (None, name_then, None))
        return {"id": id, "name": name, "name_then": name_then, "kind": kind, "owner": id in owners}

    found: list[ReportJson] = [
        {
            "id": row.id,
            "at": row.at,
            "by": party(row.by_id, row.by_name),
            "player": party(row.player_id, row.player_name),
            "text": row.text,
            "chat": json.loads(row.chat),
        }
        for row in rows
    ]
    return {"reports": found, "more": _count(connection) - len(found)}


def _count(connection: Connection) -> int:
    return connection.scalar(select(func.count()).select_from(reports)) or 0


def add(connection: Connection, **fields: object) -> None:
    connection.execute(insert(reports), fields)
    _tell_owners(connection)


def close(connection: Connection, report_id: str) -> Row[Any] | None:
    """None if it is not open."""
    _tell_owners(connection)
    return connection.execute(delete(reports).filter_by(id=report_id).returning(reports)).first()


def close_about(connection: Connection, player_id: str) -> None:
    _tell_owners(connection)
    connection.execute(delete(reports).filter_by(player_id=player_id))


def _tell_owners(connection: Connection) -> None:
    emit(connection, map(GamesChanged, owner_ids(connection)))


def alerts(connection: Connection, player_ids: list[str]) -> Iterator[tuple[str, Alert]]:
    """Its key is the newest report's, so that one more brings back an alert that was dismissed."""
    owners = set(owner_ids(connection)).intersection(player_ids)
    if owners and (waiting := _count(connection)):
        newest = connection.scalar(select(reports.c.id).order_by(reports.c.at.desc()).limit(1))
        text = ngettext(
            "{count} report is waiting for an owner.",
            "{count} reports are waiting for an owner.",
            waiting,
        )
        alert = Alert(f"report:{newest}", _("Reports"), text, link=LINK)
        yield from ((id, alert) for id in owners)


def transfer(connection: Connection, guest_id: str, account_id: str) -> None:
    """Reports about the guest too, or signing in would get round them."""
    for column in (reports.c.by_id, reports.c.player_id):
        connection.execute(update(reports).where(column == guest_id).values({column: account_id}))


def has_lapsed(now: float) -> Condition:
    return reports.c.site_time < now - YEAR
