"""A pairing's table: seating it, taking its result, and ending it early. Each is part of the
caller's transaction, so a tournament and its tables never disagree. With real cards a pairing
has no table, and only its result is stored.
"""

from collections.abc import Sequence
from dataclasses import replace

from sqlalchemy import Connection

from ginrummy.engine.seats import Pair, Seat
from ginrummy.engine.tally import Reason
from ginrummy.features.tournaments import reading, writing
from ginrummy.features.tournaments.model import (
    Outcome,
    Pairing,
    Terms,
    Tournament,
    TournamentStatus,
)
from ginrummy.service.live import storage
from ginrummy.service.live.damaged_tables import DamagedTable
from ginrummy.service.tables import setups
from ginrummy.service.tables.create import add_full_tables
from ginrummy.store import damage
from ginrummy.table.log import RESIGN, STOP, TIMEOUT, Entry
from ginrummy.table.meta import Seating
from ginrummy.table.setup import Allowance, Setup
from ginrummy.table.state import Table

_OUTCOMES = {
    Reason.TARGET: Outcome.PLAYED,
    Reason.RESIGNED: Outcome.RESIGNED,
    Reason.TIMEOUT: Outcome.TIMEOUT,
    Reason.ABANDONED: Outcome.TIMEOUT,
}


def setup_for(terms: Terms) -> Setup:
    setup = setups.public(terms.rules, terms.move_seconds)
    allows = setup.allows - {Allowance.REMATCH}
    return replace(setup, allows=allows, arrival_seconds=terms.arrival_seconds)


def seat(
    connection: Connection, tournament: Tournament, pairings: Sequence[Pairing], now: float
) -> None:
    def game(pairing: Pairing) -> tuple[Setup, Pair[str]]:
        first, second = (tournament.entrants[number].player_id for number in pairing.players)
        return setup_for(tournament.terms), (first, second)

    with_tables = (
        []
        if tournament.has_real_cards
        else [each for each in pairings if each.outcome is not Outcome.BYE]
    )
    ids = add_full_tables(connection, Seating.TOURNAMENT, [*map(game, with_tables)], now)
    table_ids = dict(zip(with_tables, ids, strict=True))
    seated = [each._replace(table_id=table_ids.get(each)) for each in pairings]
    writing.add_pairings(connection, tournament.id, seated)


def record_result(connection: Connection, table_id: str, table: Table, _at: float) -> None:
    """But for a table that `stop` has ended, which stores the result itself."""
    is_stopped = table.called_off and table.called_off.move == STOP
    found = None if table.setup.bot or is_stopped else reading.at_table(connection, table_id)
    if found:
        tournament_id, pairing = found
        outcome, winning_seat = _result(table)
        winner = None if winning_seat is None else pairing.players[winning_seat]
        decided = pairing.decided(outcome, winner)._replace(points=table.game.points)
        writing.update_pairing(connection, tournament_id, decided)


def _result(table: Table) -> tuple[Outcome, Seat | None]:
    if final := table.game.final:
        return _OUTCOMES[final.reason], final.winner
    if table.called_off and table.called_off.move != TIMEOUT:
        return Outcome.FORFEIT, 1 - table.called_off.seat
    came = (place for place, cut in enumerate(table.cuts) if cut is not None)
    return Outcome.NO_SHOW, next(came, None)


def resign(connection: Connection, pairing: Pairing, loser: int, now: float) -> None:
    """As if they had done so at the table."""
    _end(connection, pairing, pairing.players.index(loser), RESIGN, now)


def stop(connection: Connection, tournament_id: str, decided: Pairing, now: float) -> None:
    """Store a result that the table did not reach. Its game is void, and in nobody's statistics."""
    _end(connection, decided, 0, STOP, now)
    writing.update_pairing(connection, tournament_id, decided)


def call_off(connection: Connection, tournament: Tournament, now: float) -> None:
    for pairing in tournament.in_play:
        stop(connection, tournament.id, pairing.decided(Outcome.CALLED_OFF, None), now)
    writing.change(
        connection, tournament.id, status=TournamentStatus.CANCELLED.value, called_off_at=now
    )


def _end(connection: Connection, pairing: Pairing, by: Seat, move: str, now: float) -> None:
    if pairing.table_id is None:
        return
    try:
        table, meta = storage.load(connection, pairing.table_id)
    except DamagedTable:  # it takes no entry, and the director forfeits whoever has left it
        damage.set_aside(connection, pairing.table_id)
        return
    entry = Entry(meta.id, table.version + 1, by, move, now)
    storage.store_with_summary(connection, meta, entry, table.after(entry))
