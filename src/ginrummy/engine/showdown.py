"""Settling a hand: who scores, and how much."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from typing_extensions import TypedDict

from ginrummy.engine.cards import NAMES, Card, CardJson, Cards, names, points
from ginrummy.engine.errors import GinError, IllegalMove
from ginrummy.engine.layoffs import best_layoffs, knock_layouts, placed
from ginrummy.engine.melds import (
    Layout,
    best_layouts,
    deadwood,
    is_run,
    is_set,
    melded,
    runs_and_sets,
)
from ginrummy.engine.rules import HAND_SIZE, Rules
from ginrummy.engine.seats import Pair, Seat, by_seat
from ginrummy.i18n import _

MOST_DEADWOOD = 98  # two each of the kings, queens, jacks, tens and nines


class Ending(StrEnum):
    KNOCK = "knock"
    UNDERCUT = "undercut"
    GIN = "gin"
    BIG_GIN = "big-gin"
    VOID = "void"


class HandSummaryJson(TypedDict):
    """One hand on the score sheet. A void hand has no knocker and no winner."""

    kind: Ending
    knocker: Seat | None
    winner: Seat | None
    points: int


class ResultJson(HandSummaryJson):
    """A showdown. `deadwood` and `unmelded` are after layoffs."""

    deadwood: list[int]
    melds: list[list[list[CardJson]]]
    unmelded: list[list[CardJson]]
    layoffs: list[CardJson]
    layoff_melds: list[int]
    layoff_points: int
    bonus: int
    doubled: bool


@dataclass(frozen=True, slots=True)
class Result:
    kind: Ending
    knocker: Seat | None
    winner: Seat | None
    points: int
    melds: Pair[Layout]
    unmelded: Pair[Cards]
    layoffs: tuple[tuple[Card, int], ...] = ()  # each with the place of the knocker's meld
    bonus: int = 0
    doubled: bool = False

    @property
    def deadwood(self) -> Pair[int]:
        return points(self.unmelded[0]), points(self.unmelded[1])

    def summary(self) -> HandSummaryJson:
        return {
            "kind": self.kind,
            "knocker": self.knocker,
            "winner": self.winner,
            "points": self.points,
        }

    def to_json(self) -> ResultJson:
        return {
            **self.summary(),
            "deadwood": list(self.deadwood),
            "melds": [[names(meld) for meld in layout] for layout in self.melds],
            "unmelded": [names(cards) for cards in self.unmelded],
            "layoffs": [NAMES[card] for card, _ in self.layoffs],
            "layoff_melds": [place for _, place in self.layoffs],
            "layoff_points": sum(points(1 << card) for card, _ in self.layoffs),
            "bonus": self.bonus,
            "doubled": self.doubled,
        }


def check_layout(cards: Cards, layout: Layout, limit: int) -> None:
    """Refuse a knock whose melds are not real, not held, or leave too much."""
    for meld in layout:
        if strays := meld & ~cards:
            raise IllegalMove(
                _("The layout has {cards}, which you don't hold.", cards=_spaced(strays))
            )
        if not (is_run(meld) or is_set(meld)):
            raise IllegalMove(_("{cards} is neither a set nor a run.", cards=_spaced(meld)))
    check_knock(points(cards ^ melded(layout)), limit)


def check_knock(count: int, limit: int) -> None:
    if count > limit > 0:
        raise IllegalMove(
            _(
                "That leaves {deadwood} deadwood, and a knock needs {limit} or less.",
                deadwood=count,
                limit=limit,
            )
        )
    if count > limit:
        raise IllegalMove(
            _("That leaves {deadwood} deadwood, and a knock needs gin.", deadwood=count)
        )


def _spaced(cards: Cards) -> str:
    return " ".join(names(cards))


class Score(NamedTuple):
    kind: Ending
    winner: Seat
    points: int
    bonus: int


def score_counts(
    rules: Rules, knocker: Seat, counts: Pair[int], big_gin: bool, doubled: bool
) -> Score:
    """What a knock is worth, from each seat's deadwood after layoffs."""
    lead = counts[1 - knocker] - counts[knocker]
    if big_gin:
        kind, bonus = Ending.BIG_GIN, rules.big_gin_bonus or 0
    elif not counts[knocker]:
        kind, bonus = Ending.GIN, rules.gin_bonus
    elif lead > 0:
        kind, bonus = Ending.KNOCK, 0
    else:
        kind, bonus = Ending.UNDERCUT, rules.undercut_bonus
    winner = 1 - knocker if kind is Ending.UNDERCUT else knocker
    return Score(kind, winner, (abs(lead) + bonus) * (2 if doubled else 1), bonus)


