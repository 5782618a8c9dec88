"""A socket that asks for only what changes ends up with the same table as one that doesn't."""

import json
from dataclasses import replace

import orjson
import pytest

from ginrummy.bots.levels import Level
from ginrummy.service.live.room import Room, Update
from ginrummy.service.live.site_time import SiteTime
from ginrummy.table.clocks import Moment
from ginrummy.table.setup import Bot, SameDevice
from ginrummy.table.state import Table
from ginrummy.web.api.messages import ServerMessage
from ginrummy.web.api.table_changes import TableChanges
from tests.support.client import made_whole, next_message, quick_move, two_in_play
from tests.support.people import seated
from tests.support.tables import META, after, opened
from tests.support.typed import check
from tests.support.waiting import TIMEOUT


class Page:
    """It keeps each message, with the table that it made and the one that it should have."""

    def __init__(self, room, seat):
        self._room, self._seat, self._changes = room, seat, TableChanges()
        self.table, self.messages, self.made, self.expected = None, [], [], []
        room.subscribers[self] = None
        self.notify(Update.LOG)

    def notify(self, _update):
        message = self._changes.message("table", self._room, self._seat)
        self.messages.append(orjson.loads(orjson.dumps(message)))
        self.table = made_whole(self.messages[-1], self.table)["table"]
        self.made.append(self.table)
        self.expected.append(orjson.loads(orjson.dumps(self._room.payload(self._seat))))


@pytest.fixture
def still_clock(monkeypatch):
    monkeypatch.setattr(SiteTime, "moment", lambda _: Moment(0))


async def play_two_hands(table_id, people, pages):
    while len(pages[0].table["sheet"]) < 2:
        seat = 0 if pages[0].table["view"]["legal"] else 1
        await people[seat].move(table_id, quick_move(pages[seat].table))


@pytest.mark.anyio
@pytest.mark.parametrize("terms", [{}, {"move_seconds": 60}, {"move_seconds": 86_400}])
async def test_both_seats_have_the_whole_table_after_every_move(site, ann, ben, still_clock, terms):
    table_id = await seated(ann, ben, target=500, **terms)
    room = await site.rooms.get(table_id)
    pages = Page(room, 0), Page(room, 1)
    await play_two_hands(table_id, (ann, ben), pages)
    await ann.move(table_id, "resign")
    for page in pages:
        assert page.made == page.expected
        assert page.table["sheet"] == orjson.loads(orjson.dumps(room.table.game.lines_json()))
        assert sum(len(each["table"].get("sheet", [])) for each in page.messages) == 2


@pytest.mark.parametrize("opponent", [Bot(Level.CASUAL), SameDevice(("Ann", "Ben"))])
def test_a_move_that_is_undone_or_hands_the_device_over_is_sent_whole(still_clock, opponent):
    table = opened(1)
    table = Table.opened(replace(table.setup, opponent=opponent, dealer=1))
    room = Room(after(table, "ready"), META, SiteTime())
    page = Page(room, 0)
    for move in ("take", "undo", "take", None):
        room.update(after(room.table, move or page.table["view"]["legal"][0]))
    assert page.made == page.expected
    last = "table" if table.setup.same_device else "moved"
    assert [each["type"] for each in page.messages] == ["table", "moved", "table", "moved", last]


def test_only_a_socket_that_asks_is_sent_changes_and_each_new_one_gets_the_whole(server):
    table_id, mover, other = two_in_play(server)
    mover.move(table_id, "take")
    with other.socket(table_id) as plain, other.socket(table_id, query="?changes=1") as asking:
        assert set(next_message(plain)) == {"type", "table"}
        table = next_message(asking)["table"]
        mover.move(table_id)
        moved = json.loads(asking.recv(TIMEOUT))
        check(ServerMessage, json.dumps(moved))
        assert moved["type"] == "moved"
        assert made_whole(moved, table) == (whole := next_message(plain))
    with other.socket(table_id, query="?changes=1") as again:
        assert next_message(again)["table"]["view"] == whole["table"]["view"]
