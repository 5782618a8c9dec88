"""A tournament as anyone is shown it. Nothing here depends on who is asking."""

from collections.abc import Iterable, Mapping
from itertools import count
from typing import Any

from sqlalchemy import Connection, Row
from typing_extensions import TypedDict

from ginrummy.engine.rules import RulesJson
from ginrummy.engine.seats import Pair
from ginrummy.features.tournaments import reading
from ginrummy.features.tournaments.corrections import can_be_set
from ginrummy.features.tournaments.formats import rounds
from ginrummy.features.tournaments.formats.crosstable import EMPTY, Crosstable
from ginrummy.features.tournaments.formats.standings import standings
from ginrummy.features.tournaments.league_hooks import LeagueNameJson
from ginrummy.features.tournaments.model import (
    Cards,
    Departure,
    Entrant,
    EntrantKind,
    Format,
    Outcome,
    Pairing,
    Standing,
    Tournament,
    TournamentStatus,
)
from ginrummy.features.tournaments.nights.redrawing import can_redraw
from ginrummy.features.tournaments.warning import warning
from ginrummy.table.answers import NamedJson
from ginrummy.table.meta import FORMER_PLAYER

_MOST_LISTED = 200


class EntrantJson(TypedDict):
    """Someone whom the organiser typed in has the kind `typed`, and an id that is no player's."""

    id: str
    name: str
    kind: EntrantKind


class SentResultJson(TypedDict):
    """`points` are (0, 0) if none were sent."""

    by: str
    winner: str
    points: Pair[int]


class PairingJson(TypedDict):
    """One game of a round. `players` are ids, by seat. A bye has one player and no table.

    - `outcome` is null while the game is on. After that, a null `winner` means that nobody won.
    - `original_winner` differs from `winner` if the organiser has changed the result.
    - `points` are the scores at the end, without bonuses.
    - `settable` is whether the organiser may set the result.

    With real cards there is no `table`. `outcome` is `played` for a result that a player sent, and
    `set` for the organiser's. While the players' versions differ it is null, and `disputed` has
    both.
    """

    board: int
    table: str | None
    players: list[str]
    winner: str | None
    original_winner: str | None
    outcome: Outcome | None
    points: Pair[int]
    settable: bool
    disputed: list[SentResultJson] | None


class TournamentStandingJson(TypedDict):
    """An entrant's line in the standings. A deleted account keeps its id here.

    - `place` is null for a removed player, and for one who left a round robin before half of their
      games. They are listed last.
    - `games` and `wins` include byes and forfeits, but in a round robin not those against a player
      with no place.
    - `tie_break` is the wins against those with as many wins in a round robin, the opponents' wins
      in a Swiss, and the round reached in a knockout.
    - `name_number` is the 2 in "Ann (2)", where players share a name. It is null for the first of
      them.
    """

    place: int | None
    player: EntrantJson
    name_number: int | None
    games: int
    wins: int
    tie_break: int
    points: int
    departure: Departure | None


class TournamentSummaryJson(TypedDict):
    id: str
    name: str
    format: Format
    status: TournamentStatus
    cards: Cards
    starts_at: float | None
    about: str
    listed: bool


class TournamentHeadJson(TournamentSummaryJson):
    """A tournament's settings and state.

    - `version` rises with every change.
    - `planned_rounds` may change with the number of players, and is fixed at the start.
    - `held` is whether the next round waits for the organiser.
    - `takes_entrants` is true until the start, and in a Swiss until its last round opens.
    - `can_redraw` is whether the organiser may have the latest round drawn again.
    - `warning` is null, or says that a round robin may outlast an evening, or that a name was both
      typed in and joined.
    - `placed_by_earlier_rules` is true if it finished under a release whose rules gave other
      standings. It keeps the ones that it showed.
    """

    version: int
    organiser: NamedJson
    league: LeagueNameJson | None
    rules: RulesJson
    move_seconds: int | None
    arrival_seconds: int
    planned_rounds: int
    held: bool
    placed_by_earlier_rules: bool
    takes_entrants: bool
    can_redraw: bool
    warning: str | None


class TournamentJson(TournamentHeadJson):
    """`rounds` has the pairings of each round that has opened, and `standings` has the best
    first.
    """

    rounds: list[list[PairingJson]]
    standings: list[TournamentStandingJson]


class ChangedJson(TypedDict):
    """All that a change answers with if it is asked to be `brief`, in place of the whole
    tournament.
    """

    id: str


class ListedTournamentsJson(TypedDict):
    """Those that are not over come first, by their dates, and then the latest."""

    events: list[TournamentSummaryJson]


class OwnTournamentJson(TournamentSummaryJson):
    organising: bool


class OwnTournamentsJson(TypedDict):
    """Those that are not over come first, and then the latest."""

    events: list[OwnTournamentJson]


