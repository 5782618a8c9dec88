"""Finding members, with enough about each to tell two of one name apart."""

from sqlalchemy import Connection, func, select, tuple_
from typing_extensions import TypedDict

from ginrummy.features.owner.access import owner_ids
from ginrummy.service.caller import PlayerJson
from ginrummy.store.schema.people import players
from ginrummy.store.schema.results import results, totals
from ginrummy.text import ID, PLAYER_NAME, name_key

PAGE = 30
CURSOR = rf"^[0-9]{{1,12}}\.[0-9]{{1,20}}_{ID.pattern}$"  # the last row's `seen_at` and id


class MemberJson(PlayerJson):
    """`seen_at` is right to within an hour. `games` are the finished ones, and `last_opponent` is
    the last person whom they finished one against.
    """

    banned: bool
    owner: bool
    seen_at: float
    games: int
    last_opponent: str | None


class MembersJson(TypedDict):
    """The latest seen first. Give `next` as `after` for more."""

    players: list[MemberJson]
    next: str | None


_OPPONENTS = players.alias("opponents")
_LAST_OPPONENT = (
    select(_OPPONENTS.c.name)
    .join(results, results.c.opponent == _OPPONENTS.c.id)
    .where(results.c.player_id == players.c.id)
    .order_by(results.c.at.desc())
    .limit(1)
    .scalar_subquery()
)
_MEMBERS = select(
    *players.c["id", "name", "kind", "banned", "seen_at"],
    func.coalesce(totals.c.games, 0).label("games"),
    _LAST_OPPONENT.label("last_opponent"),
).select_from(players.outerjoin(totals))
_LATEST_FIRST = players.c.seen_at.desc(), players.c.id.desc()


def search(connection: Connection, typed: str, after: str | None = None) -> MembersJson:
    part = name_key(PLAYER_NAME.clean_search(typed)) if typed.strip() else ""
    matching = select(players.c.id).where(players.c.name_key.contains(part, autoescape=True))
    if after:
        seen_at, id = after.split("_", 1)
        matching = matching.where(tuple_(players.c.seen_at, players.c.id) < (float(seen_at), id))
    # The page is chosen first, so that only its own players' games are read.
    ids = connection.scalars(matching.order_by(*_LATEST_FIRST).limit(PAGE + 1)).all()
    rows = connection.execute(_MEMBERS.where(players.c.id.in_(ids[:PAGE])).order_by(*_LATEST_FIRST))
    owners = owner_ids(connection)
    found: list[MemberJson] = [
        {
            "id": row.id,
            "name": row.name,
            "kind": row.kind,
            "banned": row.banned,
            "owner": row.id in owners,
            "seen_at": row.seen_at,
            "games": row.games,
            "last_opponent": row.last_opponent,
        }
        for row in rows
    ]
    cursor = "{seen_at}_{id}".format_map(found[-1]) if len(ids) > PAGE else None
    return {"players": found, "next": cursor}
