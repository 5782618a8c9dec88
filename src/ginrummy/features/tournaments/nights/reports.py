"""A player sends the result of their own game. It stands at once, unless the other's differs."""

from sqlalchemy import Connection

from ginrummy.features.tournaments import writing
from ginrummy.features.tournaments.changing import require_game
from ginrummy.features.tournaments.model import Outcome, Pairing, Report, Tournament
from ginrummy.features.tournaments.sent import Sent, winner_of
from ginrummy.i18n import _
from ginrummy.refusals import ErrorCode, Refusal


def take(
    connection: Connection, tournament: Tournament, player_id: str, round_number: int, sent: Sent
) -> None:
    game, own = require_game(tournament, round_number, sent.board), tournament.entrant(player_id)
    if own is None or own.number not in game.players:
        message = _("Only that game’s players and the organiser can send its result.")
        raise Refusal(ErrorCode.NOT_ALLOWED, message)
    winner = winner_of(tournament, game, sent)
    if winner is None:
        raise Refusal(ErrorCode.NOT_ALLOWED, _("Only the organiser can rule that both lose."))
    if round_number > tournament.closed_rounds and game.outcome in (None, Outcome.PLAYED):
        reported = _with_report(game, Report(own.number, winner, sent.points))
        writing.update_pairing(connection, tournament.id, reported)
    elif (winner, sent.points or game.points) != (game.winner, game.points):
        message = _("That game has another result, which only the organiser can change now.")
        raise Refusal(ErrorCode.NOT_NOW, message)


def _with_report(game: Pairing, report: Report) -> Pairing:
    """It replaces any that the same player sent. One with no points agrees with any points."""
    reports = (*(each for each in game.reports if each.by != report.by), report)
    winners = {each.winner for each in reports}
    points = {each.points for each in reports if each.points}
    undecided = Pairing(game.round, game.board, game.players, reports=reports)
    if len(winners) > 1 or len(points) > 1:
        return undecided
    return undecided.decided(Outcome.PLAYED, report.winner)._replace(
        points=min(points, default=(0, 0))
    )
