"""What one seat may know."""

from dataclasses import dataclass

from ginrummy.engine import view as engine
from ginrummy.engine.errors import GinError, quoted
from ginrummy.engine.moves import TAKE
from ginrummy.engine.rules import RulesJson
from ginrummy.values.cards import CARDS, Card, Cards, arranged, by_rank, in_order
from ginrummy.values.move import Move, move_from
from ginrummy.values.picture import picture
from ginrummy.values.results import Column, columns_from


@dataclass(frozen=True, slots=True, repr=False)
class View:
    """All that one seat may know, and all that a bot is given. Pairs are in seat order."""

    _view: engine.View

    @property
    def seat(self) -> int:
        return self._view.seat

    @property
    def turn(self) -> int | None:
        return self._view.turn

    @property
    def dealer(self) -> int:
        return self._view.dealer

    @property
    def rules(self) -> RulesJson:
        return self._view.rules.to_json()

    @property
    def scores(self) -> tuple[int, int]:
        return self._view.scores

    @property
    def hands_won(self) -> tuple[int, int]:
        return self._view.hands_won

    @property
    def games(self) -> tuple[Column, ...] | None:
        """Hollywood's three, or None. `scores` and `hands_won` are of the first still open."""
        return columns_from(self._view.hollywood) if self._view.hollywood else None

    @property
    def upcard(self) -> Card | None:
        """The first of this hand. None only if the game was given up before any deal."""
        return None if self._view.upcard is None else CARDS[self._view.upcard]

    @property
    def knock_limit(self) -> int:
        return self._view.knock_limit

    @property
    def doubled(self) -> bool:
        return self._view.doubled

    @property
    def stock(self) -> int:
        """How many cards are left in it."""
        return self._view.stock

    @property
    def cards(self) -> Cards:
        return by_rank(self._view.cards)

    @property
    def discards(self) -> Cards:
        """The top one is last."""
        return in_order(self._view.discards)

    @property
    def theirs(self) -> Cards:
        """The cards that the opponent took from the discards, and still holds."""
        view, held = self._view, 0
        pile = [] if view.upcard is None else [view.upcard]
        for seat, move in view.history:
            if move == TAKE:
                held |= (seat != view.seat) << pile.pop()
            elif move.card is not None:
                pile.append(move.card)
                held &= ~(1 << move.card)
        return by_rank(held)

    @property
    def history(self) -> tuple[tuple[int, Move], ...]:
        """This hand's moves, each with its seat."""
        return tuple((seat, move_from(move)) for seat, move in self._view.history)

    @property
    def legal(self) -> tuple[Move, ...]:
        """Empty unless it is this seat's turn. Knocks are listed without a layout."""
        return tuple(map(move_from, self._view.legal))

    def __repr__(self) -> str:
        top = self.discards[-1] if self.discards else "none"
        return f"<View of seat {self.seat}: {self.cards}; top discard {top}, stock {self.stock}>"

    def _repr_svg_(self) -> str:
        hand = arranged(self._view.cards)
        return picture(
            (f"Stock {self.stock}. Discards, the top one last:", [self.discards]),
            (f"Seat {self.seat}: deadwood {hand.deadwood}", [*hand.melds, hand.unmelded]),
        )


def engine_view(view: View) -> engine.View:
    if not isinstance(view, View):
        raise GinError(f"This takes a View, from game.view(seat), not {quoted(view)}.")
    return view._view


def view_to_move(view: View) -> engine.View:
    """The engine's view, for something that must choose a move."""
    if not engine_view(view).legal:
        raise GinError(f"It is not seat {view.seat}'s turn.")
    return view._view
