from sqlalchemy import MetaData, insert, select

from ginrummy.features.push import device_queries
from ginrummy.features.push.schema import push_claims
from ginrummy.store.connect import connect, locate, writing
from ginrummy.store.migrate import upgrade

BLANKS = {str: "", int: 0, float: 0.0, bool: False}


def test_what_a_seat_was_told_is_not_told_again_to_its_devices(database):
    with writing(connect(locate(database))) as connection:
        upgrade(connection, "0010")
        old = MetaData()
        old.reflect(connection)

        def add(name, **row):
            required = [column for column in old.tables[name].c if not column.nullable]
            blank = {column.name: BLANKS[column.type.python_type] for column in required}
            connection.execute(insert(old.tables[name]), blank | row)

        add("players", id="ann")
        for device in ("phone", "laptop"):
            add("tokens", hash=device, player_id="ann")
            add("push_subscriptions", token_hash=device, endpoint=device)
        add("tables", id="game", status="playing")
        add("seats", table_id="game", seat=1, player_id="ann")
        log = ["join", "ready", "ready a", "ready b", "take", "discard 2c", "draw"]
        for number, move in enumerate(log, 1):
            add("entries", table_id="game", number=number, move=move)
        add("push_claims", table_id="game", seat=1, version=6)
        add("tables", id="challenge", status="waiting")
        add("challenges", table_id="challenge", player_id="ann")
        add("push_claims", table_id="challenge", seat=1, version=0)

        upgrade(connection)
        claims = connection.execute(select(push_claims)).all()
        assert {(each.token_hash, each.table_id): each.told for each in claims} == {
            (device, table_id): told
            for device in ("phone", "laptop")
            for table_id, told in [("challenge", 0), ("game", 7)]  # the turn after two card moves
        }
        assert device_queries.is_wanted(connection, "phone")
        assert device_queries.of_session(connection, "phone").endpoint == "phone"