def least_for_a_hand(rules: Rules) -> int:
    """Where a bonus is 0, a tie in deadwood wins the hand and scores nothing."""
    return 0 if 0 in (rules.gin_bonus, rules.undercut_bonus, rules.big_gin_bonus) else 1


def most_for_a_hand(rules: Rules) -> int:
    """No hand scores more, though under some rules none scores as much."""
    bonus = max(rules.gin_bonus, rules.undercut_bonus, rules.big_gin_bonus or 0)
    return (MOST_DEADWOOD + bonus) * (2 if rules.has_doubles else 1)


def settle(
    rules: Rules, knocker: Seat, held: Pair[Cards], layout: Layout, doubled: bool = False
) -> Result:
    """The showdown after a legal knock. The defender gets the best result there is."""
    cards, defence = held[knocker], held[1 - knocker]
    unmelded = cards ^ melded(layout)
    layoffs = best_layoffs(defence, *runs_and_sets(layout)) if unmelded else 0
    defence_layout = best_layouts(defence ^ layoffs)[0]
    defence_unmelded = defence ^ layoffs ^ melded(defence_layout)
    counts = by_seat(knocker, points(unmelded), points(defence_unmelded))
    score = score_counts(rules, knocker, counts, cards.bit_count() > HAND_SIZE, doubled)
    return Result(
        score.kind,
        knocker,
        score.winner,
        score.points,
        melds=by_seat(knocker, layout, defence_layout),
        unmelded=by_seat(knocker, unmelded, defence_unmelded),
        layoffs=placed(layoffs, layout),
        bonus=score.bonus,
        doubled=doubled,
    )


def void(held: Pair[Cards]) -> Result:
    first, second = (best_layouts(cards)[0] for cards in held)
    unmelded = held[0] ^ melded(first), held[1] ^ melded(second)
    return Result(Ending.VOID, None, None, 0, (first, second), unmelded)


def score_hands(rules: Rules, knocker: Cards, defender: Cards, upcard: Card | None) -> Result:
    """Two hands with no game around them; the knocker has seat 0. Raises GinError."""
    _check_hands(rules, knocker, defender)
    layout = knock_layouts(knocker)[0]
    check_layout(
        knocker, layout, rules.knock_limit if upcard is None else rules.limit_under(upcard)
    )
    doubled = upcard is not None and rules.doubled_under(upcard)
    return settle(rules, 0, (knocker, defender), layout, doubled)


def _check_hands(rules: Rules, knocker: Cards, defender: Cards) -> None:
    if shared := knocker & defender:
        raise GinError(_("Both players can't hold {cards}.", cards=_spaced(shared)))
    if defender.bit_count() != HAND_SIZE:
        raise GinError(_("The defender needs ten cards, not {held}.", held=defender.bit_count()))
    if knocker.bit_count() == HAND_SIZE + 1:
        if rules.big_gin_bonus is None:
            raise GinError(_("These rules have no big gin: leave the discard out."))
        if deadwood(knocker):
            raise GinError(_("Eleven cards must all meld, for big gin: leave the discard out."))
    elif knocker.bit_count() != HAND_SIZE:
        raise GinError(_("The knocker needs ten cards, not {held}.", held=knocker.bit_count()))
