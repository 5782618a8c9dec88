"""Adding a finished game to the site's numbers, and rating it."""

from collections import Counter

from sqlalchemy import Connection

from ginrummy.engine.tally import Final
from ginrummy.features.stats.rating import rate
from ginrummy.features.stats.schema import numbers
from ginrummy.store.results import adding_to
from ginrummy.table.setup import BOT_SEAT, Counted
from ginrummy.table.state import Table


def count_game(connection: Connection, table_id: str, table: Table, at: float) -> None:
    final = table.game.final
    if final is None or Counted.STATISTICS not in table.setup.counts:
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
