"""Each finished game counts once: in results, totals, rivalries, numbers, ratings and grades."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from math import isclose
from typing import Any

from benchmarks.soak.checks.stored import Stored
from ginrummy.features.stats.glicko import Rating
from ginrummy.store.schema.results import COUNTS
from ginrummy.table.counts import counts_for
from ginrummy.table.setup import BOT_SEAT


def faults(stored: Stored) -> Iterator[str]:
    for check in (_results, _totals, _rivalries, _numbers, _ratings, _grades):
        yield from check(stored)


def _differences(
    what: str, due: Mapping[Any, object], found: Mapping[Any, object]
) -> Iterator[str]:
    for key in due.keys() | found.keys():
        if due.get(key) != found.get(key):
            yield f"{what} {key}: {found.get(key)} is stored, and {due.get(key)} is due."


def _in_order(stored: Stored) -> list[Any]:
    return sorted(stored.rows["results"], key=lambda result: result["at"])


def _results(stored: Stored) -> Iterator[str]:
    due = {}
    for table_id, table in stored.tables.items():
        if final := table.game.final:
            people, bot = stored.seated[table_id], table.setup.bot
            for seat, player_id in enumerate(people):
                opponent = bot.level if bot else people[1 - seat]
                facts = player_id, opponent, final.reason, final.totals[seat], table.rated
                due[table_id, seat] = facts, counts_for(table.game, seat)
    found = {}
    for row in stored.rows["results"]:
        rated = row["rating_after"] is not None
        facts = row["player_id"], row["opponent"], row["reason"], row["total"], rated
        found[row["table_id"], row["seat"]] = facts, {name: row[name] for name in COUNTS}
    return _differences("Result", due, found)


def _totals(stored: Stored) -> Iterator[str]:
    due = defaultdict[str, Counter[str]](Counter)
    for result in _in_order(stored):
        sums = due[result["player_id"]]
        sums.update({name: result[name] for name in COUNTS})
        sums["streak"] = sums["streak"] + 1 if result["wins"] else 0
        sums["best_streak"] = max(sums["best_streak"], sums["streak"])
    names = (*COUNTS, "streak", "best_streak")
    found = {
        row["player_id"]: Counter({name: row[name] for name in names})
        for row in stored.rows["totals"]
    }
    return _differences("Totals", due, found)


def _rivalries(stored: Stored) -> Iterator[str]:
    def summed(name: str) -> dict[tuple[str, str], Counter[str]]:
        sums = defaultdict[tuple[str, str], Counter[str]](Counter)
        for row in stored.rows[name]:
            sums[row["player_id"], row["opponent"]].update(games=row["games"], wins=row["wins"])
        return sums

    return _differences("Rivalry", summed("results"), summed("rivalries"))


def _numbers(stored: Stored) -> Iterator[str]:
    due = Counter[str]()
    for table in stored.tables.values():
        if final := table.game.final:
            hands = table.game.results
            due.update(f"ending.{hand.kind}" for hand in hands)
            due.update(games=1, hands=len(hands), seconds=round(table.active_seconds))
            if bot := table.setup.bot:
                due[f"{bot.level}.games"] += 1
                due[f"{bot.level}.wins"] += final.winner == BOT_SEAT
    found = {row["name"]: row["value"] for row in stored.rows["numbers"]}
    return _differences("Number", due, found)


def _ratings(stored: Stored) -> Iterator[str]:
    """Worked out again from the first rated game on."""
    games = defaultdict[str, list[Any]](list)
    for result in _in_order(stored):
        if result["rating_after"] is not None:
            games[result["table_id"]].append(result)
    latest: dict[str, tuple[Rating, float]] = {}
    counted = Counter[str]()

    def rating_before(result: Any) -> Rating:
        rating, at = latest.get(result["player_id"], (Rating(), result["at"]))
        return rating.after_idling(result["at"] - at)

    for table_id, pair in games.items():
        before = [*map(rating_before, pair)]
        for result, own, other in zip(pair, before, before[::-1], strict=True):
            after = own
            # The winner of a game that was given up at once gains nothing.
            if not (result["wins"] and result["rating_before"] == result["rating_after"]):
                after = own.after([(other, bool(result["wins"]))])
            latest[result["player_id"]] = after, result["at"]
            counted[result["player_id"]] += 1
            change = (own.rating, result["rating_before"]), (after.rating, result["rating_after"])
            if not all(isclose(*each) for each in change):
                yield f"The rating at table {table_id} doesn't follow from the games before it."
    due = {id: (round(rating.rating, 4), counted[id]) for id, (rating, _at) in latest.items()}
    found = {
        row["player_id"]: (round(row["rating"], 4), row["games"]) for row in stored.rows["ratings"]
    }
    yield from _differences("Rating", due, found)


def _grades(stored: Stored) -> Iterator[str]:
    for result in stored.rows["results"]:
        if None in (result["choices"], result["points_lost"], result["themes"]):
            yield f"Seat {result['seat']} at table {result['table_id']} has no grade."
    places = "table_id", "seat", "hand", "move"
    mistakes = Counter(tuple(row[name] for name in places) for row in stored.rows["mistakes"])
    for place, times in mistakes.items():
        if times > 1:
            yield f"The mistake at {place} is stored {times} times."
