"""Making a report, and dismissing one."""

import json
import secrets

from sqlalchemy import Connection

from ginrummy.features.owner.access import owner_ids
from ginrummy.features.owner.actions import Action, record
from ginrummy.features.owner.reports import queries
from ginrummy.features.owner.reports.queries import ReportedLineJson
from ginrummy.i18n import _, ngettext
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.service.caller import Caller
from ginrummy.service.limits import Rate
from ginrummy.service.site import Site
from ginrummy.store import chat, heartbeat, metas, players
from ginrummy.store.hooks import Alert
from ginrummy.store.players import Player
from ginrummy.text import TextField

REPORTS = Rate(_("Too many reports."), 5, 0.1)
REPORTS_BY_ADDRESS = Rate(_("Too many reports from your network."), 30, 0.2)

_TEXT = TextField(
    500,
    lambda most: ngettext(
        "A report must have 1 to {count} character.",
        "A report must have 1 to {count} characters.",
        most,
    ),
    lambda code: _("A report can’t hold hidden characters ({code}).", code=code),
)
# It may be read on a locked phone, so it names nobody.
_NOTIFICATION = Alert(
    "report",
    _("A player has been reported"),
    _("Open the owner’s page to read the report."),
    link=queries.LINK,
)


async def report(
    site: Site, caller: Caller, player_id: str, typed: str, table_id: str | None = None
) -> None:
    if player_id == caller.id:
        raise Refusal(ErrorCode.MALFORMED, _("You can’t report yourself."))
    text = _TEXT.clean(" ".join(typed.split()))
    site.limits.spend(REPORTS, caller.id)
    site.limits.spend(REPORTS_BY_ADDRESS, caller.address)

    def write(connection: Connection) -> set[str]:
        by, player = (players.existing(connection, id) for id in (caller.id, player_id))
        lines = _chat(connection, table_id, by, player) if table_id else []
        queries.add(
            connection,
            id=secrets.token_hex(8),
            by_id=by.id,
            by_name=by.name,
            player_id=player.id,
            player_name=player.name,
            text=text,
            chat=json.dumps(lines),
            at=heartbeat.wall_clock(connection),
            site_time=heartbeat.site_time(connection),
        )
        return set(owner_ids(connection)) - {by.id}

    for owner_id in await site.database.write(write):
        for send in site.alert_senders:
            site.tasks.start(send(owner_id, _NOTIFICATION))


def _chat(
    connection: Connection, table_id: str, by: Player, player: Player
) -> list[ReportedLineJson]:
    """As the reporter was shown it, so without what a block has kept from them."""
    seated = [each.player_id for each in metas.occupants(connection, table_id)]
    if set(seated) != {by.id, player.id}:
        raise Refusal(ErrorCode.NOT_SEATED, _("You and that player didn’t both sit at that table."))
    lines: list[ReportedLineJson] = []
    for seat, text, at, withheld in chat.lines(connection, table_id):
        is_theirs = seated[seat] == player.id
        if not (is_theirs and withheld):
            name = player.name if is_theirs else by.name
            lines.append({"name": name, "reported": is_theirs, "text": text, "at": at})
    return lines


def dismiss(connection: Connection, owner: Caller, report_id: str) -> None:
    """Another owner may have closed it already, which is no fault."""
    if closed := queries.close(connection, report_id):
        about = players.by_id(connection, closed.player_id) if closed.player_id else None
        record(connection, owner, Action.DISMISS_REPORT, about)
