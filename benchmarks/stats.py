"""How soon the statistics answer over HTTP, beside the cost of counting without running sums.

The games are made up and written straight to the database, without the moves, which these routes
never read. There is an account for every ten games, and the caller has played one game in twenty.

python -m benchmarks.stats
"""

import random
import sqlite3
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import median

import httpx

from ginrummy.store.schema.results import COUNTS
from tests.support.server import Server

SIZES = (100_000, 1_000_000)
ROUTES = ("me", "me/profile", "me/games", "me/progress", "leaderboard", "numbers")
TRIES = 50
THEMES = '{"costs":{"take":[2,10],"leave":[6,20]},"examples":{"take":[6,1,3],"leave":[5,1,5]}}'
SUMS = ", ".join(f"sum({name})" for name in COUNTS)


def made_up(games: int, ids: list[str], rng: random.Random) -> Iterator[tuple[object, ...]]:
    for game in range(games):
        pair, winner = rng.sample(ids[1:], 2), rng.randrange(2)
        pair[0] = ids[0] if game % 20 == 0 else pair[0]
        for seat in (0, 1):
            whose = f"{game:022}", seat, pair[seat], pair[1 - seat], 1e9 + game
            ending = "target", "standard", 250, 120, 1500, rng.gauss(1500, 200)
            yield (
                *whose,
                *ending,
                1,
                seat == winner,
                *rng.choices(range(9), k=len(COUNTS) - 2),
                *(False, False, 60, 30.0, THEMES),
            )


def fill(database: sqlite3.Connection, games: int, caller: str) -> None:
    ids = [caller, *(f"player{number}" for number in range(games // 10))]
    database.executemany(
        "INSERT INTO players (id, name, name_key, password_hash, banned, seen_at, kind) "
        "VALUES (?, ?, ?, 'hash', 0, 2e9, 'account')",
        ((name, name, name) for name in ids[1:]),
    )
    marks = ", ".join("?" * (16 + len(COUNTS)))
    database.executemany(
        f"INSERT INTO results VALUES ({marks})", made_up(games, ids, random.Random(1))
    )
    # Hardly anybody has a settled rating, which is the leaderboard's longest search.
    database.executescript(f"""
        INSERT INTO tables (id, setup, kind, status, series, played, touched_at)
            SELECT table_id, '', 'ranked', 'finished', table_id, 1, at FROM results WHERE seat = 0;
        INSERT INTO seats SELECT table_id, seat, player_id, 0, 1, at FROM results;
        INSERT INTO totals SELECT player_id, {SUMS}, 0, 0 FROM results GROUP BY 1;
        INSERT INTO rivalries SELECT player_id, opponent, count(), sum(wins) FROM results
            GROUP BY 1, 2;
        INSERT INTO ratings SELECT player_id, avg(rating_after), 90, 0.06, 1e9,
            4e9 * (rowid % 5000 = 0), count(), sum(wins) FROM results GROUP BY 1;
        INSERT INTO numbers VALUES ('games', {games}), ('hands', {9 * games});
    """)


def report(name: str, ask: Callable[[], object], tries: int = TRIES) -> None:
    times = []
    for _ in range(tries):
        began = time.perf_counter()
        ask()
        times.append(1000 * (time.perf_counter() - began))
    print(f"  {name:<32}{median(times):>8.1f}{max(times):>8.1f}", flush=True)


def measure(games: int, folder: Path) -> None:
    def get(route: str) -> None:
        http.get(route).raise_for_status()

    with (
        Server(folder, "--no-rate-limits") as server,
        httpx.Client(base_url=f"{server.url}/api", trust_env=False) as http,
        closing(sqlite3.connect(server.database)) as database,
    ):
        caller = http.post("accounts", json={"name": "Ann", "password": "long enough"}).json()
        server.stop()
        fill(database, games, caller["player"]["id"])
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        server.start()
        time.sleep(5)  # for Hank to wake, and the first sweep to pass
        print(f"{f'{games:,} games, in ms':<34}{'median':>8}{'worst':>8}")
        for route in ROUTES:
            report(f"/api/{route}", partial(get, route))
        count_all = f"SELECT {SUMS} FROM results"
        report("baseline: counting every game", lambda: database.execute(count_all).fetchall(), 3)


def main() -> None:
    for games in SIZES:
        with tempfile.TemporaryDirectory() as folder:
            measure(games, Path(folder))


if __name__ == "__main__":
    main()
