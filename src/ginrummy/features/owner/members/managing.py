"""Renaming and banning a member."""

from sqlalchemy import Connection

from ginrummy.features.owner.access import is_owner
from ginrummy.features.owner.actions import Action, record
from ginrummy.features.owner.members import links
from ginrummy.features.owner.reports import queries as reports
from ginrummy.i18n import _
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.service import limits
from ginrummy.service.caller import Caller
from ginrummy.service.players import names
from ginrummy.service.site import Site
from ginrummy.store import players
from ginrummy.store.players import Player


async def rename(site: Site, owner: Caller, player_id: str, typed: str) -> Player:
    site.limits.spend(limits.CHANGES, owner.id)

    def write(connection: Connection) -> Player:
        before = players.existing(connection, player_id)
        after = names.rename(connection, before, typed)
        if after.name != before.name:
            record(connection, owner, Action.RENAME, before, detail=after.name)
        return after

    return await site.database.write(write)


async def ban(site: Site, owner: Caller, player_id: str) -> None:
    """It closes the reports about the player, and ends any link into their place."""
    site.limits.spend(limits.CHANGES, owner.id)

    def write(connection: Connection) -> None:
        player = players.existing(connection, player_id)
        if is_owner(connection, player_id):
            raise Refusal(ErrorCode.NOT_ALLOWED, _("An owner can’t be banned."))
        reports.close_about(connection, player_id)
        links.cancel(connection, player_id)
        if not player.banned:
            players.change(connection, player_id, banned=True)
            record(connection, owner, Action.BAN, player)

    await site.database.write(write)
    await site.presence.disconnect_signed_out()


async def lift_ban(site: Site, owner: Caller, player_id: str) -> None:
    site.limits.spend(limits.CHANGES, owner.id)

    def write(connection: Connection) -> None:
        player = players.existing(connection, player_id)
        if player.banned:
            players.change(connection, player_id, banned=False)
            record(connection, owner, Action.LIFT_BAN, player)

    await site.database.write(write)
