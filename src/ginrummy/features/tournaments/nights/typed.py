"""Entrants who have no device, and whom the organiser types in. They are no players of the site."""

import secrets
from collections.abc import Sequence

from sqlalchemy import Connection

from ginrummy.features.tournaments import writing
from ginrummy.features.tournaments.changing import require_entrant, require_real_cards
from ginrummy.features.tournaments.entering import MOST_PLAYERS, next_number, places_left
from ginrummy.features.tournaments.model import Entrant, Tournament
from ginrummy.features.tournaments.nights.pasted import TYPED_NAME, Listed, at_line, names_in
from ginrummy.features.tournaments.organising import as_organiser
from ginrummy.i18n import _
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.service.caller import Caller
from ginrummy.service.site import Site
from ginrummy.text import name_key, name_taken


async def enter(site: Site, caller: Caller, tournament_id: str, pasted: str) -> None:
    """Everyone in the list who is not in already or, if a line is refused, nobody."""

    def apply(connection: Connection, tournament: Tournament) -> None:
        require_real_cards(tournament)
        room, new = places_left(tournament), _newcomers(tournament, names_in(pasted))
        if len(new) > room:
            message = _(
                "There is no room for this name. A tournament takes {most} players at most.",
                most=MOST_PLAYERS,
            )
            raise at_line(new[room].line, message, ErrorCode.FULL)
        add(connection, tournament, [each.name for each in new])

    await as_organiser(site, caller, tournament_id, apply)


def add(connection: Connection, tournament: Tournament, names: Sequence[str]) -> None:
    numbered = enumerate(names, start=next_number(tournament))
    if new := [Entrant(n, secrets.token_urlsafe(12), name, "typed", None) for n, name in numbered]:
        writing.add_entrants(connection, tournament.id, new)


def _newcomers(tournament: Tournament, listed: Sequence[Listed]) -> list[Listed]:
    entered = (Listed(0, each.name) for each in tournament.participants if each.name)
    known, new = {name_key(each.name): each for each in entered}, []
    for each in listed:
        earlier = known.setdefault(name_key(each.name), each)
        if earlier is each:
            new.append(each)
        elif _may_be_two(earlier, each):
            message = _(
                "“{name}” is too like “{other}”. If they are two people, add to one of the names. "
                "If not, take this line out.",
                name=each.name,
                other=earlier.name,
            )
            raise at_line(each.line, message)
    return new


def _may_be_two(one: Listed, other: Listed) -> bool:
    """Such as Dan A and Dana, or two John Smiths with an address each."""
    if len(one.name.split()) != len(other.name.split()):
        return True
    return bool(one.contacts and other.contacts) and one.contacts.isdisjoint(other.contacts)


async def respell(
    site: Site, caller: Caller, tournament_id: str, player_id: str, typed: str
) -> None:
    def apply(connection: Connection, tournament: Tournament) -> None:
        entrant, name = require_entrant(tournament, player_id), TYPED_NAME.clean(typed)
        if not entrant.is_typed:
            raise Refusal(ErrorCode.NOT_ALLOWED, _("Only a name that was typed in can be changed."))
        others = (each.name for each in tournament.participants if each != entrant)
        if name_key(name) in {name_key(other) for other in others if other}:
            raise name_taken(name)
        writing.set_typed_name(connection, tournament.id, entrant.number, name)

    await as_organiser(site, caller, tournament_id, apply)
