"""The list of what owners have done. Each line is written in the transaction of its change."""

import time
from enum import StrEnum

from sqlalchemy import Connection, func, insert, select, update
from typing_extensions import TypedDict

from ginrummy.features.owner.schema import owner_actions
from ginrummy.service.caller import Caller
from ginrummy.store.players import Player

PAGE = 50


class Action(StrEnum):
    CLAIM = "claim"
    ADD_OWNER = "add-owner"
    REMOVE_OWNER = "remove-owner"
    NAME = "name"
    NOTICE = "notice"
    ENTRY_CODE = "entry-code"
    RULES = "rules"
    RENAME = "rename"
    BAN = "ban"
    LIFT_BAN = "lift-ban"
    MAKE_LINK = "make-link"
    DISMISS_REPORT = "dismiss-report"
    TAKE_BACKUP = "take-backup"
    DOWNLOAD_BACKUP = "download-backup"


class OwnerActionJson(TypedDict):
    """`by` is null for the command line. `subject` is a player's name as it was then, unless they
    are deleted, or the text that was set. `detail` is a renamed player's new name.
    """

    at: float
    by: str | None
    action: Action
    subject: str | None
    detail: str | None


class OwnerActionsJson(TypedDict):
    """The latest first. `next` is the `before` of the next page."""

    actions: list[OwnerActionJson]
    next: int | None


def record(
    connection: Connection,
    caller: Caller | None,
    action: Action,
    subject: Player | str | None = None,
    detail: str | None = None,
) -> None:
    """Give a player as a `Player`, so that their name goes when they are deleted."""
    last = connection.scalar(select(func.max(owner_actions.c.number))) or 0
    row = {
        "number": last + 1,
        "at": time.time(),
        "owner_name": caller and caller.player.name,
        "action": action.value,
        "subject_id": subject.id if isinstance(subject, Player) else None,
        "subject": subject.name if isinstance(subject, Player) else subject,
        "detail": detail,
    }
    connection.execute(insert(owner_actions), row)


def last_time(connection: Connection, action: Action) -> float | None:
    times = select(owner_actions.c.at).filter_by(action=action.value)
    at: float | None = connection.scalar(times.order_by(owner_actions.c.number.desc()).limit(1))
    return at


def page(connection: Connection, before: int | None) -> OwnerActionsJson:
    latest = select(owner_actions).order_by(owner_actions.c.number.desc()).limit(PAGE + 1)
    if before is not None:
        latest = latest.where(owner_actions.c.number < before)
    rows = connection.execute(latest).all()
    return {
        "actions": [
            OwnerActionJson(
                at=row.at,
                by=row.owner_name,
                action=Action(row.action),
                subject=row.subject,
                detail=row.detail,
            )
            for row in rows[:PAGE]
        ],
        "next": rows[PAGE - 1].number if len(rows) > PAGE else None,
    }


def transfer(connection: Connection, guest_id: str, account_id: str) -> None:
    theirs = update(owner_actions).filter_by(subject_id=guest_id)
    connection.execute(theirs.values(subject_id=account_id))


def forget(connection: Connection, player_id: str) -> None:
    theirs = update(owner_actions).filter_by(subject_id=player_id)
    connection.execute(theirs.values(subject=None, detail=None))
