"""A slow, plain referee that shares no code with the engine. Cards are names like "7h"."""

from itertools import combinations

RANKS = "A23456789TJQK"


def value(card):
    return min(RANKS.index(card[0]) + 1, 10)


def is_meld(cards):
    if len(cards) < 3:
        return False
    ranks = sorted(RANKS.index(card[0]) for card in cards)
    one_suit = len({card[1] for card in cards}) == 1
    return ranks[0] == ranks[-1] or (one_suit and ranks[-1] - ranks[0] == len(cards) - 1)


def least_deadwood(cards):
    if not cards:
        return 0
    first, *rest = cards
    kin = [card for card in rest if card[0] == first[0] or card[1] == first[1]]
    counts = [value(first) + least_deadwood(rest)]
    for size in (2, 3, 4):  # a longer run is two shorter ones
        for others in combinations(kin, size):
            if is_meld([first, *others]):
                counts.append(least_deadwood([card for card in rest if card not in others]))
    return min(counts)


def least_after_layoffs(cards, melds):
    """Try every card on every meld, in every order."""
    start = frozenset(cards), tuple(map(frozenset, melds))
    seen, waiting = {start}, [start]
    while waiting:
        held, table = waiting.pop()
        for card in held:
            for place, meld in enumerate(table):
                state = held - {card}, (*table[:place], meld | {card}, *table[place + 1 :])
                if is_meld(meld | {card}) and state not in seen:
                    seen.add(state)
                    waiting.append(state)
    return min(least_deadwood(sorted(held)) for held in {held for held, _ in seen})


def hollywood_totals(rules, hands):
    """Each game's totals, or None while it is open. `hands` has each winner and their points."""
    games, totals, reach = [([], []) for _ in range(3)], [None] * 3, [0, 0]
    for winner, points in hands:
        first = totals.index(None)
        reach[winner] = max(reach[winner], first) + 1
        for number in range(first, min(reach[winner], 3)):
            games[number][winner].append(points)
            own, other = games[number][winner], games[number][1 - winner]
            if sum(own) >= rules["target"]:
                totals[number] = [
                    sum(won) + rules["line_bonus"] * len(won) for won in games[number]
                ]
                shutout = rules["shutout_bonus"] + sum(own) * rules["shutout_doubles"]
                totals[number][winner] += rules["game_bonus"] + (0 if other else shutout)
    return totals
