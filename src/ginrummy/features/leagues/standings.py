"""A league's table. It follows from the nights' standings alone, so a correction shows at once."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ginrummy.features.leagues.model import Merge, Placing, Player, Score

_PREFERRED_KINDS = ("account", "guest", "typed")


class Row(NamedTuple):
    place: int
    names: list[Player]  # all that are this person, beginning with the one to show
    total: Score
    nights: dict[str, Score]
    doubled: list[str]  # the nights on which more than one of the names had a place


def standings(placings: Sequence[Placing], merges: Iterable[Merge]) -> list[Row]:
    """By wins and then points. Those whom neither separates share a place, and go by name."""
    people = _people(players_in(placings), merges)
    by_person: dict[str, list[Placing]] = defaultdict(list)
    for placing in placings:
        by_person[people[placing.player.id]].append(placing)

    def merit(row: Row) -> tuple[int, int]:
        return -row.total.wins, -row.total.points

    rows = sorted(
        map(_unplaced_row, by_person.values()),
        key=lambda row: (merit(row), (row.names[0].name or "").casefold()),
    )
    places: dict[tuple[int, int], int] = {}
    return [
        row._replace(place=places.setdefault(merit(row), place))
        for place, row in enumerate(rows, start=1)
    ]


def players_in(placings: Iterable[Placing]) -> dict[str, Player]:
    """By id. A typed name keeps its first spelling."""
    players: dict[str, Player] = {}
    for placing in placings:
        players.setdefault(placing.player.id, placing.player)
    return players


def in_force(players: dict[str, Player], merges: Iterable[Merge]) -> list[Merge]:
    """A merge rests while either name is out of the table, as when its night is reopened."""
    return [merge for merge in merges if all(each in players for each in merge)]


def _people(players: dict[str, Player], merges: Iterable[Merge]) -> dict[str, str]:
    """For each player's id, one that is the same for all whom a chain of merges joins."""
    groups = {player_id: {player_id} for player_id in players}
    for first, second in in_force(players, merges):
        joined = groups[first] | groups[second]
        groups |= dict.fromkeys(joined, joined)
    return {player_id: min(group) for player_id, group in groups.items()}


def _unplaced_row(placings: list[Placing]) -> Row:
    by_night: dict[str, list[Score]] = defaultdict(list)
    for placing in placings:
        by_night[placing.night_id].append(placing.score)
    names = sorted(
        players_in(placings).values(),
        key=lambda player: (player.name is None, _PREFERRED_KINDS.index(player.kind)),
    )
    return Row(
        place=0,
        names=names,
        total=_sum(placing.score for placing in placings),
        nights={night_id: _sum(scores) for night_id, scores in by_night.items()},
        doubled=[night_id for night_id, scores in by_night.items() if len(scores) > 1],
    )


def _sum(scores: Iterable[Score]) -> Score:
    return Score._make(map(sum, zip(*scores, strict=True)))
