"""Counting and rating a finished game, inside the transaction that stores its last move."""

from collections import Counter

from sqlalchemy import Connection

from ginrummy.engine.game import Game
from ginrummy.engine.moves import DRAW, PASS, TAKE
from ginrummy.engine.seats import Seat
from ginrummy.engine.showdown import Ending
from ginrummy.engine.tally import Final, Reason
from ginrummy.features.stats import rating_queries
from ginrummy.features.stats.glicko import Rating
from ginrummy.features.stats.rating_queries import RatingRow
from ginrummy.store import metas, results, tables
from ginrummy.table.setup import BOT_SEAT, Counted
from ginrummy.table.state import Table


def count_game(connection: Connection, table_id: str, table: Table, at: float) -> None:
    setup, final = table.setup, table.game.final
    if final is None or Counted.STATISTICS not in setup.counts:
        return
    ids = [occupant.player_id for occupant in metas.occupants(connection, table_id)]
    helped = table.is_helped(tables.is_advised(connection, table_id))
    present = [player_id for player_id in ids if player_id]
    rated = table.rated and len(present) == 2
    changes = _rate(connection, present, table.game, final, at) if rated else [(None, None)] * 2
    for seat, player_id in enumerate(ids):
        if player_id is None:
            continue
        result = counts_for(table.game, seat) | {
            "table_id": table_id,
            "seat": seat,
            "player_id": player_id,
            "opponent": setup.bot.level if setup.bot else ids[1 - seat] or "",
            "at": at,
            "reason": final.reason.value,
            "preset": setup.rules.preset,
            "total": final.totals[seat],
            "opponent_total": final.totals[1 - seat],
            "rating_before": changes[seat][0],
            "rating_after": changes[seat][1],
            "unseen": setup.bot is None,
            "helped": helped,
        }
        results.add(connection, result)
    results.add_numbers(connection, _site_counts(table, final))


def counts_for(game: Game, seat: Seat) -> dict[str, int]:
    """What a finished game adds to one player's totals."""
    hands = game.results
    won = Counter(hand.kind for hand in hands if hand.winner == seat)
    knocked = [hand for hand in hands if hand.knocker == seat]
    short_of_gin = [hand for hand in knocked if hand.deadwood[seat]]
    return {
        "games": 1,
        "wins": int(game.final is not None and game.final.winner == seat),
        "hands": len(hands),
        "hands_won": won.total(),
        "gins": won[Ending.GIN],
        "big_gins": won[Ending.BIG_GIN],
        "undercuts": won[Ending.UNDERCUT],
        "undercut_by": sum(hand.kind is Ending.UNDERCUT for hand in knocked),
        "points": game.scores[seat],
        "knocks": len(short_of_gin),
        "knock_deadwood": sum(hand.deadwood[seat] for hand in short_of_gin),
    }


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
    connection: Connection, ids: list[str], game: Game, final: Final, at: float
) -> list[tuple[float, float]]:
    rows = [rating_queries.of(connection, player_id) for player_id in ids]
    before = [rating_at(row, at) for row in rows]
    changes = []
    for seat, old in enumerate(rows):
        won = seat == final.winner
        gains_nothing = won and _given_up_at_once(game, final)
        new = before[seat] if gains_nothing else before[seat].after([(before[1 - seat], won)])
        games, wins = (old.games, old.wins) if old else (0, 0)
        settled_until = at + new.seconds_until_provisional()
        rating_queries.put(
            connection, RatingRow(ids[seat], *new, at, settled_until, games + 1, wins + won)
        )
        changes.append((before[seat].rating, new.rating))
    return changes


def _given_up_at_once(game: Game, final: Final) -> bool:
    """Before each player had finished a turn. It costs the loser, and the winner gains nothing."""
    moves = (made for hand in game.hands for made in hand.history)
    finished = {seat for seat, move in moves if move not in (PASS, TAKE, DRAW)}
    return final.reason is not Reason.TARGET and len(finished) < 2
