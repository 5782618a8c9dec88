"""The organiser sets a result: of a game in play, which stops it, or of one that is over."""

from dataclasses import replace

from sqlalchemy import Connection

from ginrummy.features.tournaments import games, writing
from ginrummy.features.tournaments.changing import load, require_status
from ginrummy.features.tournaments.formats import knockout, rounds
from ginrummy.features.tournaments.formats.standings import standings
from ginrummy.features.tournaments.model import (
    Format,
    Outcome,
    Pairing,
    Tournament,
    TournamentStatus,
)
from ginrummy.features.tournaments.organising import as_organiser
from ginrummy.i18n import _
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.service.caller import Caller
from ginrummy.service.site import Site
from ginrummy.store.broadcast import emit
from ginrummy.store.events import TableChanged


def can_be_set(tournament: Tournament, pairing: Pairing) -> bool:
    if tournament.status is TournamentStatus.CANCELLED or pairing.outcome is Outcome.BYE:
        return False
    return not (tournament.format is Format.KNOCKOUT and knockout.is_settled(tournament, pairing))


async def set_result(
    site: Site, caller: Caller, tournament_id: str, place: tuple[int, int], winner_id: str | None
) -> None:
    """`place` is the round and the board. With no winner, both lose."""

    def apply(connection: Connection, tournament: Tournament) -> None:
        pairing, now = _settable(tournament, place), site.clock.now()
        winner = None if winner_id is None else _player_in(tournament, pairing, winner_id)
        if pairing.outcome is None:
            games.stop(connection, tournament.id, pairing.decided(Outcome.SET, winner), now)
        elif winner != pairing.winner:
            writing.update_pairing(connection, tournament.id, pairing._replace(winner=winner))
            if pairing.table_id:  # which may be showing the old result
                emit(connection, [TableChanged(pairing.table_id)])
            corrected = load(connection, tournament.id)
            if corrected.format is Format.KNOCKOUT and pairing.round != corrected.planned_rounds:
                _mend_bracket(connection, corrected, pairing, now)
            elif corrected.status is TournamentStatus.FINISHED:
                writing.finish(connection, corrected.id, standings(corrected))

    await as_organiser(site, caller, tournament_id, apply)


def _settable(tournament: Tournament, place: tuple[int, int]) -> Pairing:
    require_status(tournament, TournamentStatus.PLAYING, TournamentStatus.FINISHED)
    pairing = tournament.pairing(*place)
    if pairing is None or pairing.outcome is Outcome.BYE:
        raise Refusal(ErrorCode.NOT_FOUND, _("That round has no such game."))
    if not can_be_set(tournament, pairing):
        message = _("The knockout has gone too far for that result to be changed.")
        raise Refusal(ErrorCode.NOT_NOW, message)
    return pairing


def _player_in(tournament: Tournament, pairing: Pairing, player_id: str) -> int:
    entrant = tournament.entrant(player_id)
    if entrant is None or entrant.number not in pairing.players:
        raise Refusal(ErrorCode.MALFORMED, _("The winner must be one of that game’s players."))
    return entrant.number


def _mend_bracket(
    connection: Connection, tournament: Tournament, changed: Pairing, now: float
) -> None:
    """The new winner takes the old one's place, at a new table if the next round has opened."""
    # It may have ended for want of players. If it still has none, the director ends it again.
    writing.set_status(connection, tournament.id, TournamentStatus.PLAYING)
    if changed.round == len(tournament.rounds):
        return
    board = knockout.next_board(changed)
    if old := tournament.pairing(changed.round + 1, board):
        if old.outcome is None:
            games.stop(connection, tournament.id, old.decided(Outcome.CALLED_OFF, None), now)
        writing.supersede_pairing(connection, tournament, old)
    redrawn = rounds.following(replace(tournament, rounds=tournament.rounds[:-1]))
    if new := [pairing for pairing in redrawn if pairing.board == board]:
        games.seat(connection, tournament, new, now)
