"""Next week's event, which is a copy of an earlier one."""

import secrets

from sqlalchemy import Connection

from ginrummy.features.leagues import reading
from ginrummy.features.leagues.model import Night
from ginrummy.features.leagues.organising import add_event, as_organiser
from ginrummy.features.tournaments import writing
from ginrummy.features.tournaments.changing import load
from ginrummy.features.tournaments.model import Departure, Format, Tournament, TournamentStatus
from ginrummy.features.tournaments.nights import typed
from ginrummy.features.tournaments.organising import TOURNAMENTS, TOURNAMENTS_BY_ADDRESS
from ginrummy.i18n import _
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.service.caller import Caller
from ginrummy.service.site import Site


async def copy(
    site: Site, caller: Caller, league_id: str, event_id: str, starts_at: float | None
) -> Night:
    """Asking again gives the same copy, unless that has been called off."""

    def apply(connection: Connection) -> Night:
        nights = reading.nights(connection, league_id)
        if not any(night.id == event_id for night in nights):
            raise Refusal(ErrorCode.NOT_FOUND, _("That tournament is not in this league."))
        for night in nights:
            if night.copy_of == event_id and night.status is not TournamentStatus.CANCELLED:
                return night
        original = load(connection, event_id)
        new = _like(original, starts_at)
        writing.create(connection, new)
        add_event(connection, league_id, new, copy_of=event_id)
        typed.add(connection, new, _typed_names(original))
        return Night(new.id, new.name, new.status, starts_at, event_id)

    site.limits.spend(TOURNAMENTS, caller.id)
    site.limits.spend(TOURNAMENTS_BY_ADDRESS, caller.address)
    return await as_organiser(site, caller, league_id, apply)


def _like(original: Tournament, starts_at: float | None) -> Tournament:
    return Tournament(
        id=secrets.token_urlsafe(12),
        name=original.name,
        organiser_id=original.organiser_id,
        format=original.format,
        terms=original.terms,
        details=original.details._replace(starts_at=starts_at),
        planned_rounds=original.planned_rounds if original.format is Format.SWISS else None,
    )


def _typed_names(event: Tournament) -> list[str]:
    """Only a player can enter themselves, so those who joined by the link are left out."""
    kept = (each for each in event.entrants if each.departure is not Departure.REMOVED)
    return sorted((each.name for each in kept if each.is_typed and each.name), key=str.casefold)
