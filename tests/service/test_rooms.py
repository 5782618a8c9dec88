import pytest
from orjson import dumps

from ginrummy.service.live import storage
from ginrummy.service.live.room import Room
from ginrummy.service.live.site_time import SiteTime
from ginrummy.table.clocks import Moment
from tests.support.people import play_on, seated

pytestmark = pytest.mark.anyio


async def test_a_table_kept_in_memory_is_shown_just_like_one_read_anew(site, ann, ben, monkeypatch):
    monkeypatch.setattr(SiteTime, "moment", lambda _: Moment(0))

    async def check():
        anew = Room(*await site.database.read(storage.load, table_id), site.clock)
        for seat, person in enumerate((ann, ben)):
            kept = await person.site.rooms.get(table_id)
            assert dumps(kept.payload(seat)) == dumps(anew.payload(seat))
        return anew.table

    table_id = await seated(ann, ben, target=500)
    while len((table := await check()).game.hands) < 2:
        if table.game.turn is None:
            await (ann if table.waits_for(0) else ben).move(table_id, "ready")
        else:
            mover, move = await play_on(table_id, ann, ben, stop=lambda _: True)
            await mover.move(table_id, move)
    await ben.watch(table_id)
    await check()
    await ann.move(table_id, "resign")
    await check()
