"""Naming and removing owners. With no caller, it is the command line that does so."""

from sqlalchemy import Connection, delete, insert

from ginrummy.features.owner.access import is_owner, owner_ids
from ginrummy.features.owner.actions import Action, record
from ginrummy.features.owner.schema import owner_claims, owners
from ginrummy.i18n import _
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.service.caller import Caller
from ginrummy.store.players import Player


def add(
    connection: Connection, caller: Caller | None, player: Player, action: Action = Action.ADD_OWNER
) -> None:
    if not player.has_account:
        message = _("{name} is a guest, and an owner needs an account.", name=player.name)
        raise Refusal(ErrorCode.NEEDS_ACCOUNT, message)
    if player.is_bot:
        message = _("{name} is a bot, and an owner must be a person.", name=player.name)
        raise Refusal(ErrorCode.NOT_ALLOWED, message)
    if player.banned:
        raise Refusal(ErrorCode.NOT_NOW, _("{name} is banned.", name=player.name))
    if not is_owner(connection, player.id):
        connection.execute(insert(owners), {"player_id": player.id})
        connection.execute(delete(owner_claims))
        record(connection, caller, action, player)


def remove(connection: Connection, caller: Caller | None, player: Player) -> None:
    if caller and owner_ids(connection) == [player.id]:
        raise Refusal(ErrorCode.NOT_NOW, _("The site would have no owner. Name another first."))
    if connection.execute(delete(owners).filter_by(player_id=player.id)).rowcount:
        record(connection, caller, Action.REMOVE_OWNER, player)
