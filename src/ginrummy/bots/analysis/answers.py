"""What a hint and a review hold. The server imports this, so it must stay free of NumPy.

Each sentence (`why`, `summary`) is a `Message`, to be translated when its reader is known.
Under Hollywood, every chance of winning the game is that of winning on the sum of the three.
"""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from ginrummy.bots.analysis.grades import Grade
from ginrummy.bots.analysis.themes import Theme
from ginrummy.engine.cards import CardJson


class CandidateJson(TypedDict):
    """A legal move, and the facts about the ten cards that it leaves.

    - `chance` is of winning the game after it, from 0 to 1.
    - `shrunk_cost` is what it really loses against the best move, in percentage points.
    - `mistake` and `theme` are as in a review. `theme` is null if the move costs nothing.
    - `deadwood` is the least that the ten cards can be melded down to.
    - `outs` are the unseen cards that would make a set or run with two or more kept cards, at least
      one of which is deadwood in the layout that a table's `hand` gives for those ten.
    - `gin` has the unseen cards that would give gin on the next draw.
    - `danger` is Hank's odds, from 0 to 1, that the thrown card melds in the other hand. It is 0 if
      none is thrown.
    - `ends_hand` is true of a knock, big gin, and a discard that voids the hand.
    - `then`, on a take, is the discard or knock that would follow, which the other keys describe.
    - `undercut`, on a knock or a take that would knock, is the odds of being undercut, from 0 to 1.

    A card is unseen if it is not in this hand, among the discards, or known to be in the other
    hand.
    """

    move: str
    chance: float
    shrunk_cost: float
    mistake: bool
    theme: Theme | None
    deadwood: int
    outs: list[CardJson]
    gin: list[CardJson]
    danger: float
    ends_hand: bool
    then: NotRequired[str]
    undercut: NotRequired[float]


class LikelyCard(TypedDict):
    card: CardJson
    chance: float


class OtherHand(TypedDict):
    """The cards that the opponent took and still holds, and Hank's best guesses at the rest."""

    known: list[CardJson]
    likely: list[LikelyCard]


class Hint(TypedDict):
    """Expert's move, the chance of winning the game after it, and the reason for it.

    `layout` has the melds of a knock that he would lay out otherwise than by default. `rival` is
    the move that the reason compares his with, and `moves` has every legal move, the best first.
    Where there is a knock but no gin, `knock` says what it risks and what waiting may win.
    """

    move: str
    layout: NotRequired[list[list[CardJson]]]
    chance: float
    why: str
    knock: NotRequired[str]
    rival: str | None
    moves: list[CandidateJson]
    other_hand: OtherHand


class Analysis(Hint):
    """`assumed` has a sentence for each thing that the question left out."""

    assumed: list[str]


class PuzzleVerdict(Hint):
    """A move that is nearly as good as the best is right too."""

    right: bool


class ReviewedDecision(TypedDict):
    """The move that was played beside Expert's, judged from the mover's view alone.

    `move` is its number in the hand, from 1. `cost` is in percentage points of the mover's chance
    of winning the game, as Expert rates it, and `shrunk_cost` is what that really comes to. A
    mistake is `moot` if the game was all but decided, so that it cost next to nothing. `why` is the
    reason for `best`, and `chance` is the mover's chance after `best`, from 0 to 1. `theme` names
    what the mover did, and is null unless the move cost something.
    """

    move: int
    played: str
    best: str
    cost: float
    shrunk_cost: float
    mistake: bool
    moot: bool
    theme: Theme | None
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
    shrunk_cost: float
    moot: bool
    theme: Theme | None
    why: str


class Ledger(TypedDict):
    """In percentage points of the chance to win. The first five are signed, and sum to `end`.

    `end` is 0 or 100 for a game played out, and otherwise the chance where play stopped.
    """

    start: float
    cards: float
    unseen: float
    own_play: float
    their_play: float
    end: float


Verdict = Literal["lucky", "even", "unlucky"]


class Review(TypedDict):
    """A game reviewed for one seat.

    `luck` is what the cards gave and `skill` is what the decisions cost, each by seat and in
    percentage points of the chance of winning the game. `costliest` has the worst mistake first.
    `error_rate` is by seat, in points of a hand lost for each decision that had a choice. `grade`
    is by seat too, and null after too few of those. `verdict` goes by the sum of the ledger's
    `cards` and `unseen`, and `summary` follows it.
    """

    seat: int
    summary: str
    verdict: Verdict
    grade: list[Grade | None]
    error_rate: list[float]
    ledger: Ledger
    luck: list[float]
    skill: list[float]
    hands: list[ReviewedHand]
    costliest: list[CostlyMistake]
