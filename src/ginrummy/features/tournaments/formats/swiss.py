"""Players with like scores meet, and no two meet twice while there is any other way.

A round is a minimum-weight perfect matching. A bye is a game against `BYE`, who has fewer wins than
anyone, so the same rule keeps a player from a second one. A late arrival has sat out already, and
so counts as having had theirs.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import TypeAlias

from ginrummy.features.tournaments.model import Tournament

BYE = -1
Edge: TypeAlias = frozenset[int]

# Matching is cubic in time, so each player is first offered only so many of the next in the order.
_NEAREST = 12
# A field this small may run out of new opponents, and has few enough matchings to try them all.
SMALL_FIELD = 10
_MOST_TRIED = 3000  # in looking ahead, which takes exponential time to prove that there is no way
_REPEAT_COST = 1_000_000


def boards(tournament: Tournament, nearest: int = _NEAREST) -> list[tuple[int, ...]]:
    """The leaders' game is first, and any bye last."""
    wins = Counter(pairing.winner for pairing in tournament.pairings)
    wins[BYE] = -1
    met = Counter(frozenset((*pairing.players, BYE)[:2]) for pairing in tournament.pairings)
    met.update(
        frozenset((late, BYE)) for late in filter(tournament.rounds_missed, tournament.remaining)
    )
    order = sorted(tournament.remaining, key=lambda player: -wins[player])
    order += [BYE] * (len(order) % 2)

    def cost(edge: Edge) -> int:
        one, other = edge
        return (wins[one] - wins[other]) ** 2 + _REPEAT_COST * met[edge]

    rounds_left = (tournament.planned_rounds or 0) - len(tournament.rounds)
    edges = _looking_ahead(order, set(met), cost, rounds_left) or _cheapest(order, cost, nearest)
    pairs = [sorted(edge, key=order.index) for edge in edges]
    pairs.sort(key=lambda pair: (BYE in pair, order.index(pair[0])))
    return [tuple(player for player in pair if player != BYE) for pair in pairs]


def _cheapest(order: Sequence[int], cost: Callable[[Edge], int], nearest: int) -> list[Edge]:
    import networkx  # slow to import, and most servers never need it

    graph: networkx.Graph[int] = networkx.Graph()
    graph.add_weighted_edges_from(
        (one, other, cost(frozenset((one, other))))
        for place, one in enumerate(order, start=1)
        for other in order[place : place + nearest]
    )
    edges = [frozenset(pair) for pair in networkx.min_weight_matching(graph)]
    if nearest < len(order) and any(cost(edge) >= _REPEAT_COST for edge in edges):
        return _cheapest(order, cost, 2 * nearest)
    return edges


def _looking_ahead(
    order: Sequence[int], met: set[Edge], cost: Callable[[Edge], int], rounds: int
) -> list[Edge] | None:
    """In a small field, the cheapest round after which the rest can have no repeat either.

    Six players, say, can be left after three rounds in two triangles of those who have not met.
    """
    if len(order) > SMALL_FIELD:
        return None
    budget = iter(range(_MOST_TRIED))

    def can_last(used: set[Edge], more: int) -> bool:
        tried = zip(budget, _matchings(order, used), strict=False)
        return not more or any(can_last(used.union(edges), more - 1) for _, edges in tried)

    fewest_unmet = min(sum({one, other} not in met for other in order) - 1 for one in order)
    later = min(rounds, fewest_unmet) - 1
    by_cost = sorted(_matchings(order, met), key=lambda edges: sum(map(cost, edges)))
    return next((edges for edges in by_cost if can_last(met.union(edges), later)), None)


def _matchings(players: Sequence[int], used: set[Edge]) -> Iterator[list[Edge]]:
    if not players:
        yield []
        return
    first, *others = players
    for other in others:
        if (edge := frozenset((first, other))) not in used:
            for rest in _matchings([player for player in others if player != other], used):
                yield [edge, *rest]
