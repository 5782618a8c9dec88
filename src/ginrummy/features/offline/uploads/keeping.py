"""Keeping a device's game as a finished table of the player's, once."""

import time
from datetime import UTC, datetime

from sqlalchemy import Connection, insert, select

from ginrummy.features.offline.schema import uploads
from ginrummy.features.offline.uploads import checking
from ginrummy.features.offline.uploads.checking import Upload
from ginrummy.i18n import _
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.service.caller import Caller
from ginrummy.service.limits import Rate
from ginrummy.service.live import storage
from ginrummy.service.site import Site
from ginrummy.service.tables.create import add_table
from ginrummy.store import log, metas, players, results, tables
from ginrummy.store.schema.games import seats
from ginrummy.table.meta import Seating

UPLOADS = Rate(_("Too many games sent."), 30, 2)
UPLOADS_BY_ADDRESS = Rate(_("Too many games sent from your network."), 120, 6)
_EARLIEST = datetime(2020, 1, 1, tzinfo=UTC).timestamp()


async def keep(site: Site, caller: Caller, written: object, helped: bool, at: float | None) -> str:
    """The id of its table. `written` is the record, and `at` its end by the device's clock."""
    site.limits.spend(UPLOADS, caller.id)
    site.limits.spend(UPLOADS_BY_ADDRESS, caller.address)
    # An address takes one turn at the workers, however many guests it makes.
    ask, owner = site.hank.ask_at_low_priority, caller.address
    upload = await ask(owner, checking.read, written)
    if await site.database.read(tables.has_dealt, upload.commitments):
        raise Refusal(ErrorCode.MALFORMED, _("This game was dealt by this site, not on a device."))
    if earlier := await site.database.read(_sent_before, caller.id, upload):
        return earlier
    await ask(owner, checking.check_hank, upload.table.record(("", "")))
    return await site.database.write(
        _store, caller, upload, helped, _ended_at(at), site.clock.now()
    )


def changed_player() -> Refusal:
    return Refusal(ErrorCode.NOT_NOW, _("The player of this game is no longer signed in here."))


def _ended_at(claimed: float | None) -> float:
    """A device's wrong clock must not lose the game, or bury it in the history."""
    now = time.time()
    return claimed if claimed is not None and _EARLIEST <= claimed <= now else now


def _sent_before(connection: Connection, player_id: str, upload: Upload) -> str | None:
    """By way of the seat, which goes wherever the player's games do."""
    theirs = select(uploads.c.table_id).join(seats, seats.c.table_id == uploads.c.table_id)
    same = theirs.where(uploads.c.digest == upload.digest, seats.c.player_id == player_id)
    return connection.scalars(same.order_by(uploads.c.table_id)).first()


def _store(
    connection: Connection, caller: Caller, upload: Upload, helped: bool, at: float, now: float
) -> str:
    # During the check, a guest may have signed in to an account, or sent the game again.
    if players.signed_out(connection, [caller.token_hash]):
        raise changed_player()
    if earlier := _sent_before(connection, caller.id, upload):
        return earlier
    table = upload.table
    table_id = add_table(connection, Seating.HANK, table.setup, caller.id, now)
    connection.execute(insert(uploads), {"table_id": table_id, "digest": upload.digest})
    log.add_whole(connection, [entry._replace(table_id=table_id, at=now) for entry in upload.log])
    if helped:
        tables.mark_advised(connection, table_id)
    meta = metas.of(connection, [table_id])[table_id].meta
    assert meta is not None  # it was written just now
    tables.summarise(connection, meta, table.status, table.played, at)
    storage.finish(connection, table_id, table, at)
    results.recount(connection, caller.id)  # it may be older than the player's other games
    return table_id
