"""The site's numbers, and adding a finished game to them and to its players' ratings."""

from collections import Counter

from sqlalchemy import Connection, select
from typing_extensions import TypedDict

from ginrummy.engine.showdown import Ending
from ginrummy.engine.tally import Final
from ginrummy.features.stats.profile import LEVELS, WinsJson, mean
from ginrummy.features.stats.rating import rate
from ginrummy.features.stats.schema import numbers
from ginrummy.store.results import adding_to
from ginrummy.table.setup import BOT_SEAT, Counted
from ginrummy.table.state import Table


class NumbersJson(TypedDict):
    """Over every finished game that the site dealt. `endings` is by kind. `hank` is by level, with
    his wins.
    """

    games: int
    hands: int
    endings: dict[str, int]
    mean_hands: float
    mean_minutes: float
    hank: dict[str, WinsJson]


def count_game(connection: Connection, table_id: str, table: Table, at: float) -> None:
    final = table.game.final
    if final is None or Counted.STATISTICS not in table.setup.counts or table.setup.is_offline:
        return
    gains = [{"name": name, "value": gain} for name, gain in _site_counts(table, final).items()]
    connection.execute(adding_to(numbers), gains)
    if table.rated:
        rate(connection, table_id, table.game, final, at)


def _site_counts(table: Table, final: Final) -> Counter[str]:
    counts = Counter(f"ending.{hand.kind}" for hand in table.game.results)
    counts.update(hands=counts.total(), games=1, seconds=round(table.active_seconds))
    if bot := table.setup.bot:
        won = final.winner == BOT_SEAT
        counts.update({f"{bot.level}.games": 1, f"{bot.level}.wins": int(won)})
    return counts


def site_numbers(connection: Connection) -> NumbersJson:
    count = Counter({row.name: row.value for row in connection.execute(select(numbers))})
    return {
        "games": count["games"],
        "hands": count["hands"],
        "endings": {kind.value: count[f"ending.{kind}"] for kind in Ending},
        "mean_hands": mean(count["hands"], count["games"]),
        "mean_minutes": mean(count["seconds"] / 60, count["games"]),
        "hank": {
            level: {"games": count[f"{level}.games"], "wins": count[f"{level}.wins"]}
            for level in LEVELS
        },
    }
