"""Joining a tournament, and withdrawing from one."""

from sqlalchemy import Connection

from ginrummy.features.tournaments import entries, games, writing
from ginrummy.features.tournaments.changing import (
    change,
    require_entrant,
    require_organiser,
    require_real_cards,
    require_status,
)
from ginrummy.features.tournaments.model import (
    Departure,
    Entrant,
    Format,
    Tournament,
    TournamentStatus,
)
from ginrummy.i18n import _, ngettext
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.service.caller import Caller
from ginrummy.service.site import Site
from ginrummy.store import players
from ginrummy.store.errors import Conflict

MOST_PLAYERS = 128


async def join(site: Site, caller: Caller, tournament_id: str) -> None:
    def apply(connection: Connection, tournament: Tournament) -> None:
        own = tournament.entrant(caller.id)
        if own and own.departure is None:
            return
        if own and own.departure is Departure.REMOVED:
            message = _("The organiser has removed you from this tournament.")
            raise Refusal(ErrorCode.NOT_ALLOWED, message)
        if own:  # and withdrew after the start
            require_status(tournament, TournamentStatus.OPEN)
        if not places_left(tournament):
            raise _full()
        if players.by_id(connection, caller.id) is None:  # deleted while this request was waiting
            raise Conflict
        new = Entrant(
            next_number(tournament), caller.id, caller.player.name, caller.player.kind, None
        )
        writing.add_entrants(connection, tournament.id, [new])

    await change(site, caller, tournament_id, apply)


def places_left(tournament: Tournament) -> int:
    """Refuses if it is too late to enter. From the start, whoever leaves frees no place."""
    if not tournament.takes_entrants:
        if tournament.format is Format.SWISS and tournament.status is TournamentStatus.PLAYING:
            raise Refusal(
                ErrorCode.NOT_NOW, _("It is too late to enter: the last round has opened.")
            )
        require_status(tournament, TournamentStatus.OPEN)
    is_open = tournament.status is TournamentStatus.OPEN
    return max(0, MOST_PLAYERS - len(tournament.remaining if is_open else tournament.participants))


def next_number(tournament: Tournament) -> int:
    return max((entrant.number for entrant in tournament.entrants), default=-1) + 1


def _full() -> Refusal:
    message = ngettext(
        "This tournament is full, with {count} player.",
        "This tournament is full, with {count} players.",
        MOST_PLAYERS,
    )
    return Refusal(ErrorCode.FULL, message)


async def withdraw(
    site: Site, caller: Caller, tournament_id: str, player_id: str | None = None
) -> None:
    """It resigns any game in play, so that it is no way out of a loss.

    With real cards the organiser may do it for someone who has gone home.
    """

    def apply(connection: Connection, tournament: Tournament) -> None:
        own = tournament.entrant(caller.id)
        if player_id is not None and player_id != caller.id:
            require_organiser(tournament, caller)
            require_real_cards(tournament)
            own = require_entrant(tournament, player_id)
        if own is None or own.departure:
            return
        require_status(tournament, TournamentStatus.OPEN, TournamentStatus.PLAYING)
        entries.withdraw(connection, tournament, own)
        for pairing in tournament.in_play:
            if own.number in pairing.players:
                games.resign(connection, pairing, own.number, site.clock.now())

    await change(site, caller, tournament_id, apply)
