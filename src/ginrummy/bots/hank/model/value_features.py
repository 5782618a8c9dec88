"""What the judge is told about an option: the hand it leaves, in the light of the reading."""

import numpy as np

from ginrummy.bots.hank.model.arrays import Floats, Row, Rows, features
from ginrummy.bots.hank.model.belief_net import HAND_ODDS, READING
from ginrummy.bots.hank.model.draw_features import NEXT_DRAW, chance_of, describe_next_draw, odds_of
from ginrummy.bots.hank.model.kernels import kernel, part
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
from ginrummy.bots.hank.model.utility import LANDMARKS
from ginrummy.engine.cards import ACES, Card, Cards, rank_of, value_of
from ginrummy.engine.layoffs import extensions
from ginrummy.engine.rules import FULL_STOCK

STOCK_MARKS = (3, 4, 5, 6, 7, 9, 12, 16, 21, 26)
DEADWOOD_MARKS = (1, 2, 3, 4, 5, 7, 10, 14, 20, 30)
LOOSE_MARKS = (1, 2, 3, 4, 5, 7)
SLOTS = 5  # the loose cards described one by one, the highest first

TABLE = features(
    *("stock", "last_draw", "known", "knock_limit", "drawing", "passing", "passing_second"),
    stock_within=len(STOCK_MARKS),
    stakes=len(LANDMARKS),
    their_hand=HAND_ODDS,
)
HAND = features(
    *("deadwood", "may_knock", "in_runs", "in_sets", "shown", "shown_loose", "blocking"),
    *("layoffs", "layoff_points", "chained_layoff_points", "open_ends"),
    deadwood_within=len(DEADWOOD_MARKS),
    loose_within=len(LOOSE_MARKS),
)
THROWN = features("value", "melds", "gain", "opens", "gins", "extends", "pairs", "bait", "baited")
LOOSE = features(
    *("present", "value", "outs", "outs_coming", "promise", "melds", "gins", "extends")
)
# The loose cards together. An idle one has no live out, so it will soon be thrown.
ALL_LOOSE = features(
    *("laid_off", "melds", "gins", "safest", "promise", "outs"),
    *("idle", "idle_points", "idle_melds", "idle_gain", "idle_safest", "idle_promise"),
)
PROSPECTS = features(
    table=TABLE,
    hand=HAND,
    thrown=THROWN,
    next_draw=NEXT_DRAW,
    all_loose=ALL_LOOSE,
    loose=(LOOSE, SLOTS),
)


def prospects_of(positions: Rows, readings: Rows, options: Rows) -> Rows:
    prospects = np.zeros(len(options), PROSPECTS)
    _describe(positions, readings, options, prospects)
    return prospects


@kernel(POSITION, READING, OPTION, PROSPECTS)
def _describe(positions: Rows, readings: Rows, options: Rows, prospects: Rows) -> None:
    for place in range(len(options)):
        option, row = options[place], prospects[place]
        position = positions[option["position"]]
        reading = readings[position["reading"]]
        _describe_table(position, reading, int(option["move"]), row["table"])
        _describe_hand(position, reading, option, row["hand"])
        outs = describe_next_draw(position, reading, option, row["next_draw"])
        _describe_loose(unseen(position), reading, option, outs, row)
        if option["thrown"] != NO_CARD:
            _describe_thrown(position, reading, int(option["thrown"]), outs, row["thrown"])


@part
def _mark_within(marks: tuple[int, ...], number: int, within: Floats) -> None:
    for place, mark in enumerate(marks):
        within[place] = number <= mark


@part
def _describe_table(position: Row, reading: Row, move: int, row: Row) -> None:
    stock = int(position["stock"]) - (move == DRAW)
    row["stock"] = stock / FULL_STOCK
    row["last_draw"] = (stock % 2 - 0.5) * 8 / max(stock, 4)
    row["known"] = count(int(position["theirs"])) / 3
    row["knock_limit"] = int(position["knock_limit"]) / 10
    row["drawing"] = move == DRAW
    row["passing"] = move == PASS
    row["passing_second"] = move == PASS and position["passes"] > 0
    _mark_within(STOCK_MARKS, stock, row["stock_within"])
    for place in range(len(LANDMARKS)):
        row["stakes"][place] = position["worth"][LANDMARKS[place]]
    for place in range(HAND_ODDS):
        row["their_hand"][place] = 2 * reading["hand"][place]


