"""Which notices are to be sent, and who sends each. Every function is one transaction."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection

from ginrummy.features.push import claim_queries, device_queries, notices, schedule
from ginrummy.features.push.claim_queries import Claim, Recipient
from ginrummy.features.push.device_queries import Subscription
from ginrummy.features.push.notices import Kind, Notice
from ginrummy.features.push.schedule import News
from ginrummy.service.live import storage
from ginrummy.service.live.damaged_tables import Loaded
from ginrummy.service.live.storage import Wanted
from ginrummy.store import avoidance, open_games, players, results
from ginrummy.table.state import Table


class Delivery(NamedTuple):
    claim: Claim
    notice: Notice
    device: Subscription


class Step(NamedTuple):
    old: Claim
    new: Claim | None  # None once the table will have nothing more to tell
    delivery: Delivery | None = None


def note_ending(connection: Connection, table_id: str, table: Table, _at: float) -> None:
    """Only open tables are searched for news, and this may be too new for that."""
    if not table.setup.has_one_player:
        devices = claim_queries.devices_at(connection, table_id)
        claim_queries.look_soon(connection, [(device, table_id) for device in devices])


def plan(connection: Connection, process_id: str, now: float) -> list[Step]:
    """A step for each claim that is due. Replaying tables is slow, so this is not a write."""
    due = claim_queries.due(connection, now, now - schedule.LONGEST_HOLD_SECONDS)
    loaded = _load(connection, {claim.table_id for _recipient, claim in due})
    return [
        _step(connection, claim, recipient, loaded[claim.table_id], process_id, now)
        if claim.table_id in loaded
        else Step(claim, claim._replace(due=None, process_id=None))
        for recipient, claim in due
    ]


def take(connection: Connection, steps: list[Step]) -> list[Delivery]:
    """Store the steps. Of several processes, only one is given each delivery."""
    taken = [step for step in steps if claim_queries.replace(connection, step.old, step.new)]
    return [step.delivery for step in taken if step.delivery]


def latest_numbers(connection: Connection, player_id: str, now: float) -> dict[str, int]:
    """The number of the latest notice at each of the player's open tables that has one."""
    listed = open_games.of(connection, player_id)
    ids = [*(id for id, *_rest in listed.tables), *listed.kept]
    loaded = _load(connection, {*ids, *(offer.id for offer in listed.offers)})
    latest = {id: _news(connection, each, player_id, now).notice for id, each in loaded.items()}
    return {id: notice.number for id, notice in latest.items() if notice}


def stale(connection: Connection, player_id: str, table_ids: list[str], now: float) -> list[str]:
    """Those that have nothing to tell the player any more."""
    loaded = _load(connection, table_ids)

    def is_stale(table_id: str) -> bool:
        news = _news(connection, loaded[table_id], player_id, now) if table_id in loaded else News()
        return news.notice is None or news.notice.kind is Kind.WITHDRAWAL or news.is_seen

    return [*filter(is_stale, table_ids)]


def _load(connection: Connection, table_ids: Collection[str]) -> dict[str, Loaded]:
    """But for any that is deleted or damaged, which must not hold up the others."""
    found = storage.load_many(connection, [*map(Wanted, table_ids)]) if table_ids else []
    return {each[1].id: each for each in found if not isinstance(each, Exception)}


def _news(connection: Connection, loaded: Loaded, player_id: str, now: float) -> News:
    place = notices.place_of(*loaded, player_id)
    if place is None:
        return News()
    notice, opponent_id = notices.latest(place, now), place.opponent.player_id
    # Only offers stop between players who are kept apart.
    # A game goes on, and would otherwise be lost on time unheard.
    is_offer = notice is not None and notice.kind in (Kind.OFFER, Kind.WITHDRAWAL)
    if is_offer and opponent_id and avoidance.are_apart(connection, player_id, opponent_id):
        return News()
    is_result = notice is not None and notice.kind is Kind.RESULT
    is_seen = is_result and not results.is_unseen(connection, place.meta.id, place.seat)
    return News(notice, notices.reminder_due(place), is_seen)


def _step(
    connection: Connection,
    old: Claim,
    recipient: Recipient,
    loaded: Loaded,
    process_id: str,
    now: float,
) -> Step:
    table, _meta = loaded
    news = News() if recipient.is_banned else _news(connection, loaded, recipient.player_id, now)
    claim = old._replace(version=table.version)
    new = schedule.after_look(claim, news, recipient.is_looking, process_id, now)
    if not (new.process_id and news.notice):
        return Step(old, new if table.status.is_open or new.pending is not None else None)
    device = device_queries.of_session(connection, claim.token_hash)
    if device is None:  # it waits for the browser to subscribe again
        return Step(old, schedule.unsent(new, news.notice.seconds, now))
    if (player := players.by_id(connection, recipient.player_id)) and player.language:
        device = device._replace(language=player.language)
    return Step(old, new, Delivery(new, news.notice, device))
