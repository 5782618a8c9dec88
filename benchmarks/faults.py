"""Players who are Expert but for one bad habit, for `benchmarks.themes`.

A habit looks only at the cards and the moves, and uses nothing of the code that names themes. It
gives the moves that the player would consider, and Expert chooses among them. If it gives none, he
has a free choice. Nobody passes up gin.
"""

from collections.abc import Callable, Sequence

from ginrummy.bots import hank
from ginrummy.bots.arena.players import Player
from ginrummy.bots.hank.evaluation import Candidate
from ginrummy.bots.levels import Level
from ginrummy.engine.cards import Card, Cards, each, rank_of, suit_of, value_of
from ginrummy.engine.melds import deadwood, melded, shown_layout
from ginrummy.engine.moves import DISCARDS, TAKE, Action, Move
from ginrummy.engine.view import View

Habit = Callable[[View], list[Move]]


def knocks_at_once(view: View) -> list[Move]:
    return [move for move in view.legal if move.action is Action.KNOCK]


def waits_for_gin(view: View) -> list[Move]:
    return [move for move in view.legal if move.action is Action.DISCARD]


def takes_whatever_lowers_the_deadwood(view: View) -> list[Move]:
    if TAKE not in view.legal:
        return []
    eleven = view.cards | 1 << view.discards[-1]
    least = min(deadwood(eleven ^ 1 << card) for card in each(view.cards))
    return [TAKE] if least < deadwood(view.cards) else []


def never_takes(view: View) -> list[Move]:
    return [move for move in view.legal if move.action in (Action.DRAW, Action.PASS)]


def throws_next_to_their_pick_ups(view: View) -> list[Move]:
    taken = _picked_up(view)
    return [DISCARDS[card] for card in _throwable(view) if _has_partner(card, taken)]


def breaks_up_pairs(view: View) -> list[Move]:
    """Two of a rank, or two in a row in one suit."""
    return [DISCARDS[card] for card in _throwable(view) if _has_partner(card, _unmelded(view))]


def keeps_high_cards(view: View) -> list[Move]:
    """It throws one that is at least five points lower than the highest of the deadwood."""
    highest = max(map(value_of, _throwable(view)), default=0)
    return [DISCARDS[card] for card in _throwable(view) if value_of(card) <= highest - 5]


# By the theme that a teacher would give each.
FAULTS: dict[str, Habit] = {
    "knock-early": knocks_at_once,
    "knock-late": waits_for_gin,
    "take": takes_whatever_lowers_the_deadwood,
    "leave": never_takes,
    "dangerous-discard": throws_next_to_their_pick_ups,
    "lost-outs": breaks_up_pairs,
    "high-deadwood": keeps_high_cards,
}


def expert_but_for(habit: Habit) -> Player:
    def choose(view: View, ranked: list[Candidate]) -> Move:
        # A habit of throwing is no habit of knocking, so it leaves Expert's knocks alone.
        is_kept = ranked[0].move.action is Action.KNOCK and habit is not waits_for_gin
        considered = [] if is_kept or ranked[0].is_gin else habit(view)
        return next((each.move for each in ranked if each.move in considered), ranked[0].move)

    def play(views: Sequence[View]) -> list[Move]:
        return list(map(choose, views, hank.preferences(views, Level.EXPERT)))

    return play


def _unmelded(view: View) -> Cards:
    return view.cards ^ melded(shown_layout(view.cards))


def _throwable(view: View) -> list[Card]:
    return [card for card in each(_unmelded(view)) if DISCARDS[card] in view.legal]


def _has_partner(card: Card, cards: Cards) -> bool:
    return any(
        rank_of(other) == rank_of(card)
        or (suit_of(other) == suit_of(card) and abs(rank_of(other) - rank_of(card)) == 1)
        for other in each(cards & ~(1 << card))
    )


def _picked_up(view: View) -> Cards:
    """By the opponent, who still holds them."""
    assert view.upcard is not None
    pile, taken = [view.upcard], 0
    for seat, move in view.history:
        if move == TAKE:
            taken |= (seat != view.seat) << pile.pop()
        elif move.card is not None:
            pile.append(move.card)
            taken &= ~(1 << move.card)
    return taken
