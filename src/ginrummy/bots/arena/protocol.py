"""Views that come from outside. Hank's compiled loops trust their input, so it is checked here."""

from itertools import pairwise

from ginrummy.engine.cards import NEW_DECK, Card, each, gather
from ginrummy.engine.errors import BadView, IllegalMove
from ginrummy.engine.hand import Hand, Phase
from ginrummy.engine.moves import Action
from ginrummy.engine.rules import HAND_SIZE
from ginrummy.engine.sheet import Sheet
from ginrummy.engine.text import parse_json
from ginrummy.engine.view import View, parse_view


def read_view(line: str) -> View:
    return checked(parse_view(parse_json(line)))


def checked(view: View) -> View:
    """Raises GinError unless some deal leads to this view, with this player to move."""
    if view.turn != view.seat or view.upcard is None:
        raise BadView("It is not this player's turn.")
    if max(view.scores) >= view.rules.target:
        raise BadView("A score has reached the target, so the game is over.")
    if view.hollywood:
        _check_games(view, view.hollywood)
    hand = replayed(view)
    if hand.phase is Phase.OVER or hand.turn != view.seat:
        raise BadView("It is not this player's turn.")
    claimed = {"cards": view.cards, "discards": view.discards, "stock": view.stock}
    found = {"cards": hand.held[view.seat], "discards": hand.discards, "stock": hand.stock}
    claimed |= {"knock_limit": view.knock_limit, "legal": frozenset(view.legal)}
    found |= {"knock_limit": hand.knock_limit, "legal": frozenset(hand.legal())}
    for key in claimed:
        if claimed[key] != found[key]:
            raise BadView(f'"{key}" does not fit the rest of the view.')
    return view


def _check_games(view: View, sheet: Sheet) -> None:
    if (view.scores, view.hands_won) != (sheet.current.scores, sheet.current.hands_won):
        raise BadView('"scores" and "hands_won" must be those of the first open one of "games".')
    for earlier, later in pairwise(sheet.games):
        counts = zip(
            earlier.scores + earlier.hands_won, later.scores + later.hands_won, strict=True
        )
        if earlier.final is None and any(first < second for first, second in counts):
            raise BadView('One of "games" is ahead of an earlier one that is still open.')


def replayed(view: View) -> Hand:
    """A hand that looks like the view from its seat. The cards it hides are made up."""
    try:
        hand = Hand.deal(view.rules, view.dealer, _deck_for(view))
        for seat, move in view.history:
            if seat != hand.turn:
                raise IllegalMove(f"Seat {seat} moves out of turn.")
            hand = hand.play(move)
    except IllegalMove as error:
        raise BadView(f"The history can't have happened: {error}") from None
    except IndexError:
        raise BadView("The cards don't fit the history.") from None
    return hand


def _deck_for(view: View) -> tuple[Card, ...]:
    """Each seat gets its cards in the order in which it is seen to have them."""
    upcard = view.discards[0] if view.upcard is None else view.upcard
    pile, seen = [upcard], 1 << upcard
    received: tuple[list[Card], list[Card]] = [], []
    for seat, move in view.history:
        if move.action is Action.TAKE:
            pile.pop()
        elif move.card is not None:
            pile.append(move.card)
            if not seen >> move.card & 1:
                received[seat].append(move.card)
            seen |= 1 << move.card
    received[view.seat].extend(each(view.cards & ~seen))
    spare = each(gather(NEW_DECK) & ~seen & ~view.cards)

    def next_for(seat: int) -> Card:
        return received[seat].pop(0) if received[seat] or seat == view.seat else spare.pop()

    deck = [next_for(seat) for seat in (1 - view.dealer, view.dealer) for _ in range(HAND_SIZE)]
    deck += [upcard, *(next_for(seat) for seat, move in view.history if move.action is Action.DRAW)]
    if any(received):
        raise IndexError
    return (*deck, *spare)
