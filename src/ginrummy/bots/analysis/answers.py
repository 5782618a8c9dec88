"""What a hint and a review hold. The server imports this, so it must stay free of NumPy.

Each sentence (`why`, `summary`) is a `Message`, to be translated when its reader is known.
"""

from typing_extensions import TypedDict


class MoveChance(TypedDict):
    """A legal move, and the chance of winning the game after it, from 0 to 1."""

    move: str
    chance: float


class Hint(TypedDict):
    """Expert's move, the chance of winning the game after it, and the reason for it.

    `moves` has every legal move, the best first.
    """

    move: str
    chance: float
    why: str
    moves: list[MoveChance]


class ReviewedDecision(TypedDict):
    """The move that was played beside Expert's, judged from the mover's view alone.

    `move` is its number in the hand, from 1. `cost` is in percentage points of the mover's chance
    of winning the game. `why` is the reason for `best`, and `chance` is the mover's chance after
    `best`, from 0 to 1.
    """

    move: int
    played: str
    best: str
    cost: float
    mistake: bool
    why: str
    chance: float


class ReviewedHand(TypedDict):
    """Both players' decisions in one hand.

    `luck` is by seat, in percentage points. `chances` has the reviewed seat's chance of winning the
    game, from 0 to 1, after the deal and after each move.
    """

    decisions: list[ReviewedDecision]
    opponent_decisions: list[ReviewedDecision]
    luck: list[float]
    chances: list[float]


class CostlyMistake(TypedDict):
    """One of the reviewed seat's worst decisions. `hand` and `move` count from 1."""

    hand: int
    move: int
    played: str
    best: str
    cost: float
    why: str


class Review(TypedDict):
    """A game reviewed for one seat.

    `luck` is what the cards gave and `skill` is what the decisions cost, each by seat and in
    percentage points of the chance of winning the game. `costliest` has the worst mistake first.
    """

    seat: int
    summary: str
    luck: list[float]
    skill: list[float]
    hands: list[ReviewedHand]
    costliest: list[CostlyMistake]
