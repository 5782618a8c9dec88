"""A league as anyone is shown it."""

from sqlalchemy import Connection
from typing_extensions import TypedDict

from ginrummy.features.leagues import reading
from ginrummy.features.leagues.model import Night, Player, Score
from ginrummy.features.leagues.standings import in_force, players_in, standings
from ginrummy.features.tournaments.answers import EntrantJson, name_numbers
from ginrummy.features.tournaments.league_hooks import LeagueNameJson
from ginrummy.features.tournaments.model import TournamentStatus
from ginrummy.table.answers import NamedJson
from ginrummy.table.meta import FORMER_PLAYER

_MOST_LISTED = 200


class LeagueEventJson(TypedDict):
    id: str
    name: str
    status: TournamentStatus
    starts_at: float | None


class LeagueScoreJson(TypedDict):
    games: int
    wins: int
    points: int


class LeagueStandingJson(LeagueScoreJson):
    """`nights` is by the id of each event in which the player had a place. `also` has the other
    names that the organiser says are this person, and `doubled` the ids of the events in which
    more than one of those names had a place. `name_number` is as in an event's standings.
    """

    place: int
    player: EntrantJson
    name_number: int | None
    nights: dict[str, LeagueScoreJson]
    also: list[EntrantJson]
    doubled: list[str]


class LeagueJson(LeagueNameJson):
    """`events` has up to 100: by date if all have one, and otherwise as they were added. Each of up
    to 200 `merges` has the ids of two who are one person.

    `standings` sums the finished events' standings, for those who had a place. The best is first,
    by wins and then points. A typed name has one id for the whole league.
    """

    organiser: NamedJson
    events: list[LeagueEventJson]
    standings: list[LeagueStandingJson]
    merges: list[tuple[str, str]]


class OwnLeagueJson(LeagueNameJson):
    organising: bool


class OwnLeaguesJson(TypedDict):
    """The newest comes first."""

    leagues: list[OwnLeagueJson]


def league(connection: Connection, league_id: str) -> LeagueJson:
    found = reading.load(connection, league_id)
    placings = reading.placings(connection, league_id)
    merges = reading.merges(connection, league_id)
    rows = standings(placings, merges)
    numbers = name_numbers({row.names[0].id: row.names[0].name for row in rows})
    return {
        "id": found.id,
        "name": found.name,
        "organiser": {"id": found.organiser_id, "name": found.organiser_name or FORMER_PLAYER},
        "events": [*map(event_json, reading.nights(connection, league_id))],
        "standings": [
            {
                "place": row.place,
                "player": _player_json(row.names[0]),
                "name_number": numbers.get(row.names[0].id),
                **_score_json(row.total),
                "nights": {night_id: _score_json(each) for night_id, each in row.nights.items()},
                "also": [*map(_player_json, row.names[1:])],
                "doubled": row.doubled,
            }
            for row in rows
        ],
        "merges": in_force(players_in(placings), merges),
    }


def event_json(night: Night) -> LeagueEventJson:
    return {
        "id": night.id,
        "name": night.name,
        "status": night.status,
        "starts_at": night.starts_at,
    }


def _player_json(player: Player) -> EntrantJson:
    return {"id": player.id, "name": player.name or FORMER_PLAYER, "kind": player.kind}


def _score_json(score: Score) -> LeagueScoreJson:
    return {"games": score.games, "wins": score.wins, "points": score.points}


def own_leagues(connection: Connection, player_id: str) -> OwnLeaguesJson:
    return {
        "leagues": [
            {"id": each.id, "name": each.name, "organising": each.organiser_id == player_id}
            for each in reading.of_player(connection, player_id, _MOST_LISTED)
        ]
    }
