"""What is sent over a socket, in each direction."""

from typing import Literal, NotRequired, TypeAlias

from typing_extensions import TypedDict

from ginrummy.engine.seats import Seat
from ginrummy.refusals import ErrorJson
from ginrummy.service.feed.follower import GameChangesJson
from ginrummy.service.feed.games import GamesJson
from ginrummy.service.site_settings import SiteSettingsJson
from ginrummy.table.answers import MovedJson, TableJson
from ginrummy.web.api.answers import ChoicesJson


class TableMessage(TypedDict):
    """`table` comes on connecting and when the version changes. `aside` comes for any other change,
    such as presence, a name or a rematch.

    With `changes=1`, keep the first `lines_kept` lines of the `sheet` that you have, and add this
    table's after them.
    """

    type: Literal["table", "aside"]
    table: TableJson
    lines_kept: NotRequired[int]


class MovedMessage(MovedJson):
    """With `changes=1`, this takes the place of `table` for most moves in the middle of a hand."""

    type: Literal["moved"]


class ChatLineJson(TypedDict):
    seat: Seat
    text: str
    at: float


class ChatMessage(TypedDict):
    """The last 50 lines: on connecting if there are any, and with each new one."""

    type: Literal["chat"]
    lines: list[ChatLineJson]


class ErrorMessage(TypedDict):
    """The client's message was refused. `id` is that message's, if it had one."""

    type: Literal["error"]
    error: ErrorJson
    id: NotRequired[int]


class AcceptedMessage(TypedDict):
    """After the table that a move has made, if the move asked for it with `ack`."""

    type: Literal["accepted"]
    id: int | None


class GamesMessage(GamesJson):
    """With the feed: on connecting, and on any change but by a move at the socket's own table."""

    type: Literal["games"]


class GameChangesMessage(GameChangesJson):
    """With `changes=1`, in place of `games`."""

    type: Literal["game-changes"]


class MeMessage(ChoicesJson):
    """With the feed: when the player's name or settings may have changed."""

    type: Literal["me"]


class SiteMessage(TypedDict):
    """With the feed: when the site's settings have changed."""

    type: Literal["site"]
    site: SiteSettingsJson


class PongMessage(TypedDict):
    """The answer to a ping. It also comes unasked to a socket that has waited 3 s for its table."""

    type: Literal["pong"]


class MoveMessage(TypedDict):
    """A move, as for `POST /api/tables/ID/moves`.

    `id` is any whole number, and comes back in an `error`, or with `ack` in `accepted`.
    """

    type: Literal["move"]
    version: int
    move: str
    id: NotRequired[int]
    ack: NotRequired[bool]


class PingMessage(TypedDict):
    """Asks for a `pong`, to learn that the connection is alive.

    `visible` says that somebody is at the page. That holds back the player's notifications for 12
    s, or until the next ping.
    """

    type: Literal["ping"]
    visible: NotRequired[bool]


ServerMessage: TypeAlias = (
    TableMessage
    | MovedMessage
    | ChatMessage
    | ErrorMessage
    | AcceptedMessage
    | GamesMessage
    | GameChangesMessage
    | MeMessage
    | SiteMessage
    | PongMessage
)
ClientMessage: TypeAlias = MoveMessage | PingMessage
