"""What the site does with a device's game: it keeps it once, and only as its player's own."""

import asyncio
import time

import pytest

from ginrummy.features.accounts import accounts
from ginrummy.features.offline.uploads import checking, keeping
from ginrummy.features.stats import counting
from ginrummy.i18n import _
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.service.live import storage
from ginrummy.store import tables
from ginrummy.store.connect import connect, locate, reading
from ginrummy.store.migrate import prepare
from tests.features.offline.records import after, new_table, played, record_of, resigned_record
from tests.release import databases
from tests.release.releases import each_release, read_json
from tests.support.backups import back_up, restore
from tests.support.people import PASSWORD, Person
from tests.support.sites import on_both

pytestmark = pytest.mark.anyio


async def send(person, record, helped=False, at=None):
    return await keeping.keep(person.site, person.caller, record, helped, at)


async def listed(person, key="id"):
    return [game[key] for game in (await person.past_games())["games"]]


async def signed_in(guest, name):
    session = await accounts.sign_in(guest.site, name, PASSWORD, "home", guest.caller)
    return await Person.of(guest.site, session)


def before_checking_hank(monkeypatch, sites, step):
    """Every site shares one Hank."""
    ask = sites[0].hank.ask_at_low_priority

    async def asking(owner, job, *args):
        if job is checking.check_hank:
            await step()
        return await ask(owner, job, *args)

    monkeypatch.setitem(vars(sites[0].hank), "ask_at_low_priority", asking)


@on_both
async def test_two_requests_that_race_store_one_game(sites, ann, monkeypatch):
    record, elsewhere = resigned_record(), Person(sites[1], ann.caller, ann.token)
    before_checking_hank(monkeypatch, sites, asyncio.Barrier(2).wait)
    first, second = await asyncio.gather(send(ann, record), send(elsewhere, record))
    assert await listed(ann) == [first] == [second]
    assert (await ann.me())["stats"]["games"] == 1


async def test_a_game_is_the_same_under_other_names_and_once_its_guest_has_signed_in(site, ann):
    record = resigned_record()
    table_id = await send(ann, record)
    await Person.member(site, "Annie")
    annie = await signed_in(ann, "Annie")
    assert await send(annie, record | {"players": ["Annie", "Henry"]}) == table_id
    assert await listed(annie) == [table_id]


async def test_another_player_or_other_moves_make_another_game(ann, ben):
    dealt = after(new_table(), "ready")
    record, other = (record_of(after(table, "resign")) for table in (dealt, after(dealt, "take")))
    assert len({await send(ann, record), await send(ann, other), await send(ben, record)}) == 3
    await accounts.delete(ann.site, ann.caller, None)
    assert await listed(ben) == [await send(ben, record)]


async def test_a_guest_who_signs_in_during_the_check_is_given_no_game(sites, ann, monkeypatch):
    await Person.member(sites[0], "Annie")
    before_checking_hank(monkeypatch, sites, lambda: signed_in(ann, "Annie"))
    with pytest.raises(Refusal) as refused:
        await send(ann, resigned_record())
    assert (refused.value.code, await listed(ann)) == (ErrorCode.NOT_NOW, [])


async def test_nothing_is_stored_while_hank_cannot_check(sites, ann, monkeypatch):
    async def busy():
        raise Refusal(ErrorCode.TRY_AGAIN, _("Busy"))

    before_checking_hank(monkeypatch, sites, busy)
    with pytest.raises(Refusal, match="Busy"):
        await send(ann, resigned_record())
    assert await sites[0].database.read(tables.finished_games) == 0


async def test_a_game_that_the_site_dealt_is_refused_whoever_sends_it(site, ann, ben):
    await ann.move(table_id := await ann.against_hank(), "resign")
    record = (await site.rooms.get(table_id)).record().to_json()
    for sender in (ann, ben):
        with pytest.raises(Refusal, match="dealt by this site") as refused:
            await send(sender, record)
        assert refused.value.code is ErrorCode.MALFORMED
    assert await listed(ann, "offline") == [False]


@each_release
def test_the_deals_of_an_earlier_release_are_known(release, tmp_path):
    databases.recreate(release, database := str(tmp_path / "site.db"), shift=0)
    prepare(engine := connect(locate(database)))
    seen = read_json(release / "answers.json.gz")["answers"]["tables"].values()
    firsts = [hand for table in seen for hand in table["record"].get("hands", [])[:1]]
    commitments = [hand["commitment"] for hand in firsts if "commitment" in hand]
    with reading(engine) as connection:
        assert {tables.has_dealt(connection, [each]) for each in commitments} == {True}
    engine.dispose()


async def test_it_counts_for_its_player_in_the_order_played_and_not_for_the_site(site, ann):
    games = (played(new_table(seed=str(seed))) for seed in range(100))
    won = record_of(next(table for table in games if table.game.final.winner == 0))
    await send(ann, won, at=time.time() - 60)
    await send(ann, resigned_record(), helped=True, at=time.time() - 120)
    stats = (await ann.me())["stats"]
    assert (stats["games"], stats["wins"], stats["streak"]) == (2, 1, 1)
    assert await listed(ann, "helped") == [False, True]
    assert (await site.database.read(counting.site_numbers))["games"] == 0
    assert await ann.games() == {"tables": [], "ended": []}


async def test_a_game_with_an_impossible_date_is_dated_as_it_arrives(ann):
    start = time.time()
    for at in (0, -1, start * 1000, 10**400, float("nan")):
        await send(ann, resigned_record(), at=at)
    assert [start <= at <= time.time() for at in await listed(ann, "at")] == [True] * 5


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
async def test_it_is_restored_from_a_backup(ann, site_engine, engine, tmp_path):
    table_id = await send(ann, record := resigned_record())
    back_up(site_engine, tmp_path / "backup")
    restore(engine, tmp_path / "backup")
    with reading(engine) as connection:
        assert record_of(storage.load(connection, table_id)[0]) == record
        assert keeping._sent_before(connection, ann.caller.id, checking.read(record)) == table_id


async def test_a_player_may_send_only_so_many(site, ann, monkeypatch):
    site.limits.enabled = True
    monkeypatch.setattr(keeping, "UPLOADS", keeping.UPLOADS._replace(burst=1))
    await send(ann, resigned_record())
    with pytest.raises(Refusal, match="Too many games"):
        await send(ann, resigned_record())
