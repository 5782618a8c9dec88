"""Leagues, their events, and which names are one person."""

from sqlalchemy import Column, Double, ForeignKey, Index, Integer, Table, Text

from ginrummy.store.schema import key, metadata, owned_by, required

leagues = Table(
    "leagues",
    metadata,
    key("id", Text),
    required("name", Text),
    Column("organiser_id", Text, ForeignKey("players.id", ondelete="SET NULL")),
    required("created_at", Double),
    Index("leagues_by_organiser", "organiser_id"),
)

league_events = Table(
    "league_events",
    metadata,
    key("tournament_id", Text, owned_by("tournaments.id")),
    required("league_id", Text, owned_by("leagues.id")),
    required("number", Integer),  # in the order of adding
    Column("copy_of", Text),  # the id of the event that it was made from
    Index("events_by_league", "league_id"),
)

# The ids are those of a league's table, so a typed name has one too. The lower comes first.
league_merges = Table(
    "league_merges",
    metadata,
    key("league_id", Text, owned_by("leagues.id")),
    key("first_player_id", Text),
    key("second_player_id", Text),
)
