"""The value net's inputs: the hand that an option leaves, given the belief about the other."""

import numpy as np

from ginrummy.bots.hank.model.arrays import Floats, Row, Rows, feature_dtype
from ginrummy.bots.hank.model.belief_net import BELIEF, HAND_OUTPUTS
from ginrummy.bots.hank.model.draw_features import (
    NEXT_DRAW,
    describe_next_draw,
    expected_in_stock,
    sum_over,
)
from ginrummy.bots.hank.model.kernels import jitable, kernel
from ginrummy.bots.hank.model.meld_masks import (
    NO_CARD,
    count,
    first,
    highest,
    loose_cards,
    melding,
    neighbours,
)
from ginrummy.bots.hank.model.options import OPTION
from ginrummy.bots.hank.model.position import DRAW, PASS, POSITION, TAKE, unseen
from ginrummy.bots.hank.model.utility import KEY_OUTCOMES
from ginrummy.engine.cards import ACES, Card, Cards, rank_of, value_of
from ginrummy.engine.layoffs import extensions
from ginrummy.engine.rules import FULL_STOCK

STOCK_MARKS = (3, 4, 5, 6, 7, 9, 12, 16, 21, 26)
DEADWOOD_MARKS = (1, 2, 3, 4, 5, 7, 10, 14, 20, 30)
LOOSE_MARKS = (1, 2, 3, 4, 5, 7)
SLOTS = 5  # the loose cards described one by one, the highest first

CONTEXT = feature_dtype(
    *("stock", "last_draw", "known", "knock_limit", "drawing", "passing", "passing_second"),
    stock_within=len(STOCK_MARKS),
    key_utilities=len(KEY_OUTCOMES),
    their_hand=HAND_OUTPUTS,
)
HAND = feature_dtype(
    *("deadwood", "may_knock", "in_runs", "in_sets", "shown", "shown_loose", "blocking"),
    *("layoffs", "layoff_points", "chained_layoff_points", "open_ends"),
    deadwood_within=len(DEADWOOD_MARKS),
    loose_within=len(LOOSE_MARKS),
)
THROWN = feature_dtype(
    "value", "melds", "gain", "knocks", "gins", "extends", "pairs", "bait", "baited"
)
LOOSE = feature_dtype(
    *("present", "value", "outs", "outs_coming", "potential", "melds", "gins", "extends")
)
# The loose cards together. An idle one has no live out, so it will soon be thrown.
ALL_LOOSE = feature_dtype(
    *("laid_off", "melds", "gins", "safest", "potential", "outs"),
    *("idle", "idle_points", "idle_melds", "idle_gain", "idle_safest", "idle_potential"),
)
VALUE_FEATURES = feature_dtype(
    context=CONTEXT,
    hand=HAND,
    thrown=THROWN,
    next_draw=NEXT_DRAW,
    all_loose=ALL_LOOSE,
    loose=(LOOSE, SLOTS),
)


def value_features(positions: Rows, beliefs: Rows, options: Rows) -> Rows:
    features = np.zeros(len(options), VALUE_FEATURES)
    _describe(positions, beliefs, options, features)
    return features


@kernel(POSITION, BELIEF, OPTION, VALUE_FEATURES, inputs=3)
def _describe(positions: Rows, beliefs: Rows, options: Rows, features: Rows) -> None:
    for index in range(len(options)):
        option, row = options[index], features[index]
        position = positions[option["position"]]
        belief = beliefs[position["belief"]]
        _describe_context(position, belief, int(option["move"]), row["context"])
        _describe_hand(position, belief, option, row["hand"])
        outs = describe_next_draw(position, belief, option, row["next_draw"])
        _describe_loose(unseen(position), belief, option, outs, row)
        if option["thrown"] != NO_CARD:
            _describe_thrown(position, belief, int(option["thrown"]), outs, row["thrown"])


@jitable
def _mark_within(marks: tuple[int, ...], number: int, within: Floats) -> None:
    for index, mark in enumerate(marks):
        within[index] = number <= mark


@jitable
def _describe_context(position: Row, belief: Row, move: int, row: Row) -> None:
    stock = int(position["stock"]) - (move == DRAW)
    row["stock"] = stock / FULL_STOCK
    row["last_draw"] = (stock % 2 - 0.5) * 8 / max(stock, 4)
    row["known"] = count(int(position["theirs"])) / 3
    row["knock_limit"] = int(position["knock_limit"]) / 10
    row["drawing"] = move == DRAW
    row["passing"] = move == PASS
    row["passing_second"] = move == PASS and position["passes"] > 0
    _mark_within(STOCK_MARKS, stock, row["stock_within"])
    for index in range(len(KEY_OUTCOMES)):
        row["key_utilities"][index] = position["utility"][KEY_OUTCOMES[index]]
    for index in range(HAND_OUTPUTS):
        row["their_hand"][index] = 2 * belief["hand"][index]


