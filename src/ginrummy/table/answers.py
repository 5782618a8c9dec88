"""A table as the API gives it. Pairs are in seat order."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from ginrummy.engine.cards import CardJson
from ginrummy.engine.seats import Pair, Seat
from ginrummy.engine.sheet import LineJson
from ginrummy.engine.showdown import ResultJson
from ginrummy.engine.view import ViewJson
from ginrummy.table.meta import PersonKind
from ginrummy.table.setup import Allowance, Counted
from ginrummy.table.state import Status


class LabelsJson(TypedDict):
    """`daily` is the date of a daily deal, or null. `practice` names a practice table's kind."""

    practice: Literal["tutorial", "retry"] | None
    daily: str | None


class OriginJson(TypedDict):
    """`offline` if the game was dealt on a player's device, and `unchecked` if the site could not
    then check all of Hank's moves.
    """

    offline: bool
    unchecked: bool


class SetupJson(LabelsJson):
    """The part of a table's set-up that players may see.

    - `names` are those of two players on one device.
    - `deals` is `shared` where every table gets the same cards and cuts are ignored, `prepared` at
      a practice table, and `recorded` in a game that was sent from a device.
    - `hands` is null unless the table ends after so many.
    - `allows` lists what the players may do. `hints` includes undo and the tutor.

    A practice table is one prepared hand, dealt at once. It has no commitment, counts in no
    statistics, and is `finished` after that hand, with or without a `final`. If it carries a game's
    scores, that game's earlier hands are on its `sheet` and in its record.
    """

    opponent: Literal["bot", "person", "same-device"]
    names: Pair[str] | None
    level: str | None
    private: bool
    name: str | None
    move_seconds: int | None
    arrival_seconds: int | None
    slow: bool
    watchable: bool
    ranked: bool
    deals: Literal["shuffled", "shared", "prepared", "recorded"]
    hands: int | None
    allows: list[Allowance]
    counts: list[Counted]


class NamedJson(TypedDict):
    """`id` is null for Hank, and for a deleted account."""

    id: str | None
    name: str


class OccupantJson(NamedJson):
    """Hank's `kind` is `bot`."""

    kind: PersonKind


class SeatedJson(OccupantJson):
    here: bool
    ready: bool


class ArrangementJson(TypedDict):
    """Cards melded down to the least deadwood, which is `count`."""

    melds: list[list[CardJson]]
    unmelded: list[CardJson]
    count: int


class HandJson(ArrangementJson):
    """While eleven cards are held, `after` has the deadwood that each discard would leave, and
    `layouts` has the equally low layouts of each knock that has several, the default first.
    """

    after: dict[str, int]
    layouts: dict[str, list[list[list[CardJson]]]]


class ClockJson(TypedDict):
    """Seconds by seat, as of sending. `left` is null for a player who is not waited for. At 0 their
    `reserve` runs or, between hands, they are made ready.

    Every clock is `stopped` in an outage and just after one, and an `aside` says when that changes.
    """

    left: Pair[float | None]
    reserve: Pair[float]
    stopped: bool


class RematchJson(TypedDict):
    """The next table, and the seat that asked for it."""

    id: str
    by: Seat | None
    accepted: bool


class RatingChangeJson(TypedDict):
    before: int
    after: int


class RoundJson(TypedDict):
    """The tournament that a table belongs to, and its round."""

    id: str
    name: str
    round: int


class FixtureJson(TypedDict):
    event: RoundJson | None


class RulingJson(TypedDict):
    """The result that its tournament gives a table which was called off. It is `set` if that is
    the organiser's doing. With no `winner`, both lose.
    """

    reason: Literal["no-show", "forfeit", "set"]
    winner: Seat | None


class CalledOffJson(TypedDict):
    """Why a table ended before its first deal, and by which seat. A tournament may have it
    `stopped` at any time, by neither seat, which voids its hands.
    """

    seat: Seat
    reason: Literal["left", "timeout", "declined", "lapsed", "stopped"]


class CommonJson(FixtureJson):
    """These keys are the same for both seats, and no card move in the middle of a hand changes
    them.

    - `status` is `cancelled` if the table was called off before the first deal, or was stopped by
      its tournament. `called_off` then says why.
    - `players` is by seat, and has one entry while the table waits.
    - `commitment` and `hand_number` are of the hand in play or, between hands, of the next. Hands
      count from 1.
    - `next_commitment` is null except in a slow game, where it is of the hand that a cut made now
      is for.
    - `last_result` is the showdown of the hand before the one in `view`. A slow game also gives
      that hand's moves, as `last_history`.
    - `sheet` has a line for each finished hand.
    - `rated` is whether the game moves ratings, which a ranked game may not. `ratings` has the
      changes, once a ranked game is over.
    - `previous` is the id of the table before a rematch, and `series` has the games that each seat
      has won in this run of rematches.
    - `kept_for` is the player whom a rematch or a challenge waits for.
    - `onlookers` is how many are watching.
    """

    id: str
    status: Status
    players: list[SeatedJson]
    setup: SetupJson
    commitment: str | None
    next_commitment: str | None
    hand_number: int
    last_result: ResultJson | None
    last_history: list[tuple[Seat, str]] | None
    sheet: list[LineJson]
    rated: bool
    previous: str | None
    kept_for: OccupantJson | None
    rematch: RematchJson | None
    series: Pair[int]
    ratings: list[RatingChangeJson] | None
    called_off: CalledOffJson | None
    onlookers: int
    ruling: RulingJson | None


class TableJson(CommonJson):
    """A table as one seat sees it.

    - `version` grows by one with each join, departure, move, undo or ending.
    - `view.legal` is `["ready"]` while the table waits for the caller to be ready.
    - `hand` has the caller's cards, arranged.
    - `undos` counts the moves undone. `helped` is whether there has been an undo, a hint, the
      tutor, or an analysis of the hand in play.
    - `claim_in` is the seconds until the caller may `claim`, and 0 if they may now. It is null
      unless the table has no clock, and waits for an opponent who is away or, at a public table,
      has yet to move. `their_claim_in` is the same for the opponent's claim.
    """

    version: int
    undos: int
    helped: bool
    view: ViewJson
    hand: HandJson
    clock: ClockJson | None
    claim_in: float | None
    their_claim_in: float | None


class MovedTableJson(TypedDict):
    version: int
    clock: ClockJson | None
    claim_in: float | None
    their_claim_in: float | None
    hand: NotRequired[HandJson]


class MovedViewJson(TypedDict):
    turn: Seat | None
    stock: int
    drawn: CardJson | None
    discards: list[CardJson]
    legal: list[str]
    cards: NotRequired[list[CardJson]]


class MovedJson(TypedDict):
    """Add `move` to the view's `history`. Then copy the keys of `table` and of `view` over those
    that you have.
    """

    move: tuple[Seat, str]
    table: MovedTableJson
    view: MovedViewJson
