"""Everyone plays everyone, by the circle method: one player stays put and the rest move round."""

from ginrummy.features.tournaments.formats.lines import Line, Totals
from ginrummy.features.tournaments.model import Tournament


def rounds_for(players: int) -> int:
    return players if players % 2 else players - 1


def boards(tournament: Tournament) -> list[tuple[int, ...]]:
    pairs = _schedule(len(tournament.entrants), len(tournament.rounds) + 1)
    remaining = set(tournament.remaining)
    present = [tuple(player for player in pair if player in remaining) for pair in pairs]
    return sorted(present, key=len, reverse=True)


def _schedule(players: int, round_number: int) -> list[tuple[int, int]]:
    """With an odd number, the one who stays put is nobody, and has the number `players`."""
    circle, turn = rounds_for(players), round_number - 1
    steps = range(1, circle // 2 + 1)
    return [(turn, circle), *(((turn + step) % circle, (turn - step) % circle) for step in steps)]


def opponent(players: int, round_number: int, player: int) -> int | None:
    """By the schedule, whether or not they are still there."""
    circle, turn = rounds_for(players), round_number - 1
    other = {turn: circle, circle: turn}.get(player, (2 * turn - player) % circle)
    return None if other == players else other


def left_early(tournament: Tournament, line: Line) -> bool:
    """Of a leaver: with games to come, having been at the table for fewer than half of them."""
    games = len(tournament.entrants) - 1
    return line.settled < games and 2 * line.attended < games


def counted(tournament: Tournament, player: int, line: Line, unplaced: set[int]) -> Totals:
    """A player is placed as if these had never entered, so it can't matter who met them.

    In an odd field everyone is due a bye, even one who left before the draw gave them theirs.
    """
    void = [*filter(None, map(line.by_opponent.get, [None, *unplaced]))]
    has_bye = len(tournament.entrants) % 2 == 1 and player < len(tournament.rounds)
    games, wins, points = line.totals
    return Totals(
        games - len(void) + has_bye,
        wins - sum(each.won for each in void) + has_bye,
        points - sum(each.points for each in void),
    )
