"""Everyone plays everyone, by the circle method: one player stays put and the rest move round."""

from ginrummy.features.tournaments.formats.results import Result, Results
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


def as_scheduled(tournament: Tournament, results: Results) -> Results:
    """A bye for want of an opponent who has left is a win over that opponent."""
    size = len(tournament.entrants)
    opponents = {
        (number, player): opponent
        for number in range(1, len(tournament.rounds) + 1)
        for pair in _schedule(size, number)
        if size not in pair
        for player, opponent in (pair, pair[::-1])
    }
    return {
        player: [each._replace(opponent=opponents.get((each.round, player))) for each in own]
        for player, own in results.items()
    }


def early_leavers(tournament: Tournament, results: Results) -> set[int]:
    """Those who left with games to come, having been at the table for fewer than half of them."""
    games = len(tournament.entrants) - 1

    def is_early(own: list[Result]) -> bool:
        settled = sum(each.opponent is not None and (each.came or each.won) for each in own)
        return settled < games and 2 * sum(each.came for each in own) < games

    leavers = {each.number for each in tournament.entrants if each.departure}
    return {player for player, own in results.items() if player in leavers and is_early(own)}


def counted(tournament: Tournament, results: Results, unplaced: set[int]) -> Results:
    """The others are placed as if these had never entered, so it can't matter who met them.

    In an odd field everyone is due a bye, even one who left before the draw gave them theirs.
    """
    size, left_out = len(tournament.entrants), {None, *unplaced}

    def of(player: int) -> list[Result]:
        games = [each for each in results[player] if each.opponent not in left_out]
        bye = Result(round=player + 1, opponent=None, won=True)
        return [*games, bye] if size % 2 and bye.round <= len(tournament.rounds) else games

    return {player: own if player in unplaced else of(player) for player, own in results.items()}
