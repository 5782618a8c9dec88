"""The baseline player of the EAAI 2021 challenge."""

from ginrummy.bots.seed import seed_of
from ginrummy.engine.cards import ACES, rank_of
from ginrummy.engine.melds import deadwood, in_runs
from ginrummy.engine.moves import BIG_GIN, KNOCKS, TAKE, Move
from ginrummy.engine.view import View


def choose(view: View) -> Move:
    """Take only into a meld, discard to the least deadwood, and knock as soon as allowed."""
    if BIG_GIN in view.legal:
        return BIG_GIN
    counts = {
        move: deadwood(view.cards ^ 1 << move.card) for move in view.legal if move.card is not None
    }
    if not counts:
        if TAKE in view.legal and _melds_with(view.cards, view.discards[-1]):
            return TAKE
        return next(move for move in view.legal if move != TAKE)
    least = min(counts.values())
    best = [move for move, count in counts.items() if count == least]
    best = [move for move in best if move in KNOCKS.values()] or best
    return best[seed_of(view) % len(best)]


def _melds_with(cards: int, card: int) -> bool:
    cards |= 1 << card
    return bool(in_runs(cards) >> card & 1) or (cards & ACES << rank_of(card)).bit_count() >= 3
