"""The organiser sets a result: of a game in play, which stops it, or of one that is over."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from sqlalchemy import Connection

from ginrummy.features.tournaments import games, writing
from ginrummy.features.tournaments.changing import (
    change,
    load,
    require_game,
    require_organiser,
    require_status,
)
from ginrummy.features.tournaments.formats import knockout, rounds
from ginrummy.features.tournaments.formats.crosstable import EMPTY
from ginrummy.features.tournaments.formats.standings import standings
from ginrummy.features.tournaments.model import (
    Format,
    Outcome,
    Pairing,
    Tournament,
    TournamentStatus,
)
from ginrummy.features.tournaments.nights import reports
from ginrummy.features.tournaments.organising import as_organiser
from ginrummy.features.tournaments.recent import RecentTournaments
from ginrummy.features.tournaments.sent import Sent, winner_of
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


async def take_result(
    site: Site, caller: Caller, tournament_id: str, round_number: int, sent: Sent
) -> None:
    """From the organiser or, with real cards, from one of the game's players."""

    def apply(connection: Connection, tournament: Tournament) -> None:
        if tournament.has_real_cards and tournament.organiser_id != caller.id:
            reports.take(connection, tournament, caller.id, round_number, sent)
        else:
            require_organiser(tournament, caller)
            game = require_game(tournament, round_number, sent.board)
            _set_all(site, connection, tournament, [_ruled(tournament, game, sent)])

    await change(site, caller, tournament_id, apply)


async def set_round(
    site: Site, caller: Caller, tournament_id: str, round_number: int, results: Sequence[Sent]
) -> None:
    """All of them or, if one is refused, none."""

    def apply(connection: Connection, tournament: Tournament) -> None:
        require_status(tournament, TournamentStatus.PLAYING, TournamentStatus.FINISHED)
        ruled: dict[int, Pairing] = {}
        for sent in results:
            with _naming_board(sent.board):
                if sent.board in ruled:
                    raise Refusal(ErrorCode.MALFORMED, _("That game is in the list twice."))
                game = require_game(tournament, round_number, sent.board)
                ruled[sent.board] = _ruled(tournament, game, sent)
        _set_all(site, connection, tournament, [*ruled.values()])

    await as_organiser(site, caller, tournament_id, apply)


@contextmanager
def _naming_board(board: int) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        message = _("Table {number}: {fault}", number=board, fault=refusal.message)
        raise Refusal(refusal.code, message) from None


def _ruled(tournament: Tournament, game: Pairing, sent: Sent) -> Pairing:
    """The game as the organiser would have it."""
    winner = winner_of(tournament, game, sent)
    # With real cards, points that were sent for another winner are as wrong as the result was.
    are_points_void = tournament.has_real_cards and winner != game.winner
    points = sent.points or ((0, 0) if are_points_void else game.points)
    is_same = game.outcome and (winner, points) == (game.winner, game.points)
    if not is_same and not can_be_set(tournament, game):
        message = _("The knockout has gone too far for that result to be changed.")
        raise Refusal(ErrorCode.NOT_NOW, message)
    if game.outcome is None:
        game = game.decided(Outcome.SET, winner)
    elif tournament.has_real_cards and not (is_same and game.is_walkover):
        game = game._replace(outcome=Outcome.SET)
    return game._replace(winner=winner, points=points)


def _set_all(
    site: Site, connection: Connection, tournament: Tournament, ruled: Sequence[Pairing]
) -> None:
    """With real cards, entering a round's last result closes it, unless the organiser holds it."""
    before = {
        (each.round, each.board): each
        for number in {new.round for new in ruled}
        for each in tournament.round(number)
    }
    changed = [(old, new) for new in ruled if (old := before[new.round, new.board]) != new]
    for old, new in changed:
        _store(connection, tournament, old, new, site.clock.now())
    after = load(connection, tournament.id, tournament)
    if after.status is TournamentStatus.FINISHED and changed:
        known = site.part(RecentTournaments).last_read(after.id)
        writing.finish(connection, after.id, standings(after, known.crosstable if known else EMPTY))
    elif (
        after.awaits_organiser and not after.held and any(not old.outcome for old, _new in changed)
    ):
        writing.change(connection, after.id, closed_rounds=len(after.rounds))


def _store(
    connection: Connection, tournament: Tournament, old: Pairing, new: Pairing, now: float
) -> None:
    if old.outcome is None:
        games.stop(connection, tournament.id, new, now)
        return
    writing.update_pairing(connection, tournament.id, new)
    if new.table_id:  # which may be showing the old result
        emit(connection, [TableChanged(new.table_id)])
    leads_on = tournament.format is Format.KNOCKOUT and new.round != tournament.planned_rounds
    if leads_on and new.winner != old.winner:
        _mend_bracket(connection, load(connection, tournament.id, tournament), new, now)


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
        if tournament.has_real_cards:
            writing.change(connection, tournament.id, closed_rounds=changed.round)
