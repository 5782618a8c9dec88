"""Changing a league, and what becomes of one when a player signs in or is deleted."""

import time

from sqlalchemy import Connection, delete, exists, func, insert, select, update

from ginrummy.features.leagues import reading
from ginrummy.features.leagues.model import Merge, merge_of
from ginrummy.features.leagues.schema import league_events, league_merges, leagues
from ginrummy.features.tournaments.schema import tournaments


def create(connection: Connection, league_id: str, name: str, organiser_id: str) -> None:
    row = {"id": league_id, "name": name, "organiser_id": organiser_id, "created_at": time.time()}
    connection.execute(insert(leagues), row)


def rename(connection: Connection, league_id: str, name: str) -> None:
    """Its events' pages show the name, so it is news to them."""
    connection.execute(update(leagues).filter_by(id=league_id), {"name": name})
    its_events = update(tournaments).where(tournaments.c.id.in_(reading.event_ids(league_id)))
    connection.execute(its_events.values(version=tournaments.c.version + 1))


def add_event(
    connection: Connection, league_id: str, tournament_id: str, copy_of: str | None
) -> None:
    last = connection.scalar(
        select(func.max(league_events.c.number)).filter_by(league_id=league_id)
    )
    row = {"tournament_id": tournament_id, "league_id": league_id, "copy_of": copy_of}
    connection.execute(insert(league_events).values(number=(last or 0) + 1), row)


def add_merge(connection: Connection, league_id: str, merge: Merge) -> None:
    connection.execute(insert(league_merges), _merge_row(league_id, merge))


def delete_merge(connection: Connection, league_id: str, merge: Merge) -> None:
    connection.execute(delete(league_merges).filter_by(**_merge_row(league_id, merge)))


def _merge_row(league_id: str, merge: Merge) -> dict[str, str]:
    return {"league_id": league_id, "first_player_id": merge[0], "second_player_id": merge[1]}


def transfer(connection: Connection, guest_id: str, owner_id: str) -> None:
    """Whoever was said to be the guest is now the player whom the guest signed in as."""
    is_theirs = (league_merges.c.first_player_id == guest_id) | (
        league_merges.c.second_player_id == guest_id
    )
    theirs = connection.execute(select(league_merges).where(is_theirs)).all()
    for league_id, first, second in theirs:
        delete_merge(connection, league_id, (first, second))
        other = second if first == guest_id else first
        moved = merge_of(other, owner_id)
        if other != owner_id and moved not in reading.merges(connection, league_id):
            add_merge(connection, league_id, moved)


def forget(connection: Connection, player_id: str) -> None:
    """A league with events outlives its organiser. Merges stay too, so that no place changes."""
    has_events = exists().where(league_events.c.league_id == leagues.c.id)
    connection.execute(delete(leagues).where(leagues.c.organiser_id == player_id, ~has_events))
