"""Tournaments as plain values, played with no server."""

from dataclasses import replace

from ginrummy.engine.rules import Rules
from ginrummy.features.tournaments.formats import rounds
from ginrummy.features.tournaments.model import (
    Departure,
    Entrant,
    Terms,
    Tournament,
    TournamentStatus,
)


def started(form, players, planned_rounds=None):
    return Tournament(
        id="id",
        name="Friday",
        organiser_id=None,
        format=form,
        terms=Terms(Rules(), 60, 300),
        planned_rounds=planned_rounds or rounds.usual_number(form, players),
        status=TournamentStatus.PLAYING,
        entrants=tuple(Entrant(n, str(n), f"Player {n}", False, None) for n in range(players)),
    )


def with_round(tournament, pairings):
    return replace(tournament, rounds=(*tournament.rounds, tuple(pairings)))


def without(tournament, leavers, departure=Departure.WITHDREW):
    entrants = [
        entrant._replace(departure=departure) if entrant.number in leavers else entrant
        for entrant in tournament.entrants
    ]
    return replace(tournament, entrants=tuple(entrants))
