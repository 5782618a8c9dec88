"""Finding leagues, and reading what their tables are made of."""

from sqlalchemy import Connection, Select, select, union

from ginrummy.features.leagues.model import League, Merge, Night, Placing, Player, Score
from ginrummy.features.leagues.schema import league_events, league_merges, leagues
from ginrummy.features.tournaments.model import TournamentStatus
from ginrummy.features.tournaments.reading import entered_by
from ginrummy.features.tournaments.schema import entrants, standings, tournaments
from ginrummy.i18n import _
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.store.schema.people import players
from ginrummy.store.tables import KIND
from ginrummy.text import ID

_LEAGUES = select(leagues.c.id, leagues.c.name, leagues.c.organiser_id, players.c.name).outerjoin(
    players
)
_IS_LEGIBLE = tournaments.c.status.in_([*map(str, TournamentStatus)])


def load(connection: Connection, league_id: str) -> League:
    this = _LEAGUES.where(leagues.c.id == league_id)
    row = connection.execute(this).first() if ID.fullmatch(league_id) else None
    if row is None:
        raise Refusal(ErrorCode.NOT_FOUND, _("There is no such league."))
    return League._make(row)


def of_event(connection: Connection, tournament_id: str) -> League | None:
    its = _LEAGUES.join(league_events).where(league_events.c.tournament_id == tournament_id)
    row = connection.execute(its).first()
    return League._make(row) if row else None


def of_player(connection: Connection, player_id: str, most: int) -> list[League]:
    """Those that the player runs or has entered an event of, the newest first."""
    run = select(leagues.c.id).where(leagues.c.organiser_id == player_id)
    entered = select(league_events.c.league_id).where(
        league_events.c.tournament_id.in_(entered_by(player_id))
    )
    theirs = _LEAGUES.where(leagues.c.id.in_(union(run, entered)))
    rows = connection.execute(theirs.order_by(leagues.c.created_at.desc()).limit(most))
    return [*map(League._make, rows)]


def event_ids(league_id: str) -> Select[str]:
    return select(league_events.c.tournament_id).where(league_events.c.league_id == league_id)


def nights(connection: Connection, league_id: str) -> list[Night]:
    """By date if every one has a date, and otherwise in the order of adding."""
    rows = connection.execute(
        select(*tournaments.c["id", "name", "status", "starts_at"], league_events.c.copy_of)
        .join(league_events)
        .where(league_events.c.league_id == league_id, _IS_LEGIBLE)
        .order_by(league_events.c.number)
    )
    added = [
        Night(row.id, row.name, TournamentStatus(row.status), row.starts_at, row.copy_of)
        for row in rows
    ]
    if any(night.starts_at is None for night in added):
        return added
    return sorted(added, key=lambda night: night.starts_at or 0)


def placings(connection: Connection, league_id: str) -> list[Placing]:
    """From the standings that each event stored as it finished."""
    is_its_entrant = (entrants.c.tournament_id == standings.c.tournament_id) & (
        entrants.c.number == standings.c.number
    )
    rows = connection.execute(
        select(standings, entrants.c.player_id, entrants.c.typed_name, players.c.name, KIND)
        .select_from(league_events.join(tournaments).join(standings))
        .join(entrants, is_its_entrant)
        .outerjoin(players, players.c.id == entrants.c.player_id)
        .where(
            league_events.c.league_id == league_id,
            tournaments.c.status == TournamentStatus.FINISHED.value,
            standings.c.place.is_not(None),
        )
        .order_by(league_events.c.number, standings.c.position)
    )
    return [
        Placing(
            row.tournament_id,
            Player.typed(row.typed_name)
            if row.typed_name
            else Player(row.player_id, row.name, row.kind),
            Score(row.games, row.wins, row.points),
        )
        for row in rows
    ]


def merges(connection: Connection, league_id: str) -> list[Merge]:
    pair = league_merges.c.first_player_id, league_merges.c.second_player_id
    rows = connection.execute(select(*pair).filter_by(league_id=league_id).order_by(*pair))
    return [(first, second) for first, second in rows]