def tournament_json(
    tournament: Tournament, known: Crosstable = EMPTY, league: LeagueNameJson | None = None
) -> TournamentJson:
    head, ranked = head_and_standings(tournament, known, league)
    paired = [pairings_json(tournament, pairings) for pairings in tournament.rounds]
    return {**head, "rounds": paired, "standings": ranked}


def pairings_json(tournament: Tournament, pairings: Iterable[Pairing]) -> list[PairingJson]:
    ids = {entrant.number: entrant.player_id for entrant in tournament.entrants}

    def pairing_json(pairing: Pairing) -> PairingJson:
        winner, original = pairing.winner, pairing.original_winner
        versions: list[SentResultJson] = [
            {"by": ids[each.by], "winner": ids[each.winner], "points": each.points or (0, 0)}
            for each in pairing.reports
        ]
        return {
            "board": pairing.board,
            "table": pairing.table_id,
            "players": [ids[number] for number in pairing.players],
            "winner": None if winner is None else ids[winner],
            "original_winner": None if original is None else ids[original],
            "outcome": pairing.outcome,
            "points": pairing.points,
            "settable": can_be_set(tournament, pairing),
            "disputed": versions if pairing.is_disputed else None,
        }

    return [*map(pairing_json, pairings)]


def head_and_standings(
    tournament: Tournament, known: Crosstable, league: LeagueNameJson | None
) -> tuple[TournamentHeadJson, list[TournamentStandingJson]]:
    usual_rounds = rounds.usual_number(tournament.format, max(len(tournament.remaining), 2))
    current = standings(tournament, known)
    shown = list(tournament.final_standings) or current
    head: TournamentHeadJson = {
        "id": tournament.id,
        "name": tournament.name,
        "format": tournament.format,
        "status": tournament.status,
        "cards": tournament.terms.cards,
        "starts_at": tournament.details.starts_at,
        "about": tournament.details.about,
        "listed": tournament.details.listed,
        "version": tournament.version,
        "organiser": {
            "id": tournament.organiser_id,
            "name": tournament.organiser_name or FORMER_PLAYER,
        },
        "league": league,
        "rules": tournament.terms.rules.to_json(),
        "move_seconds": tournament.terms.move_seconds,
        "arrival_seconds": tournament.terms.arrival_seconds,
        "planned_rounds": tournament.planned_rounds or usual_rounds,
        "held": tournament.held or tournament.awaits_organiser,
        "placed_by_earlier_rules": shown != current,
        "takes_entrants": tournament.takes_entrants,
        "can_redraw": can_redraw(tournament),
        "warning": warning(tournament),
    }
    return head, _standings_json(tournament, shown)


def _standings_json(tournament: Tournament, rows: list[Standing]) -> list[TournamentStandingJson]:
    entrants = {entrant.number: entrant for entrant in tournament.entrants}
    listed = [(row, entrants[row.number]) for row in rows]
    numbers = name_numbers({entrant.player_id: entrant.name for _row, entrant in listed})
    return [_standing_json(row, entrant, numbers.get(entrant.player_id)) for row, entrant in listed]


def name_numbers(names_by_id: Mapping[str, str | None]) -> dict[str, int]:
    """Of two called Ann, one is "Ann (2)"; or "Ann (3)", if a third player has that very name."""
    names, numbers = set(names_by_id.values()), {}
    latest: dict[str | None, int] = {}
    for player_id, name in sorted(names_by_id.items()):
        if name in latest:
            free = (n for n in count(latest[name] + 1) if f"{name} ({n})" not in names)
            numbers[player_id] = next(free)
        latest[name] = numbers.get(player_id, 1)
    return numbers


def _standing_json(
    standing: Standing, entrant: Entrant, name_number: int | None
) -> TournamentStandingJson:
    return {
        "place": standing.place,
        "player": {
            "id": entrant.player_id,
            "name": entrant.name or FORMER_PLAYER,
            "kind": entrant.kind,
        },
        "name_number": name_number,
        "games": standing.games,
        "wins": standing.wins,
        "tie_break": standing.tie_break,
        "points": standing.points,
        "departure": entrant.departure,
    }


def _summary_json(row: Row[*tuple[Any, ...]]) -> TournamentSummaryJson:
    return {
        "id": row.id,
        "name": row.name,
        "format": row.format,
        "status": row.status,
        "cards": row.cards,
        "starts_at": row.starts_at,
        "about": row.about,
        "listed": row.listed,
    }


def listed_tournaments(connection: Connection) -> ListedTournamentsJson:
    return {"events": [*map(_summary_json, reading.listed(connection, _MOST_LISTED))]}


def own_tournaments(connection: Connection, player_id: str) -> OwnTournamentsJson:
    return {
        "events": [
            {**_summary_json(each), "organising": each.organiser_id == player_id}
            for each in reading.of_player(connection, player_id, _MOST_LISTED)
        ]
    }
