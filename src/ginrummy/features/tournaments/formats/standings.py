"""Who is ahead. It follows from the results alone, so a correction needs nothing undone."""

from collections import defaultdict

from ginrummy.features.tournaments.formats import round_robin
from ginrummy.features.tournaments.formats.crosstable import EMPTY, Crosstable, crosstable
from ginrummy.features.tournaments.formats.lines import Line
from ginrummy.features.tournaments.model import Departure, Format, Outcome, Standing, Tournament


def standings(tournament: Tournament, known: Crosstable = EMPTY) -> list[Standing]:
    """By wins, the tie-break and then points; but in a knockout, by its tie-break alone.

    Those who have no place come last. `known`, of any version of it, only saves work.
    """
    table = crosstable(tournament, known)
    lines = {each.number: table.line(each.number) for each in tournament.participants}
    unplaced = _unplaced(tournament, table)
    totals = {player: line.totals for player, line in lines.items()}
    level: defaultdict[int, set[int]] = defaultdict(set)  # those with a place, by their wins
    for player in lines.keys() - unplaced:
        if tournament.format is Format.ROUND_ROBIN:
            totals[player] = round_robin.counted(tournament, player, lines[player], unplaced)
        level[totals[player].wins].add(player)
    wins = {player: each.wins for player, each in totals.items()}

    def tie_break(player: int, line: Line) -> int:
        match tournament.format:
            case Format.ROUND_ROBIN:  # for two who are level, that is the game between them
                return 0 if player in unplaced else len(line.beaten & level[wins[player]])
            case Format.SWISS:
                rounds = _rounds_counted(tournament, player)
                return _opponents_wins(line, rounds, wins[player], wins)
            case Format.KNOCKOUT:
                return 1 + wins[player]  # the round reached; the champion's is one past the final

    rows = [
        Standing(player, None, own.games, own.wins, tie_break(player, lines[player]), own.points)
        for player, own in totals.items()
    ]
    return _placed(tournament.format, rows, unplaced)


def _unplaced(tournament: Tournament, table: Crosstable) -> set[int]:
    def left_early(player: int) -> bool:
        is_round_robin = tournament.format is Format.ROUND_ROBIN
        return is_round_robin and round_robin.left_early(tournament, table.line(player))

    return {
        each.number
        for each in tournament.entrants
        if each.departure is Departure.REMOVED or (each.departure and left_early(each.number))
    }


def _placed(form: Format, rows: list[Standing], unplaced: set[int]) -> list[Standing]:
    def merit(row: Standing) -> tuple[int, ...]:
        return (
            (row.tie_break,) if form is Format.KNOCKOUT else (row.wins, row.tie_break, row.points)
        )

    rows = sorted(rows, key=lambda row: (row.number not in unplaced, merit(row)), reverse=True)
    places: dict[tuple[int, ...], int] = {}
    return [
        row if row.number in unplaced else row._replace(place=places.setdefault(merit(row), place))
        for place, row in enumerate(rows, start=1)
    ]


def _opponents_wins(line: Line, rounds: int, own_wins: int, wins: dict[int, int]) -> int:
    """A round with no game played counts as an opponent with the player's own wins."""
    return sum(wins[opponent] for opponent in line.played) + (rounds - len(line.played)) * own_wins


def _rounds_counted(tournament: Tournament, player: int) -> int:
    """All since the player arrived, but for one in which their game has no result."""
    latest = tournament.rounds[-1] if tournament.rounds else ()
    undecided = (each for each in latest if each.outcome in (None, Outcome.CALLED_OFF))
    since_arriving = len(tournament.rounds) - tournament.rounds_missed(player)
    return since_arriving - any(player in each.players for each in undecided)
