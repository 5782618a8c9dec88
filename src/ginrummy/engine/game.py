"""A game: hand after hand, until a score reaches the target."""

from typing import NamedTuple

from ginrummy.engine.cards import Deck
from ginrummy.engine.errors import IllegalMove
from ginrummy.engine.hand import Hand
from ginrummy.engine.moves import Move
from ginrummy.engine.rules import Rules
from ginrummy.engine.seats import Pair, Seat
from ginrummy.engine.sheet import LineJson, Sheet, lines_json
from ginrummy.engine.showdown import Result
from ginrummy.engine.tally import Final, Reason
from ginrummy.i18n import _


def next_dealer(rules: Rules, dealer: Seat, winner: Seat | None) -> Seat:
    if winner is None:
        return dealer
    return {"alternate": 1 - dealer, "winner": winner, "loser": 1 - winner}[rules.next_dealer]


class Game(NamedTuple):
    """Every method returns the game that follows."""

    rules: Rules
    dealer: Seat  # of the hand in play or, between hands, of the next
    sheet: Sheet
    earlier: tuple[Hand, ...] = ()
    hand: Hand | None = None  # the latest, finished or not
    final: Final | None = None

    @staticmethod
    def new(rules: Rules, dealer: Seat) -> "Game":
        return Game(rules, dealer, Sheet.blank(rules))

    @property
    def scores(self) -> Pair[int]:
        return self.sheet.current.scores

    @property
    def hands_won(self) -> Pair[int]:
        return self.sheet.current.hands_won

    @property
    def points(self) -> Pair[int]:
        """Each hand's counted once, in however many of Hollywood's games it scored."""
        first, second = (
            sum(result.points for result in self.results if result.winner == seat)
            for seat in (0, 1)
        )
        return first, second

    @property
    def hands(self) -> tuple[Hand, ...]:
        return (*self.earlier, self.hand) if self.hand else ()

    @property
    def results(self) -> list[Result]:
        return [hand.result for hand in self.hands if hand.result]

    @property
    def turn(self) -> Seat | None:
        """Who has a card move to make: nobody between hands, or once the game is over."""
        hand = self.hand
        return None if hand is None or hand.result or self.final else hand.turn

    def lines_json(self) -> list[LineJson]:
        return lines_json(self.rules, (result.summary() for result in self.results))

    def deal(self, deck: Deck) -> "Game":
        self._check_not_over()
        if self.turn is not None:
            raise IllegalMove(_("The hand before this one is not finished."))
        return self._replace(earlier=self.hands, hand=Hand.deal(self.rules, self.dealer, deck))

    def play(self, move: Move) -> "Game":
        """Make a move for the player whose turn it is. Raises IllegalMove."""
        self._check_not_over()
        if self.hand is None:
            raise IllegalMove(_("No cards have been dealt yet."))
        hand = self.hand.play(move)
        if hand.result is None:
            return Game(self.rules, self.dealer, self.sheet, self.earlier, hand)
        return self.with_hand(hand)

    def with_hand(self, hand: Hand) -> "Game":
        """With the hand in play gone on to this position, and scored if it is over."""
        if hand.result is None or hand.result.winner is None:
            return self._replace(hand=hand)
        sheet = self.sheet.with_win(self.rules, hand.result.winner, hand.result.points)
        dealer = next_dealer(self.rules, self.dealer, hand.result.winner)
        return Game(self.rules, dealer, sheet, self.earlier, hand, sheet.final)

    def undo(self, seat: Seat) -> "Game":
        """Back to just before this seat's last move in the hand. Raises IllegalMove."""
        self._check_not_over()
        history = self.hand.history if self.hand else ()
        own = [place for place, (mover, _move) in enumerate(history) if mover == seat]
        if self.hand is None or not own:
            raise IllegalMove(_("You have no move to undo in this hand."))
        if self.hand.result:
            raise IllegalMove(_("The hand is over."))
        return self._replace(hand=self.hand.rewound(own[-1]))

    def forfeit(self, loser: Seat, reason: Reason) -> "Game":
        self._check_not_over()
        return self._replace(final=self.sheet.summed(1 - loser, reason))

    def _check_not_over(self) -> None:
        if self.final:
            raise IllegalMove(_("The game is over."))
