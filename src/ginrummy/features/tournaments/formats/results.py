"""Each player's results, round by round."""

from typing import NamedTuple, TypeAlias

from ginrummy.engine.seats import Seat
from ginrummy.features.tournaments.model import Outcome, Pairing, Tournament


class Result(NamedTuple):
    round: int
    opponent: int | None  # None for a bye
    won: bool
    points: int = 0
    is_played: bool = False
    came: bool = False  # whether they played, or waited at the table in vain


Results: TypeAlias = dict[int, list[Result]]  # by player


def results_of(tournament: Tournament) -> Results:
    results: Results = {entrant.number: [] for entrant in tournament.entrants}
    for pairing in tournament.pairings:
        if pairing.outcome in (None, Outcome.CALLED_OFF):
            continue
        for seat, player in enumerate(pairing.players):
            results[player].append(_result(pairing, seat))
    return results


def wins_in(results: Results) -> dict[int, int]:
    return {player: sum(each.won for each in own) for player, own in results.items()}


def _result(pairing: Pairing, seat: Seat) -> Result:
    player = pairing.players[seat]
    won, is_played = pairing.winner == player, not pairing.is_walkover
    return Result(
        round=pairing.round,
        opponent=next((other for other in pairing.players if other != player), None),
        won=won,
        points=pairing.points[seat],
        is_played=is_played,
        came=is_played or (won and pairing.outcome is Outcome.NO_SHOW),
    )
