"""What is said at a table. Only the latest lines are kept."""

from sqlalchemy import Connection, bindparam, delete, func, insert, select

from ginrummy.store.broadcast import emit
from ginrummy.store.events import TableChanged
from ginrummy.store.schema.games import chat
from ginrummy.table.meta import ChatLine

LINES_KEPT = 50

_LINES = (
    select(chat.c.seat, chat.c.text, chat.c.at, chat.c.withheld)
    .where(chat.c.table_id == bindparam("id"))
    .order_by(chat.c.number)
)


def lines(connection: Connection, table_id: str) -> list[ChatLine]:
    return [ChatLine(*line) for line in connection.execute(_LINES, {"id": table_id})]


def add(connection: Connection, table_id: str, *new: ChatLine) -> None:
    here = chat.c.table_id == table_id
    last = connection.scalar(select(func.max(chat.c.number)).where(here)) or 0
    rows = [
        {"table_id": table_id, "number": number, **line._asdict()}
        for number, line in enumerate(new, last + 1)
    ]
    connection.execute(insert(chat), rows)
    connection.execute(delete(chat).where(here, chat.c.number <= last + len(new) - LINES_KEPT))
    emit(connection, [TableChanged(table_id)])