@part
def _describe_hand(position: Row, reading: Row, option: Row, row: Row) -> None:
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
    row["blocking"] = odds_of(kept ^ loose, reading["melds"])
    _mark_within(DEADWOOD_MARKS, points, row["deadwood_within"])
    _mark_within(LOOSE_MARKS, count(loose), row["loose_within"])

    hidden = unseen(position) | int(position["theirs"])
    ends = extensions(runs, sets) & hidden
    beyond = extensions(runs | extensions(runs, 0) & hidden, 0) & hidden & ~ends
    row["open_ends"] = count(ends) / 3
    row["layoffs"] = 2 * odds_of(ends, reading["loose"])
    row["layoff_points"] = _points_of(ends, reading["loose"]) / 3
    row["chained_layoff_points"] = _points_of(beyond, reading["loose"]) / 3


@part
def _points_of(cards: Cards, odds: Floats) -> float:
    points = 0.0
    while cards:
        points += value_of(first(cards)) * odds[first(cards)]
        cards &= cards - 1
    return points


@part
def _describe_thrown(position: Row, reading: Row, card: Card, outs: Cards, row: Row) -> None:
    row["value"] = value_of(card) / 10
    row["melds"] = 4 * reading["melds"][card]
    row["gain"] = 6 * reading["gain"][card]
    row["opens"] = 2 * reading["opens"][card]
    row["gins"] = 8 * reading["gins"][card]
    row["extends"] = 4 * reading["extends"][card]
    hidden = unseen(position) | int(position["theirs"])
    row["pairs"] = odds_of(neighbours(card) & hidden, reading["loose"])
    # A discard makes the cards near it look safe to throw.
    row["bait"] = count(neighbours(card) & outs)
    row["baited"] = 4 * odds_of(neighbours(card) & outs, reading["loose"])


@part
def _describe_loose(hidden: Cards, reading: Row, option: Row, outs: Cards, row: Row) -> None:
    kept, together, slot = int(option["kept"]), row["all_loose"], 0
    loose = loose_cards(kept, int(option["sets"]))
    laid_off = melds = gins = promises = 0.0
    idle = idle_points = idle_melds = idle_gain = idle_promise = 0.0
    safest = idle_safest = 0.5
    left = loose
    while left:
        card = highest(left)
        left ^= 1 << card
        own_outs = outs & ~melding(kept ^ 1 << card)
        live = chance_of(own_outs, reading)
        promise = _promise(card, hidden, reading)
        danger = reading["melds"][card]
        if slot < SLOTS:
            alone = row["loose"][slot]
            alone["present"] = 1
            alone["value"] = value_of(card) / 6
            alone["outs"] = live
            alone["outs_coming"] = 4 * odds_of(own_outs, reading["coming"])
            alone["promise"] = promise / 2
            alone["melds"] = 3 * danger
            alone["gins"] = 6 * reading["gins"][card]
            alone["extends"] = 3 * reading["extends"][card]
            slot += 1
        laid_off += value_of(card) * reading["extends"][card]
        melds += danger
        gins += reading["gins"][card]
        promises += promise
        safest = min(safest, danger)
        idleness = max(1 - live, 0.0)
        idle += idleness
        idle_points += idleness * value_of(card)
        idle_melds += idleness * danger
        idle_gain += idleness * reading["gain"][card]
        idle_promise += idleness * promise
        idle_safest = min(idle_safest, danger + live / 4)
    together["laid_off"] = laid_off / 3
    together["melds"] = 2 * melds
    together["gins"] = 4 * gins
    together["safest"] = 4 * safest
    together["promise"] = promises / 5
    together["outs"] = chance_of(outs & melding(loose), reading) / 2
    together["idle"] = idle / 2
    together["idle_points"] = idle_points / 12
    together["idle_melds"] = 3 * idle_melds
    together["idle_gain"] = 4 * idle_gain
    together["idle_safest"] = 4 * idle_safest
    together["idle_promise"] = idle_promise / 3


@part
def _promise(card: Card, hidden: Cards, reading: Row) -> float:
    """The melds that two more cards from the stock would make with this one."""
    alone = 1 << card
    low = chance_of(hidden & alone >> 1, reading)
    high = chance_of(hidden & alone << 1, reading)
    lower = chance_of(hidden & alone >> 2, reading)
    higher = chance_of(hidden & alone << 2, reading)
    melds, mates_so_far = lower * low + low * high + high * higher, 0.0
    mates = hidden & ACES << rank_of(card)
    while mates:
        mate = chance_of(mates & -mates, reading)
        mates &= mates - 1
        melds += mate * mates_so_far
        mates_so_far += mate
    return melds
