"""Rating a finished game, and adding it to the site's numbers."""

from collections import Counter

from sqlalchemy import Connection

from ginrummy.engine.game import Game
from ginrummy.engine.moves import DRAW, PASS, TAKE
from ginrummy.engine.tally import Final, Reason
from ginrummy.features.stats import queries, rating_queries
from ginrummy.features.stats.glicko import Rating
from ginrummy.features.stats.rating_queries import RatingRow
from ginrummy.store import metas
from ginrummy.table.setup import BOT_SEAT, Counted
from ginrummy.table.state import Table


def count_game(connection: Connection, table_id: str, table: Table, at: float) -> None:
    final = table.game.final
    if final is None or Counted.STATISTICS not in table.setup.counts:
        return
    queries.add_numbers(connection, _site_counts(table, final))
    if table.rated:
        ids = [each.player_id for each in metas.occupants(connection, table_id) if each.player_id]
        if len(ids) == 2:
            _rate(connection, table_id, ids, table.game, final, at)


def _site_counts(table: Table, final: Final) -> Counter[str]:
    counts = Counter(f"ending.{hand.kind}" for hand in table.game.results)
    counts.update(hands=counts.total(), games=1, seconds=round(table.active_seconds))
    if bot := table.setup.bot:
        won = final.winner == BOT_SEAT
        counts.update({f"{bot.level}.games": 1, f"{bot.level}.wins": int(won)})
    return counts


def rating_at(row: RatingRow | None, now: float) -> Rating:
    if row is None:
        return Rating()
    stored = Rating(row.rating, row.deviation, row.volatility)
    return stored.after_idling(now - row.at)


def _rate(
    connection: Connection, table_id: str, ids: list[str], game: Game, final: Final, at: float
) -> None:
    rows = [rating_queries.of(connection, player_id) for player_id in ids]
    before = [rating_at(row, at) for row in rows]
    for seat, old in enumerate(rows):
        won = seat == final.winner
        gains_nothing = won and _given_up_at_once(game, final)
        new = before[seat] if gains_nothing else before[seat].after([(before[1 - seat], won)])
        games, wins = (old.games, old.wins) if old else (0, 0)
        settled_until = at + new.seconds_until_provisional()
        rating_queries.put(
            connection, RatingRow(ids[seat], *new, at, settled_until, games + 1, wins + won)
        )
        rating_queries.note_change(connection, table_id, seat, before[seat].rating, new.rating)


def _given_up_at_once(game: Game, final: Final) -> bool:
    """Before each player had finished a turn. It costs the loser, and the winner gains nothing."""
    moves = (made for hand in game.hands for made in hand.history)
    finished = {seat for seat, move in moves if move not in (PASS, TAKE, DRAW)}
    return final.reason is not Reason.TARGET and len(finished) < 2
