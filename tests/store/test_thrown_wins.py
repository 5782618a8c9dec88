from sqlalchemy import MetaData, insert, select

from ginrummy.features.stats.schema import ratings
from ginrummy.store.connect import connect, locate, writing
from ginrummy.store.migrate import upgrade


def test_an_upgrade_counts_the_thrown_wins_that_the_leaderboard_left_out(database):
    engine, old = connect(locate(database)), MetaData()
    with writing(engine) as connection:
        upgrade(connection, "0010")
        old.reflect(connection)

        def add(name, **values):
            required = [column for column in old.tables[name].c if not column.nullable]
            blanks = {column.name: column.type.python_type() for column in required}
            connection.execute(insert(old.tables[name]), blanks | values)

        for player in ("ann", "ben", "cal"):
            add("players", id=player)
        add("ratings", player_id="ben", rating=1600, games=1, wins=1)
        add("ratings", player_id="cal", rating=1200, games=3, wins=0)
        for table, winner, rating in [
            ("a", "ann", 1500),
            ("b", "ben", 1600),
            ("c", "ben", 1600),
            ("unranked", "ann", None),
        ]:
            add("tables", id=table)
            add("results", table_id=table, seat=0, player_id=winner, wins=1, rating_after=rating)
            add("results", table_id=table, seat=1, player_id="cal", rating_after=rating and 1200)

        upgrade(connection)
        counts = select(ratings.c["player_id", "rating", "games", "wins"]).order_by("player_id")
        assert connection.execute(counts).all() == [
            ("ann", 1500, 1, 1),
            ("ben", 1600, 2, 2),
            ("cal", 1200, 3, 0),
        ]
    engine.dispose()
