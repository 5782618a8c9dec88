"""What a league's organiser does: starts and renames it, adds events, and merges names."""

import secrets
from collections.abc import Callable
from typing import TypeVar

from sqlalchemy import Connection

from ginrummy.features.leagues import reading, writing
from ginrummy.features.leagues.model import Merge
from ginrummy.features.leagues.standings import standings
from ginrummy.features.tournaments.model import Tournament
from ginrummy.i18n import _, ngettext
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.service.caller import Caller
from ginrummy.service.limits import CHANGES, Rate
from ginrummy.service.site import Site
from ginrummy.text import TextField

T = TypeVar("T")

LEAGUES = Rate(_("Too many new leagues."), 5, 0.1)
LEAGUES_BY_ADDRESS = Rate(_("Too many new leagues from your network."), 15, 0.1)
MOST_EVENTS = 100
MOST_MERGES = 200
NAME = TextField(
    60,
    lambda most: ngettext(
        "A league’s name must have 1 to {count} character.",
        "A league’s name must have 1 to {count} characters.",
        most,
    ),
    lambda code: _("A name can’t hold hidden characters ({code}).", code=code),
)


async def create(site: Site, caller: Caller, name: str) -> str:
    if not caller.player.has_account:
        raise Refusal(ErrorCode.NEEDS_ACCOUNT, _("Running a league needs an account."))
    league_id, name = secrets.token_urlsafe(12), NAME.clean(name)
    site.limits.spend(LEAGUES, caller.id)
    site.limits.spend(LEAGUES_BY_ADDRESS, caller.address)
    await site.database.write(writing.create, league_id, name, caller.id)
    return league_id


async def as_organiser(
    site: Site, caller: Caller, league_id: str, apply: Callable[[Connection], T]
) -> T:
    def checked(connection: Connection) -> T:
        _require_organiser(connection, league_id, caller.id)
        return apply(connection)

    site.limits.spend(CHANGES, caller.id)
    return await site.database.write(checked)


def _require_organiser(connection: Connection, league_id: str, player_id: str | None) -> None:
    if reading.load(connection, league_id).organiser_id != player_id:
        raise Refusal(ErrorCode.NOT_ALLOWED, _("Only the league’s organiser can do that."))


async def rename(site: Site, caller: Caller, league_id: str, name: str) -> None:
    def apply(connection: Connection) -> None:
        writing.rename(connection, league_id, NAME.clean(name))

    await as_organiser(site, caller, league_id, apply)


def add_event(
    connection: Connection, league_id: str, event: Tournament, copy_of: str | None = None
) -> None:
    """In the transaction that creates the event, so a refusal leaves none behind."""
    _require_organiser(connection, league_id, event.organiser_id)
    if len(reading.nights(connection, league_id)) >= MOST_EVENTS:
        message = ngettext(
            "This league is full, with {count} tournament. Start another for the next season.",
            "This league is full, with {count} tournaments. Start another for the next season.",
            MOST_EVENTS,
        )
        raise Refusal(ErrorCode.FULL, message)
    writing.add_event(connection, league_id, event.id, copy_of)


async def merge(site: Site, caller: Caller, league_id: str, pair: Merge) -> None:
    """Two who both had a place on one night are two people, and so are those merged with them."""

    def apply(connection: Connection) -> None:
        merges = reading.merges(connection, league_id)
        rows = standings(reading.placings(connection, league_id), merges)
        row_of = {player.id: row for row in rows for player in row.names}
        if not all(each in row_of for each in pair):
            raise Refusal(ErrorCode.NOT_FOUND, _("That player is not in this league’s standings."))
        first, second = (row_of[each] for each in pair)
        if first is second:
            return
        for night in reading.nights(connection, league_id):
            if night.id in first.nights and night.id in second.nights:
                message = _(
                    "Both played in “{event}”, so they can’t be one person.", event=night.name
                )
                raise Refusal(ErrorCode.NOT_NOW, message)
        if len(merges) >= MOST_MERGES:
            raise Refusal(ErrorCode.FULL, _("No more names can be counted as one in this league."))
        writing.add_merge(connection, league_id, pair)

    if pair[0] == pair[1]:
        raise Refusal(ErrorCode.MALFORMED, _("Choose two different names."))
    await as_organiser(site, caller, league_id, apply)


async def undo_merge(site: Site, caller: Caller, league_id: str, pair: Merge) -> None:
    def apply(connection: Connection) -> None:
        writing.delete_merge(connection, league_id, pair)

    await as_organiser(site, caller, league_id, apply)
