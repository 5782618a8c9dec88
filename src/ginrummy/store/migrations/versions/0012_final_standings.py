"""A finished tournament's standings are stored. Those already finished keep what 1.1.0 showed."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"

_FINISHED = sa.text("SELECT id, format FROM tournaments WHERE status = 'finished'")
_ENTRANTS = sa.text(
    "SELECT number FROM entrants WHERE tournament_id = :id AND (departure IS NULL OR "
    "EXISTS (SELECT 1 FROM pairings WHERE tournament_id = :id AND superseded = 0)) ORDER BY number"
)
_RESULTS = sa.text(
    'SELECT "first", "second", winner, first_points, second_points FROM pairings '
    "WHERE tournament_id = :id AND superseded = 0 AND outcome <> 'called-off'"
)


def upgrade() -> None:
    tournament = sa.ForeignKey("tournaments.id", ondelete="CASCADE")
    standings = op.create_table(
        "standings",
        sa.Column("tournament_id", sa.Text(), tournament, primary_key=True),
        sa.Column("position", sa.Integer(), primary_key=True, autoincrement=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("place", sa.Integer()),
        sa.Column("games", sa.Integer(), nullable=False),
        sa.Column("wins", sa.Integer(), nullable=False),
        sa.Column("tie_break", sa.Integer(), nullable=False),
        sa.Column("points", sa.Integer(), nullable=False),
    )
    connection = op.get_bind()
    for tournament_id, form in connection.execute(_FINISHED).all():
        field = connection.scalars(_ENTRANTS, {"id": tournament_id}).all()
        results = connection.execute(_RESULTS, {"id": tournament_id}).all()
        if rows := list(_as_shown(form, field, results)):
            connection.execute(sa.insert(standings).values(tournament_id=tournament_id), rows)


def _as_shown(
    form: str, field: Sequence[int], results: Sequence[Sequence[Any]]
) -> Iterator[dict[str, int]]:
    """By the rules of 1.1.0, faults and all."""
    games, points, tie_break = Counter[int](), Counter[int](), Counter[int]()
    wins = Counter(winner for _, _, winner, *_ in results)
    for first, second, winner, first_points, second_points in results:
        games.update([first, second])
        points.update({first: first_points, second: second_points})
        if second is None:
            continue
        if form == "swiss":
            tie_break.update({first: wins[second], second: wins[first]})
        elif wins[first] == wins[second]:
            tie_break[winner] += 1
    if form == "knockout":
        tie_break = Counter({player: 1 + wins[player] for player in field})

    def merit(player: int) -> tuple[int, ...]:
        if form == "knockout":
            return (tie_break[player],)
        return wins[player], tie_break[player], points[player]

    places: dict[tuple[int, ...], int] = {}
    for position, player in enumerate(sorted(field, key=merit, reverse=True), start=1):
        yield {
            "position": position,
            "number": player,
            "place": places.setdefault(merit(player), position),
            "games": games[player],
            "wins": wins[player],
            "tie_break": tie_break[player],
            "points": points[player],
        }
