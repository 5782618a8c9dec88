"""Winners go on, in a bracket that the draw fixes. It is filled to a power of two with byes."""

from ginrummy.features.tournaments.model import Outcome, Pairing, Tournament


def rounds_for(players: int) -> int:
    return (players - 1).bit_length()


def boards(tournament: Tournament) -> list[tuple[int, ...]]:
    """Every board of the bracket's next column, even one that nobody has reached."""
    size = 2 ** rounds_for(len(tournament.entrants))
    places: list[int | None]
    if tournament.rounds:
        winners = {pairing.board: pairing.winner for pairing in tournament.rounds[-1]}
        places = [winners.get(board + 1) for board in range(size >> len(tournament.rounds))]
    else:
        places = [*_first_column(size)]
    remaining = set(tournament.remaining)
    return [
        tuple(player for player in pair if player in remaining)
        for pair in zip(places[::2], places[1::2], strict=True)
    ]


def _first_column(size: int) -> list[int]:
    """The highest numbers, which may be nobody's, are spread as far apart as they can be."""
    if size == 1:
        return [0]
    return [each for number in _first_column(size // 2) for each in (number, size - 1 - number)]


def next_board(pairing: Pairing) -> int:
    return (pairing.board + 1) // 2


def is_settled(tournament: Tournament, pairing: Pairing) -> bool:
    """Whether changing this result would erase a later one."""
    if len(tournament.rounds) > pairing.round + 1:
        return True
    led_to = tournament.pairing(pairing.round + 1, next_board(pairing))
    return bool(led_to and led_to.outcome not in (None, Outcome.BYE))
