"""What is sent over a socket, in each direction."""

from typing import Literal, TypeAlias

from typing_extensions import TypedDict

from ginrummy.engine.seats import Seat
from ginrummy.service.errors import ErrorJson
from ginrummy.table.answers import TableJson


class TableMessage(TypedDict):
    """`table` on connecting and when the version changes; `aside` for any other change."""

    type: Literal["table", "aside"]
    table: TableJson


class ChatLineJson(TypedDict):
    seat: Seat
    text: str
    at: float


class ChatMessage(TypedDict):
    """The last 50 lines: on connecting if there are any, and with each new one."""

    type: Literal["chat"]
    lines: list[ChatLineJson]


class ErrorMessage(TypedDict):
    """The client's message was refused."""

    type: Literal["error"]
    error: ErrorJson


class PongMessage(TypedDict):
    type: Literal["pong"]


class MoveMessage(TypedDict):
    type: Literal["move"]
    version: int
    move: str


class PingMessage(TypedDict):
    type: Literal["ping"]


ServerMessage: TypeAlias = TableMessage | ChatMessage | ErrorMessage | PongMessage
ClientMessage: TypeAlias = MoveMessage | PingMessage
