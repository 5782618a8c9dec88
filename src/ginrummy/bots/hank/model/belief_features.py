"""What the reader is told: a few facts about each card, and a few about the whole table."""

import numpy as np

from ginrummy.bots.hank.model.arrays import Row, Rows, features
from ginrummy.bots.hank.model.kernels import kernel, part
from ginrummy.bots.hank.model.meld_masks import count, melding
from ginrummy.bots.hank.model.position import POSITION, RECENT_THROWS, unseen
from ginrummy.bots.hank.model.utility import LANDMARKS
from ginrummy.engine.cards import ACES, RANKS, SUITS, Card, Cards, rank_of, value_of
from ginrummy.engine.melds import in_runs
from ginrummy.engine.rules import FULL_STOCK, HAND_SIZE

GRID = len(RANKS), len(SUITS)

CARD_CLUES = features(
    *("mine", "unseen", "theirs", "shown", "offered"),
    *("thrown", "thrown_lately", "thrown_last", "thrown_late", "swapped"),
    *("refused", "refused_lately", "taken_lately", "given_up"),
    *("runs_open", "mates_open", "runs_with_theirs", "mates_theirs", "melds_theirs"),
    *("cannot_meld", "above_last_throw", "above_recent_throws"),
)
TABLE_CLUES = features(
    *("stock", "turns", "early", "known", "takes_shown", "knock_limit", "took_last", "drawn"),
    recent_throws=RECENT_THROWS,
    stakes=len(LANDMARKS),
)

_FADED = 0.75 ** np.arange(128)  # by the turns that have gone by


@kernel(POSITION, (CARD_CLUES, 3), TABLE_CLUES)
def gather_clues(positions: Rows, cards: Rows, tables: Rows) -> None:
    """Fill in `cards` by rank, suit and position, and `tables` by position."""
    for place in range(len(positions)):
        position = positions[place]
        _table_clues(position, tables[place])
        for rank in range(GRID[0]):
            for suit in range(GRID[1]):
                clues, card = cards[rank, suit, place], suit * 16 + rank
                _whereabouts(position, card, clues)
                _past(position, card, clues)
                _room_to_meld(position, card, clues)


@part
def _table_clues(position: Row, clues: Row) -> None:
    clock = int(position["clock"])
    clues["stock"] = int(position["stock"]) / FULL_STOCK
    clues["turns"] = min(clock, 20) / 8
    clues["early"] = _FADED[clock]
    clues["known"] = count(int(position["theirs"])) / 3
    clues["takes_shown"] = count(int(position["shown"])) / 3
    clues["knock_limit"] = int(position["knock_limit"]) / 10
    clues["took_last"] = int(position["swapped"]) >> int(position["top"]) & 1
    clues["drawn"] = count(int(position["cards"])) > HAND_SIZE
    for age in range(RECENT_THROWS):
        clues["recent_throws"][age] = int(position["recent_throws"][age]) / 10
    for place in range(len(LANDMARKS)):
        clues["stakes"][place] = position["worth"][LANDMARKS[place]]


@part
def _whereabouts(position: Row, card: Card, clues: Row) -> None:
    clues["mine"] = int(position["cards"]) >> card & 1
    clues["unseen"] = unseen(position) >> card & 1
    clues["theirs"] = int(position["theirs"]) >> card & 1
    clues["shown"] = int(position["shown"]) >> card & 1
    clues["offered"] = int(position["offered"]) >> card & 1


@part
def _past(position: Row, card: Card, clues: Row) -> None:
    clock = int(position["clock"])
    thrown, refused = int(position["thrown_at"][card]), int(position["refused_at"][card])
    taken = int(position["taken_at"][card])
    if thrown:
        clues["thrown"] = 1
        clues["thrown_lately"] = _FADED[clock - thrown]
        clues["thrown_last"] = thrown == clock
        clues["thrown_late"] = 1 - _FADED[thrown - 1]
        clues["swapped"] = int(position["swapped"]) >> card & 1
    if refused:
        clues["refused"] = 1
        clues["refused_lately"] = _FADED[max(clock - refused, 0)]
    if taken:
        clues["taken_lately"] = _FADED[clock - taken]
        clues["given_up"] = thrown > taken

    # Whoever throws a low card is keeping the higher ones for a reason.
    above = 0.0
    for age in range(min(clock, RECENT_THROWS)):
        above += _FADED[age] * max(value_of(card) - int(position["recent_throws"][age]), 0)
        if age == 0:
            clues["above_last_throw"] = above / 5
    clues["above_recent_throws"] = above / 10


@part
def _room_to_meld(position: Row, card: Card, clues: Row) -> None:
    theirs, alone = int(position["theirs"]), 1 << card
    possible = unseen(position) | theirs | alone
    mates = ACES << rank_of(card) ^ alone
    runs = _run_starts(possible, alone)
    known = theirs & ~alone
    clues["runs_open"] = count(runs) / 2
    clues["mates_open"] = count(possible & mates) / 2
    clues["runs_with_theirs"] = count(runs & (known | known >> 1 | known >> 2)) / 2
    clues["mates_theirs"] = count(theirs & mates)
    clues["melds_theirs"] = melding(known) >> card & 1
    clues["cannot_meld"] = (in_runs(possible) & alone) == 0 and count(possible & mates) < 2


@part
def _run_starts(possible: Cards, through: Cards) -> Cards:
    """The lowest card of each possible three-card run through a card."""
    return possible & possible >> 1 & possible >> 2 & (through | through >> 1 | through >> 2)
