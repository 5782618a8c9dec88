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
    """What a game is called wherever it is shown. `daily` is the date of a day's deal."""

    practice: Literal["tutorial", "retry"] | None
    daily: str | None


class OriginJson(TypedDict):
    """`offline` if the game was dealt on a player's device, and `unchecked` if the site could not
    then check all of Hank's moves.
    """

    offline: bool
    unchecked: bool


class SetupJson(LabelsJson):
    """The part of a table's set-up that players may see. `names` are of two on one device."""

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
    """Seconds as of sending. `left` is null for a player who is not waited for. Every clock is
    `stopped` in an outage and just after one, and the table is sent again when that changes.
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
    """What both seats see alike, and no card move in the middle of a hand can change.

    `last_result` is the showdown of the hand before the one in `view`. A slow game also gives that
    hand's `last_history`, and `next_commitment`: there, `ready` may be sent at any time, with a cut
    for the next deal.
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
    """A table as one seat sees it."""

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
    """A card move in the middle of a hand, which goes on the end of the view's `history`, and
    the keys of the table and of its view that it may have changed.
    """

    move: tuple[Seat, str]
    table: MovedTableJson
    view: MovedViewJson
