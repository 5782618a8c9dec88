"""Who is ahead. It follows from the results alone, so a correction needs nothing undone."""

from ginrummy.features.tournaments.formats import round_robin
from ginrummy.features.tournaments.formats.results import Result, results_of, wins_in
from ginrummy.features.tournaments.model import Departure, Format, Outcome, Standing, Tournament


def standings(tournament: Tournament) -> list[Standing]:
    """By wins, the tie-break and then points; but in a knockout, by its tie-break alone.

    Those who have no place come last.
    """
    everyones = results_of(tournament)
    results = {each.number: everyones[each.number] for each in tournament.participants}
    unplaced = {each.number for each in tournament.entrants if each.departure is Departure.REMOVED}
    if tournament.format is Format.ROUND_ROBIN:
        results = round_robin.as_scheduled(tournament, results)
        unplaced |= round_robin.early_leavers(tournament, results)
        results = round_robin.counted(tournament, results, unplaced)
    wins = wins_in(results)

    def tie_break(player: int, own: list[Result]) -> int:
        match tournament.format:
            case Format.ROUND_ROBIN:
                return 0 if player in unplaced else _wins_among_equals(own, wins[player], wins)
            case Format.SWISS:
                return _opponents_wins(own, _rounds_counted(tournament, player), wins[player], wins)
            case Format.KNOCKOUT:
                return 1 + wins[player]  # the round reached; the champion's is one past the final

    rows = [
        Standing(
            number=player,
            place=None,
            games=len(own),
            wins=wins[player],
            tie_break=tie_break(player, own),
            points=sum(each.points for each in own),
        )
        for player, own in results.items()
    ]
    return _placed(tournament.format, rows, unplaced)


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


def _wins_among_equals(own: list[Result], own_wins: int, wins: dict[int, int]) -> int:
    """For two who are level, that is the game between them."""
    beaten = (each.opponent for each in own if each.won and each.opponent is not None)
    return sum(wins[opponent] == own_wins for opponent in beaten)


def _opponents_wins(own: list[Result], rounds: int, own_wins: int, wins: dict[int, int]) -> int:
    """A round with no game played counts as an opponent with the player's own wins."""
    met = [each.opponent for each in own if each.is_played and each.opponent is not None]
    return sum(wins[opponent] for opponent in met) + (rounds - len(met)) * own_wins


def _rounds_counted(tournament: Tournament, player: int) -> int:
    """All since the player arrived, but for one in which their game has no result."""
    latest = tournament.rounds[-1] if tournament.rounds else ()
    undecided = (each for each in latest if each.outcome in (None, Outcome.CALLED_OFF))
    since_arriving = len(tournament.rounds) - tournament.rounds_missed(player)
    return since_arriving - any(player in each.players for each in undecided)
