"""Tournaments, their entrants, who plays whom, and how they finished."""

from sqlalchemy import Column, Double, ForeignKey, Index, Integer, Table, Text

from ginrummy.store.schema import flag, key, metadata, owned_by, required, where

tournaments = Table(
    "tournaments",
    metadata,
    key("id", Text),
    required("name", Text),
    Column("organiser_id", Text, ForeignKey("players.id", ondelete="SET NULL")),
    required("format", Text),
    required("rules", Text),
    Column("move_seconds", Integer),
    required("arrival_seconds", Integer),
    Column("planned_rounds", Integer),  # until the start, null unless the organiser chose
    required("status", Text),
    flag("held"),  # whether the next round waits for the organiser
    required("version", Integer),  # raised by any change to what its page shows
    required("changed_at", Double),  # puts lists in order; nothing may lapse by it
    Column("due", Double),  # 0 after a change, and null once the director has looked
    Column("called_off_at", Double),  # site time
    Column("cards", Text, nullable=False, server_default="site"),
    Column("starts_at", Double),  # for people to read; nothing happens by it
    Column("about", Text, nullable=False, server_default=""),
    flag("listed"),
    Column("closed_rounds", Integer, nullable=False, server_default="0"),  # with real cards
    Index("tournaments_by_organiser", "organiser_id"),
    Index("tournaments_by_due", "due", **where("due IS NOT NULL")),
)

entrants = Table(
    "entrants",
    metadata,
    key("tournament_id", Text, owned_by("tournaments.id")),
    key("number", Integer),  # in the order of joining; from the start, of the draw
    required("player_id", Text),  # no foreign key: the results outlive a deleted account
    Column("departure", Text),
    Column("typed_name", Text),  # of one whom the organiser entered, and whose id is no player's
    Index("one_entry_a_player", "player_id", "tournament_id", unique=True),
)

# Players and winners are entrants' numbers.
pairings = Table(
    "pairings",
    metadata,
    key("tournament_id", Text, owned_by("tournaments.id")),
    key("round", Integer),
    key("board", Integer),
    key("superseded", Integer),  # 0, or the version at which a correction paired it again
    required("first", Integer),
    Column("second", Integer),  # null for a bye
    Column("table_id", Text, ForeignKey("tables.id", ondelete="SET NULL")),
    Column("outcome", Text),  # null while the game is on
    Column("winner", Integer),
    Column("original_winner", Integer),  # before any correction
    required("first_points", Integer),
    required("second_points", Integer),
    Column("reports", Text),  # with real cards, what its players sent, as JSON
    Column("version", Integer, nullable=False, server_default="0"),  # of its last change
    Index("pairings_by_table", "table_id"),
    Index("pairings_by_version", "tournament_id", "version"),
)

# Of a finished tournament, as they were shown, so that no later release's rules can change them.
standings = Table(
    "standings",
    metadata,
    key("tournament_id", Text, owned_by("tournaments.id")),
    key("position", Integer),  # in the list, from 1
    required("number", Integer),  # the entrant's
    Column("place", Integer),
    *(required(name, Integer) for name in ("games", "wins", "tie_break", "points")),
)
