"""A result as someone sends it, and whom it makes the winner."""

from typing import NamedTuple

from ginrummy.engine.seats import Pair
from ginrummy.features.tournaments.model import Pairing, Tournament
from ginrummy.i18n import _
from ginrummy.refusals import ErrorCode, Refusal


class Sent(NamedTuple):
    board: int
    winner_id: str | None  # None if both lose
    points: Pair[int] | None = None  # by seat
    names_winner: bool = True  # if not, the points decide


def winner_of(tournament: Tournament, game: Pairing, sent: Sent) -> int | None:
    """A winner with fewer points is refused, as the two numbers are most likely swapped.

    Only under Hollywood, where one hand may score in three games, can the loser have more.
    """
    first, second = sent.points or (0, 0)
    leader = None if first == second else game.players[second > first]
    if not sent.names_winner:
        if leader is None:
            message = _("Say who won, or give the winner more points than the loser.")
            raise Refusal(ErrorCode.MALFORMED, message)
        return leader
    winner = None if sent.winner_id is None else _player_in(tournament, game, sent.winner_id)
    if leader is None or leader == winner:
        return winner
    if winner is None:
        raise Refusal(ErrorCode.MALFORMED, _("If both lose, neither can have more points."))
    if not tournament.terms.rules.hollywood:
        message = _("The winner can’t have fewer points than the loser. Check which is whose.")
        raise Refusal(ErrorCode.MALFORMED, message)
    return winner


def _player_in(tournament: Tournament, game: Pairing, player_id: str) -> int:
    entrant = tournament.entrant(player_id)
    if entrant is None or entrant.number not in game.players:
        raise Refusal(ErrorCode.MALFORMED, _("The winner must be one of that game’s players."))
    return entrant.number
