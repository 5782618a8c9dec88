"""Who is making a request."""

from typing import NamedTuple

from typing_extensions import TypedDict

from ginrummy.i18n import _
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.store.players import Player
from ginrummy.table.meta import PersonKind


class Caller(NamedTuple):
    player: Player
    token_hash: str
    address: str

    @property
    def id(self) -> str:
        return self.player.id


def check_is_person(player: Player) -> None:
    if player.is_bot:
        message = _("This account is a bot’s. It plays only challenges and their rematches.")
        raise Refusal(ErrorCode.NOT_ALLOWED, message)


class PlayerJson(TypedDict):
    """A name has 1 to 24 characters of any script."""

    id: str
    name: str
    kind: PersonKind


def player_json(player: Player) -> PlayerJson:
    return {"id": player.id, "name": player.name, "kind": player.kind}
