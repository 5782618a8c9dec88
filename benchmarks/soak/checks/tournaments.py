"""Each tournament finished, with its standings stored; each round opened once; and each pairing
has its table's result.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator

from sqlalchemy import RowMapping

from benchmarks.soak.checks.stored import Stored
from benchmarks.soak.seen import Seen
from ginrummy.engine.tally import Reason
from ginrummy.features.tournaments.model import Format, Outcome, TournamentStatus
from ginrummy.table.meta import Seating

_OUTCOMES = {
    Reason.TARGET: Outcome.PLAYED,
    Reason.RESIGNED: Outcome.RESIGNED,
    Reason.TIMEOUT: Outcome.TIMEOUT,
}


def faults(stored: Stored, seen: Seen) -> Iterator[str]:
    pairings = stored.rows["pairings"]
    places = {(p["tournament_id"], p["round"], p["board"], p["table_id"]) for p in pairings}
    for place in seen.pairings - places:
        yield f"The pairing {place} was shown, and is not stored."
    paired = Counter(pairing["table_id"] for pairing in pairings)
    for table in stored.rows["tables"]:
        if paired[table["id"]] != (table["kind"] == Seating.TOURNAMENT):
            yield f"Table {table['id']} belongs to {paired[table['id']]} pairings."
    for tournament in stored.rows["tournaments"]:
        own = [pairing for pairing in pairings if pairing["tournament_id"] == tournament["id"]]
        ids = [
            entrant["player_id"]
            for entrant in stored.rows["entrants"]
            if entrant["tournament_id"] == tournament["id"]
        ]
        yield from _rounds(tournament, own, len(ids))
        yield from _standings(stored, tournament["id"], own, len(ids))
        for pairing in own:
            if pairing["second"] is not None and not _agrees_with_table(stored, pairing, ids):
                yield f"The pairing at table {pairing['table_id']} hasn't that table's result."


def _rounds(tournament: RowMapping, pairings: list[RowMapping], entrants: int) -> Iterator[str]:
    name = f"Tournament {tournament['id']}"
    if tournament["status"] != TournamentStatus.FINISHED:
        yield f"{name} is {tournament['status']}."
    rounds = defaultdict[int, list[RowMapping]](list)
    for pairing in pairings:
        rounds[pairing["round"]].append(pairing)
    due = list(range(entrants))
    for number in range(1, max([tournament["planned_rounds"] or 0, *rounds]) + 1):
        seated = [each[side] for each in rounds[number] for side in ("first", "second")]
        if sorted(each for each in seated if each is not None) != due:
            yield f"{name} didn't pair each player once in round {number}."
        if number == tournament["planned_rounds"]:
            due = []
        elif tournament["format"] == Format.KNOCKOUT:
            due = sorted(each["winner"] for each in rounds[number] if each["winner"] is not None)


def _standings(
    stored: Stored, tournament_id: str, pairings: list[RowMapping], entrants: int
) -> Iterator[str]:
    """Nobody leaves these tournaments, so every win counts."""
    rows = [row for row in stored.rows["standings"] if row["tournament_id"] == tournament_id]
    wins = Counter(pairing["winner"] for pairing in pairings)
    if sorted((row["number"], row["wins"]) for row in rows) != [
        (n, wins[n]) for n in range(entrants)
    ]:
        yield f"Tournament {tournament_id} has stored standings that aren't those of its results."


def _agrees_with_table(stored: Stored, pairing: RowMapping, ids: list[str]) -> bool:
    table, players = stored.tables[pairing["table_id"]], (pairing["first"], pairing["second"])
    if stored.seated[pairing["table_id"]] != [ids[number] for number in players]:
        return False
    if (pairing["first_points"], pairing["second_points"]) != table.game.points:
        return False
    result = pairing["outcome"], pairing["winner"]
    if final := table.game.final:
        return result == (_OUTCOMES[final.reason], players[final.winner])
    if table.called_off and table.called_off.move == "resign":
        return result == (Outcome.FORFEIT, players[1 - table.called_off.seat])
    came = [number for number, cut in zip(players, table.cuts, strict=True) if cut is not None]
    return result == (Outcome.NO_SHOW, came[0] if came else None)
