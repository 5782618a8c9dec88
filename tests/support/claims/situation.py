"""A decision as its player saw it, worked out from the view's JSON."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from tests.support.claims.solver import (
    DECK,
    Hand,
    deadwood,
    is_a_best_layout,
    least_after_draw,
    melds_with,
    points,
)


class Estimates(NamedTuple):
    """Hank's own numbers, which no one can check against the cards."""

    behind: Mapping[str, float]  # by move, the best first: the points of a hand that it loses
    risk: Mapping[str, float]  # by move: of losing the hand
    danger: Mapping[str, float]  # by card
    held: Mapping[str, float]  # by card: the odds that the other hand holds it
    deadwood_within: Mapping[int, float]  # the odds that the other hand has at most so much
    then: str | None  # the move that would follow a take
    behind_at_no_score: Callable[[], Mapping[str, float]]


class Situation:
    """`laid_out` gives the melds in which the page shows a hand. `played` is the move that the best
    one must be compared with, if there is one.
    """

    def __init__(
        self,
        view: Mapping[str, Any],
        laid_out: Callable[[Hand], list[list[str]]],
        estimates: Estimates,
        best: str,
        played: str | None = None,
        name: str = "Hank",
        reader_moves: bool = True,
    ) -> None:
        self.view, self.best, self.played = view, best, played
        self._laid_out = laid_out
        self.action, self.legal, self.stock = best.split()[0], view["legal"], view["stock"]
        self.waiting_player = name if reader_moves else "you"
        reader = view["seat"] if reader_moves else 1 - view["seat"]
        games = view["games"] or [view]
        self.score = [(game["scores"][reader], game["scores"][1 - reader]) for game in games]
        self.hand: Hand = frozenset(view["cards"])
        self.top = view["discards"][-1] if len(self.hand) == 10 else None

        self.theirs, self.they_threw, pile, takes = set(), set(), [view["upcard"]], 0
        for seat, move in view["history"]:
            mine = seat == view["seat"]
            if move == "take":
                card, takes = pile.pop(), takes + 1
                if not mine:
                    self.theirs.add(card)
            elif move.startswith("discard"):
                pile.append(card_of(move))
                if not mine:
                    self.theirs.discard(pile[-1])
                    self.they_threw.add(pile[-1])
        self.unseen = DECK - self.hand - self.theirs - set(view["discards"])
        danger = {
            card: odds if melds_with(card, self.unseen | self.theirs) else 0
            for card, odds in estimates.danger.items()
        }
        self.estimates = estimates._replace(danger=danger)
        self.takes = takes
        self.discard_voids = self.stock <= 2 or takes >= 50
        # The other player draws first, and nobody draws the last two cards.
        self.draws_again = self.stock - 1 > 2 and not self.discard_voids

    def melds(self, cards: Hand) -> list[Hand]:
        melds = [frozenset(meld) for meld in self._laid_out(cards)]
        assert is_a_best_layout(melds, cards)
        return melds

    def loose(self, cards: Hand) -> Hand:
        """The deadwood as the page shows it, though another layout may leave as little."""
        return cards.difference(*self.melds(cards))

    def outs(self, kept: Hand) -> Hand:
        return self.melding(kept, self.loose(kept))

    def is_ended_by(self, move: str, then: str | None) -> bool:
        action = (then or move).split()[0]
        voids = self.discard_voids or (move == "take" and self.takes == 49)
        return action in ("knock", "big-gin") or (action == "discard" and voids)

    def melding(self, kept: Hand, wanted: Hand | set[str]) -> Hand:
        return frozenset(
            draw for draw in self.unseen if any(meld & wanted for meld in melds_with(draw, kept))
        )

    def gin(self, kept: Hand) -> Hand:
        return self.reaching(kept, 0)

    def reaching(self, kept: Hand, limit: int) -> Hand:
        return frozenset(draw for draw in self.unseen if least_after_draw(kept, draw) <= limit)

    def rival(self, *actions: str) -> str | None:
        """The move that was played, or else Hank's best other one, if it is of such a kind."""
        moves = [self.played] if self.played else self.estimates.behind
        return next((m for m in moves if m != self.best and m.split()[0] in actions), None)

    def prefers(self, action: str, card: str, other: str) -> bool:
        """Whether the choice is between these two cards, and the first is the best."""
        rival = f"{action} {other}"
        return (
            self.best.split(" /")[0] == f"{action} {card}"
            and other != card
            and rival in self.legal
            and (self.played or rival).split(" /")[0] == rival
        )

    def shown_deadwood(self, knock: str) -> int:
        """A knock that names its melds shows what they leave, even if that is not the least."""
        kept = self.hand - {card_of(knock)}
        if "/" in knock:
            return points(kept - set(knock.split()))
        return deadwood(kept)


def card_of(move: str) -> str:
    return move.split()[1]
