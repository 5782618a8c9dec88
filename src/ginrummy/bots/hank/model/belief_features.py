"""The belief net's inputs: features of each card, and of the position as a whole (context)."""

import numpy as np

from ginrummy.bots.hank.model.arrays import Row, Rows, feature_dtype
from ginrummy.bots.hank.model.kernels import jitable, kernel
from ginrummy.bots.hank.model.meld_masks import count, melding
from ginrummy.bots.hank.model.position import POSITION, RECENT_THROWS, unseen
from ginrummy.bots.hank.model.utility import KEY_OUTCOMES
from ginrummy.engine.cards import ACES, RANKS, SUITS, Card, Cards, rank_of, value_of
from ginrummy.engine.melds import in_runs
from ginrummy.engine.rules import FULL_STOCK, HAND_SIZE

GRID = len(RANKS), len(SUITS)

CARD_FEATURES = feature_dtype(
    *("mine", "unseen", "theirs", "shown", "offered"),
    *("thrown", "thrown_lately", "thrown_last", "thrown_late", "swapped"),
    *("refused", "refused_lately", "taken_lately", "given_up"),
    *("runs_open", "same_rank_open", "runs_with_theirs", "same_rank_theirs", "melds_theirs"),
    *("cannot_meld", "above_last_throw", "above_recent_throws"),
)
CONTEXT_FEATURES = feature_dtype(
    *("stock", "turns", "early", "known", "takes_shown", "knock_limit", "took_last", "drawn"),
    recent_throws=RECENT_THROWS,
    key_utilities=len(KEY_OUTCOMES),
)

_DECAY = 0.75 ** np.arange(128)  # by age, in turns


@kernel(POSITION, (CARD_FEATURES, 3), CONTEXT_FEATURES)
def fill_features(positions: Rows, cards: Rows, contexts: Rows) -> None:
    """Fill in `cards` by rank, suit and position, and `contexts` by position."""
    for index in range(len(positions)):
        position = positions[index]
        _describe_context(position, contexts[index])
        for rank in range(GRID[0]):
            for suit in range(GRID[1]):
                features, card = cards[rank, suit, index], suit * 16 + rank
                _describe_location(position, card, features)
                _describe_history(position, card, features)
                _describe_open_melds(position, card, features)


@jitable
def _describe_context(position: Row, features: Row) -> None:
    their_turns = int(position["their_turns"])
    features["stock"] = int(position["stock"]) / FULL_STOCK
    features["turns"] = min(their_turns, 20) / 8
    features["early"] = _DECAY[their_turns]
    features["known"] = count(int(position["theirs"])) / 3
    features["takes_shown"] = count(int(position["shown"])) / 3
    features["knock_limit"] = int(position["knock_limit"]) / 10
    features["took_last"] = int(position["swapped"]) >> int(position["top"]) & 1
    features["drawn"] = count(int(position["cards"])) > HAND_SIZE
    for age in range(RECENT_THROWS):
        features["recent_throws"][age] = int(position["recent_throws"][age]) / 10
    for index in range(len(KEY_OUTCOMES)):
        features["key_utilities"][index] = position["utility"][KEY_OUTCOMES[index]]


@jitable
def _describe_location(position: Row, card: Card, features: Row) -> None:
    features["mine"] = int(position["cards"]) >> card & 1
    features["unseen"] = unseen(position) >> card & 1
    features["theirs"] = int(position["theirs"]) >> card & 1
    features["shown"] = int(position["shown"]) >> card & 1
    features["offered"] = int(position["offered"]) >> card & 1


@jitable
def _describe_history(position: Row, card: Card, features: Row) -> None:
    their_turns = int(position["their_turns"])
    thrown, refused = int(position["thrown_at"][card]), int(position["refused_at"][card])
    taken = int(position["taken_at"][card])
    if thrown:
        features["thrown"] = 1
        features["thrown_lately"] = _DECAY[their_turns - thrown]
        features["thrown_last"] = thrown == their_turns
        features["thrown_late"] = 1 - _DECAY[thrown - 1]
        features["swapped"] = int(position["swapped"]) >> card & 1
    if refused:
        features["refused"] = 1
        features["refused_lately"] = _DECAY[max(their_turns - refused, 0)]
    if taken:
        features["taken_lately"] = _DECAY[their_turns - taken]
        features["given_up"] = thrown > taken

    # Whoever throws a low card is keeping the higher ones for a reason.
    above = 0.0
    for age in range(min(their_turns, RECENT_THROWS)):
        above += _DECAY[age] * max(value_of(card) - int(position["recent_throws"][age]), 0)
        if age == 0:
            features["above_last_throw"] = above / 5
    features["above_recent_throws"] = above / 10


@jitable
def _describe_open_melds(position: Row, card: Card, features: Row) -> None:
    theirs, alone = int(position["theirs"]), 1 << card
    possible = unseen(position) | theirs | alone
    same_rank = ACES << rank_of(card) ^ alone
    runs = _run_starts(possible, alone)
    known = theirs & ~alone
    features["runs_open"] = count(runs) / 2
    features["same_rank_open"] = count(possible & same_rank) / 2
    features["runs_with_theirs"] = count(runs & (known | known >> 1 | known >> 2)) / 2
    features["same_rank_theirs"] = count(theirs & same_rank)
    features["melds_theirs"] = melding(known) >> card & 1
    features["cannot_meld"] = (in_runs(possible) & alone) == 0 and count(possible & same_rank) < 2


@jitable
def _run_starts(possible: Cards, through: Cards) -> Cards:
    """The lowest card of each possible three-card run through a card."""
    return possible & possible >> 1 & possible >> 2 & (through | through >> 1 | through >> 2)
