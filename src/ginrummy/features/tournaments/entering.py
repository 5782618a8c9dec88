"""Joining a tournament, and withdrawing from one."""

from sqlalchemy import Connection

from ginrummy.features.tournaments import entries, games, writing
from ginrummy.features.tournaments.changing import change, require_status
from ginrummy.features.tournaments.model import Departure, Tournament, TournamentStatus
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
        require_status(tournament, TournamentStatus.OPEN)
        if len(tournament.remaining) >= MOST_PLAYERS:
            raise _full()
        if players.by_id(connection, caller.id) is None:  # deleted while this request was waiting
            raise Conflict
        number = max((entrant.number for entrant in tournament.entrants), default=-1) + 1
        writing.add_entrant(connection, tournament.id, number, caller.id)

    await change(site, caller, tournament_id, apply)


def _full() -> Refusal:
    message = ngettext(
        "This tournament is full, with {count} player.",
        "This tournament is full, with {count} players.",
        MOST_PLAYERS,
    )
    return Refusal(ErrorCode.FULL, message)


async def withdraw(site: Site, caller: Caller, tournament_id: str) -> None:
    """It resigns any game in play, so that it is no way out of a loss."""

    def apply(connection: Connection, tournament: Tournament) -> None:
        own = tournament.entrant(caller.id)
        if own is None or own.departure:
            return
        require_status(tournament, TournamentStatus.OPEN, TournamentStatus.PLAYING)
        entries.withdraw(connection, tournament, own)
        for pairing in tournament.in_play:
            if own.number in pairing.players:
                games.resign(connection, pairing, own.number, site.clock.now())

    await change(site, caller, tournament_id, apply)
