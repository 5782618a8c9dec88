"""How many rounds a tournament has, and the pairings of its next one."""

from ginrummy.features.tournaments.formats import knockout, round_robin, swiss
from ginrummy.features.tournaments.model import Format, Outcome, Pairing, Tournament

_BOARDS = {
    Format.ROUND_ROBIN: round_robin.boards,
    Format.SWISS: swiss.boards,
    Format.KNOCKOUT: knockout.boards,
}


def usual_number(form: Format, players: int) -> int:
    """A Swiss has as many as a knockout, which is enough to leave one player unbeaten at most."""
    if form is Format.ROUND_ROBIN:
        return round_robin.rounds_for(players)
    return knockout.rounds_for(players)


def is_last(tournament: Tournament) -> bool:
    """Whether no round is to follow the latest, once all of its results are in."""
    if len(tournament.rounds) == tournament.planned_rounds:
        return True
    if tournament.format is Format.KNOCKOUT:
        return not any(knockout.boards(tournament))
    return len(tournament.remaining) < 2


def following(tournament: Tournament) -> list[Pairing]:
    """The next round, with no tables yet. A player whose opponent has left has a bye."""
    number = len(tournament.rounds) + 1
    pairings = [
        Pairing(number, board, players)
        for board, players in enumerate(_BOARDS[tournament.format](tournament), start=1)
        if players
    ]
    return [
        pairing.decided(Outcome.BYE, *pairing.players) if len(pairing.players) == 1 else pairing
        for pairing in pairings
    ]