@jitable
def _describe_hand(position: Row, belief: Row, option: Row, row: Row) -> None:
    kept, sets, points = int(option["kept"]), int(option["sets"]), int(option["deadwood"])
    loose = loose_cards(kept, sets)
    runs = kept ^ sets ^ loose
    taken = 1 << int(position["top"]) if option["move"] == TAKE else 0
    shown = (int(position["shown"]) | taken) & kept
    row["deadwood"] = points / 25
    row["may_knock"] = points <= position["knock_limit"]
    row["in_runs"] = count(runs) / 5
    row["in_sets"] = count(sets) / 5
    row["shown"] = count(shown) / 2
    row["shown_loose"] = count(shown & loose)
    row["blocking"] = sum_over(kept ^ loose, belief["melds"])
    _mark_within(DEADWOOD_MARKS, points, row["deadwood_within"])
    _mark_within(LOOSE_MARKS, count(loose), row["loose_within"])

    hidden = unseen(position) | int(position["theirs"])
    ends = extensions(runs, sets) & hidden
    beyond = extensions(runs | extensions(runs, 0) & hidden, 0) & hidden & ~ends
    row["open_ends"] = count(ends) / 3
    row["layoffs"] = 2 * sum_over(ends, belief["loose"])
    row["layoff_points"] = _points_of(ends, belief["loose"]) / 3
    row["chained_layoff_points"] = _points_of(beyond, belief["loose"]) / 3


@jitable
def _points_of(cards: Cards, probs: Floats) -> float:
    points = 0.0
    while cards:
        points += value_of(first(cards)) * probs[first(cards)]
        cards &= cards - 1
    return points


@jitable
def _describe_thrown(position: Row, belief: Row, card: Card, outs: Cards, row: Row) -> None:
    row["value"] = value_of(card) / 10
    row["melds"] = 4 * belief["melds"][card]
    row["gain"] = 6 * belief["gain"][card]
    row["knocks"] = 2 * belief["knocks"][card]
    row["gins"] = 8 * belief["gins"][card]
    row["extends"] = 4 * belief["extends"][card]
    hidden = unseen(position) | int(position["theirs"])
    row["pairs"] = sum_over(neighbours(card) & hidden, belief["loose"])
    # A discard makes the cards near it look safe to throw.
    row["bait"] = count(neighbours(card) & outs)
    row["baited"] = 4 * sum_over(neighbours(card) & outs, belief["loose"])


@jitable
def _describe_loose(hidden: Cards, belief: Row, option: Row, outs: Cards, row: Row) -> None:
    kept, together, slot = int(option["kept"]), row["all_loose"], 0
    loose = loose_cards(kept, int(option["sets"]))
    laid_off = melds = gins = potentials = 0.0
    idle = idle_points = idle_melds = idle_gain = idle_potential = 0.0
    safest = idle_safest = 0.5
    left = loose
    while left:
        card = highest(left)
        left ^= 1 << card
        own_outs = outs & ~melding(kept ^ 1 << card)
        live = expected_in_stock(own_outs, belief)
        potential = _meld_potential(card, hidden, belief)
        danger = belief["melds"][card]
        if slot < SLOTS:
            alone = row["loose"][slot]
            alone["present"] = 1
            alone["value"] = value_of(card) / 6
            alone["outs"] = live
            alone["outs_coming"] = 4 * sum_over(own_outs, belief["coming"])
            alone["potential"] = potential / 2
            alone["melds"] = 3 * danger
            alone["gins"] = 6 * belief["gins"][card]
            alone["extends"] = 3 * belief["extends"][card]
            slot += 1
        laid_off += value_of(card) * belief["extends"][card]
        melds += danger
        gins += belief["gins"][card]
        potentials += potential
        safest = min(safest, danger)
        idleness = max(1 - live, 0.0)
        idle += idleness
        idle_points += idleness * value_of(card)
        idle_melds += idleness * danger
        idle_gain += idleness * belief["gain"][card]
        idle_potential += idleness * potential
        idle_safest = min(idle_safest, danger + live / 4)
    together["laid_off"] = laid_off / 3
    together["melds"] = 2 * melds
    together["gins"] = 4 * gins
    together["safest"] = 4 * safest
    together["potential"] = potentials / 5
    together["outs"] = expected_in_stock(outs & melding(loose), belief) / 2
    together["idle"] = idle / 2
    together["idle_points"] = idle_points / 12
    together["idle_melds"] = 3 * idle_melds
    together["idle_gain"] = 4 * idle_gain
    together["idle_safest"] = 4 * idle_safest
    together["idle_potential"] = idle_potential / 3


@jitable
def _meld_potential(card: Card, hidden: Cards, belief: Row) -> float:
    """The melds that two more cards from the stock would make with this one."""
    alone = 1 << card
    low = expected_in_stock(hidden & alone >> 1, belief)
    high = expected_in_stock(hidden & alone << 1, belief)
    lower = expected_in_stock(hidden & alone >> 2, belief)
    higher = expected_in_stock(hidden & alone << 2, belief)
    melds, in_stock_so_far = lower * low + low * high + high * higher, 0.0
    same_rank = hidden & ACES << rank_of(card)
    while same_rank:
        in_stock = expected_in_stock(same_rank & -same_rank, belief)
        same_rank &= same_rank - 1
        melds += in_stock * in_stock_so_far
        in_stock_so_far += in_stock
    return melds
