"""What an organiser does: creates, amends, starts, holds and calls off, and removes a player."""

import secrets
from collections.abc import Callable, Mapping
from typing import Any

from sqlalchemy import Connection

from ginrummy.engine.rules import Rules
from ginrummy.features.tournaments import games, writing
from ginrummy.features.tournaments.changing import (
    change,
    require_entrant,
    require_organiser,
    require_status,
)
from ginrummy.features.tournaments.formats import rounds
from ginrummy.features.tournaments.league_hooks import LeagueHooks
from ginrummy.features.tournaments.model import (
    NO_DETAILS,
    Cards,
    Departure,
    Details,
    Format,
    Terms,
    Tournament,
    TournamentStatus,
)
from ginrummy.i18n import _, ngettext
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.service.caller import Caller
from ginrummy.service.limits import Rate
from ginrummy.service.site import Site
from ginrummy.store.broadcast import emit
from ginrummy.store.events import TableChanged
from ginrummy.table.setup import is_slow
from ginrummy.text import TextField

TOURNAMENTS = Rate(_("Too many new tournaments."), 10, 0.2)
TOURNAMENTS_BY_ADDRESS = Rate(_("Too many new tournaments from your network."), 30, 0.2)
ARRIVAL_SECONDS = 300
NAME = TextField(
    60,
    lambda most: ngettext(
        "A tournament’s name must have 1 to {count} character.",
        "A tournament’s name must have 1 to {count} characters.",
        most,
    ),
    lambda code: _("A name can’t hold hidden characters ({code}).", code=code),
)
ABOUT = TextField(
    500,
    lambda most: ngettext(
        "A description can have up to {count} character.",
        "A description can have up to {count} characters.",
        most,
    ),
    lambda code: _(
        "A description can’t hold hidden characters ({code}).",
        code=code,
    ),
)


def terms(
    rules: Rules, move_seconds: int | None, arrival_seconds: int | None, cards: Cards = Cards.SITE
) -> Terms:
    """Unless the organiser says otherwise, a slow game waits as long for a player as for a move."""
    if cards is Cards.REAL:
        return Terms(rules, None, ARRIVAL_SECONDS, cards)
    usual = move_seconds if move_seconds and is_slow(move_seconds) else ARRIVAL_SECONDS
    return Terms(rules, move_seconds, arrival_seconds or usual)


async def create(
    site: Site,
    caller: Caller,
    name: str,
    form: Format,
    played_on: Terms,
    swiss_rounds: int | None,
    details: Details = NO_DETAILS,
    league_id: str | None = None,
) -> str:
    if not caller.player.has_account:
        raise Refusal(ErrorCode.NEEDS_ACCOUNT, _("Running a tournament needs an account."))
    tournament = Tournament(
        id=secrets.token_urlsafe(12),
        name=NAME.clean(name),
        organiser_id=caller.id,
        format=form,
        terms=played_on,
        details=details._replace(about=_clean_about(details.about)),
        planned_rounds=swiss_rounds if form is Format.SWISS else None,
    )

    def transaction(connection: Connection) -> None:
        writing.create(connection, tournament)
        if league_id is not None:
            site.part(LeagueHooks).add_event(connection, league_id, tournament)

    site.limits.spend(TOURNAMENTS, caller.id)
    site.limits.spend(TOURNAMENTS_BY_ADDRESS, caller.address)
    await site.database.write(transaction)
    return tournament.id


def _clean_about(typed: str) -> str:
    """It is one paragraph, and may be empty."""
    return ABOUT.clean(" ".join(typed.split())) if typed.strip() else ""


async def as_organiser(
    site: Site, caller: Caller, tournament_id: str, apply: Callable[[Connection, Tournament], None]
) -> None:
    def checked(connection: Connection, tournament: Tournament) -> None:
        require_organiser(tournament, caller)
        apply(connection, tournament)

    await change(site, caller, tournament_id, checked)


async def amend(site: Site, caller: Caller, tournament_id: str, changes: Mapping[str, Any]) -> None:
    """`changes` has any of the name, the details and, until the start, the format."""

    def apply(connection: Connection, tournament: Tournament) -> None:
        fields = dict(changes)
        if "name" in fields:
            fields["name"] = NAME.clean(fields["name"])
            # A table's page shows it.
            emit(
                connection,
                [TableChanged(each.table_id) for each in tournament.in_play if each.table_id],
            )
        if "about" in fields:
            fields["about"] = _clean_about(fields["about"])
        if (form := fields.pop("format", tournament.format)) is not tournament.format:
            require_status(tournament, TournamentStatus.OPEN)
            fields |= {"format": form.value, "planned_rounds": None}
        writing.change(connection, tournament.id, **fields)

    await as_organiser(site, caller, tournament_id, apply)


async def start(site: Site, caller: Caller, tournament_id: str) -> None:
    """The draw is made by lot. The director opens the first round."""

    def apply(connection: Connection, tournament: Tournament) -> None:
        require_status(tournament, TournamentStatus.OPEN)
        drawn = [entrant for entrant in tournament.entrants if not entrant.departure]
        if len(drawn) < 2:
            raise Refusal(ErrorCode.NOT_NOW, _("A tournament needs at least two players."))
        secrets.SystemRandom().shuffle(drawn)
        planned = tournament.planned_rounds or rounds.usual_number(tournament.format, len(drawn))
        if tournament.format is Format.SWISS:  # so that nobody who was removed can arrive late
            drawn += [entrant for entrant in tournament.entrants if entrant.departure]
        writing.start(connection, tournament.id, drawn, planned)

    await as_organiser(site, caller, tournament_id, apply)


async def hold(site: Site, caller: Caller, tournament_id: str, held: bool) -> None:
    """With real cards, to resume also closes a round that has all of its results."""

    def apply(connection: Connection, tournament: Tournament) -> None:
        require_status(tournament, TournamentStatus.OPEN, TournamentStatus.PLAYING)
        writing.change(connection, tournament.id, held=held)
        if tournament.awaits_organiser and not held:
            writing.change(connection, tournament.id, closed_rounds=len(tournament.rounds))

    await as_organiser(site, caller, tournament_id, apply)


async def remove(site: Site, caller: Caller, tournament_id: str, player_id: str) -> None:
    """They can't join again. The director forfeits any game that they have in play.

    One who has withdrawn can be removed too, or leaving first would be a way to keep a place.
    """

    def apply(connection: Connection, tournament: Tournament) -> None:
        require_status(tournament, TournamentStatus.OPEN, TournamentStatus.PLAYING)
        entrant = require_entrant(tournament, player_id)
        if entrant.is_typed and tournament.status is TournamentStatus.OPEN:
            writing.delete_entrant(connection, tournament.id, entrant.number)
        elif entrant.departure is not Departure.REMOVED:
            writing.set_departure(connection, tournament.id, entrant.number, Departure.REMOVED)

    await as_organiser(site, caller, tournament_id, apply)


async def call_off(site: Site, caller: Caller, tournament_id: str) -> None:
    def apply(connection: Connection, tournament: Tournament) -> None:
        require_status(tournament, TournamentStatus.OPEN, TournamentStatus.PLAYING)
        games.call_off(connection, tournament, site.clock.now())

    await as_organiser(site, caller, tournament_id, apply)
