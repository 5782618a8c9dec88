"""Each player's results, round by round, and their sums.

A round robin can have 8,128 games, so a crosstable is made from an earlier one where there is one.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import zip_longest
from typing import NamedTuple

from ginrummy.features.tournaments.formats import round_robin
from ginrummy.features.tournaments.formats.lines import Line, Result
from ginrummy.features.tournaments.model import Format, Outcome, Pairing, Rounds, Tournament

_NO_RESULTS = Line({})


class Crosstable(NamedTuple):
    rounds: Rounds
    lines: Mapping[int, Line]  # by player
    overruled: Rounds  # in each round, the results that the organiser has overruled

    def line(self, player: int) -> Line:
        return self.lines.get(player, _NO_RESULTS)


EMPTY = Crosstable((), {}, ())


def crosstable(tournament: Tournament, known: Crosstable = EMPTY) -> Crosstable:
    """`known` may be of any version of the tournament. Only what differs is worked out again."""
    changes: defaultdict[int, dict[int, Result | None]] = defaultdict(dict)
    overruled = []
    compared = zip_longest(known.rounds, tournament.rounds, known.overruled, fillvalue=())
    for old, new, overruled_before in compared:
        if old == new:
            overruled.append(overruled_before)
            continue
        overruled.append(tuple(filter(tournament.is_overruled, new)))
        for pairing in {*old} - {*new}:
            for player, result in _results(tournament, pairing):
                changes[player][result.round] = None
        for pairing in {*new} - {*old}:
            for player, result in _results(tournament, pairing):
                changes[player][result.round] = result
    lines = {player: known.line(player).changed(own) for player, own in changes.items()}
    return Crosstable(
        tournament.rounds, {**known.lines, **lines}, tuple(overruled[: len(tournament.rounds)])
    )


def _results(tournament: Tournament, pairing: Pairing) -> Iterator[tuple[int, Result]]:
    if pairing.outcome in (None, Outcome.CALLED_OFF):
        return
    is_played = not pairing.is_walkover
    for player, points in zip(pairing.players, pairing.points, strict=False):
        won = pairing.winner == player
        came = is_played or (won and pairing.outcome is Outcome.NO_SHOW)
        opponent = _opponent(tournament, pairing, player)
        yield player, Result(pairing.round, opponent, won, points, is_played, came)


def _opponent(tournament: Tournament, pairing: Pairing, player: int) -> int | None:
    """In a round robin, a bye for want of an opponent who has left is a win over that opponent."""
    if tournament.format is Format.ROUND_ROBIN:
        return round_robin.opponent(len(tournament.entrants), pairing.round, player)
    return next((other for other in pairing.players if other != player), None)
