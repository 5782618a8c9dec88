"""What is settled when a table opens, and never changes.

A kind of table is a value of `Setup`. Code asks the set-up what is allowed or counted, and never
works it out from the kind of table.
"""

import hmac
import json
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, ClassVar, Literal, NamedTuple, TypeAlias

from ginrummy.engine.cards import NAMES, Deck, parse_deck
from ginrummy.engine.moves import Move, parse_move
from ginrummy.engine.rules import Rules, parse_rules
from ginrummy.engine.seats import Pair, Seat
from ginrummy.i18n import _

BOT_SEAT = 1
# A game with more time than this for a move is a slow one.
LONGEST_LIVE_CLOCK = 3600


def is_slow(move_seconds: int | None) -> bool:
    return (move_seconds or 0) > LONGEST_LIVE_CLOCK


@dataclass(frozen=True, slots=True)
class Person:
    """An opponent who sits down later. The name is a private table's, to be joined by."""

    private: bool = False
    table_name: str | None = None


@dataclass(frozen=True, slots=True)
class Bot:
    """Hank. He makes the script's moves first, for as long as they are legal."""

    level: str
    script: tuple[Move, ...] = ()


@dataclass(frozen=True, slots=True)
class SameDevice:
    """Two people at one device. Its player has seat 0, and acts for whichever is waited for."""

    typed: Pair[str | None]

    @property
    def names(self) -> Pair[str]:
        first, second = self.typed
        return first or _("Player 1"), second or _("Player 2")


Opponent: TypeAlias = Person | Bot | SameDevice


@dataclass(frozen=True, slots=True)
class Shuffled:
    """Committed shuffles. Without cuts, a seat gets the same cards at every table of this seed."""

    seed: str = field(repr=False)
    uses_cuts: bool = True

    def secret(self, hand_number: int) -> str:
        """Each hand's secret is fixed from the start, and tells nothing of any other."""
        return hmac.digest(self.seed.encode(), str(hand_number).encode(), "sha256").hex()

    def first_dealer(self, rules: Rules, against_hank: bool) -> Seat:
        """By a toss, which takes the secret of a hand that is never dealt."""
        if against_hank and rules.next_dealer == "alternate":
            return BOT_SEAT
        return int(self.secret(0), 16) % 2

    def first_hand_to(self, hand_number: int) -> Seat | None:
        """A void hand keeps the deal from moving, so a shared deal can't go by who deals."""
        return None if self.uses_cuts else (hand_number - 1) % 2


class PlayedHand(NamedTuple):
    deck: Deck
    moves: tuple[Move, ...]


@dataclass(frozen=True, slots=True)
class Prepared:
    """One given deck, dealt as the table opens, in which `moves` have been made already.

    The `earlier` hands of its game come whole, so that the scores and the record follow from them.
    """

    deck: Deck = field(repr=False)
    moves: tuple[Move, ...] = ()
    earlier: tuple[PlayedHand, ...] = field(default=(), repr=False)

    @property
    def hands(self) -> tuple[PlayedHand, ...]:
        return *self.earlier, PlayedHand(self.deck, self.moves)


@dataclass(frozen=True, slots=True)
class Recorded:
    """The shuffles of a finished game that was dealt on a player's device, and sent to the site.

    `hank_checked` says whether every move in Hank's seat was found to be his own.
    """

    secrets: tuple[str, ...] = field(repr=False)
    hank_checked: bool
    uses_cuts: ClassVar[bool] = True

    def secret(self, hand_number: int) -> str:
        return self.secrets[hand_number - 1]

    def first_hand_to(self, hand_number: int) -> Seat | None:
        return None


Deals: TypeAlias = Shuffled | Prepared | Recorded


class Allowance(StrEnum):
    HINTS = "hints"  # and undo, and the tutor
    EARLY_REVIEW = "early-review"  # before the game is over
    FREE_CHAT = "free-chat"  # any text, not only the set phrases
    CLAIM = "claim"  # winning by an opponent's absence
    IDLE_CLAIM = "idle-claim"  # and even if they are there, but make no move
    REMATCH = "rematch"
    WATCH = "watch"  # by onlookers


class Counted(StrEnum):
    STATISTICS = "statistics"
    RATING = "rating"  # only along with statistics, since a result holds the change of rating


@dataclass(frozen=True, slots=True, kw_only=True)
class Setup:
    rules: Rules
    dealer: Seat  # of the first hand
    opponent: Opponent
    deals: Deals
    allows: frozenset[Allowance]
    counts: frozenset[Counted]
    move_seconds: int | None = None
    arrival_seconds: int | None = None  # to be ready for the first deal, if not `move_seconds`
    hands: int | None = None  # the table ends after so many, whatever the score
    practice: Literal["tutorial", "retry"] | None = None  # a label for the page: it decides nothing
    daily: str | None = None  # the date, if it is that day's deal

    def __post_init__(self) -> None:
        if isinstance(self.deals, Prepared) and not (self.bot and self.hands == 1):
            raise ValueError("A prepared deck is for one hand against the bot.")
        if Counted.RATING in self.counts and (self.bot or Counted.STATISTICS not in self.counts):
            raise ValueError("A rated game is between people, and counts in their statistics.")
        if Allowance.CLAIM in self.allows and self.bot:
            raise ValueError("The bot is never away, so a game can't be claimed from him.")

    @property
    def bot(self) -> Bot | None:
        return self.opponent if isinstance(self.opponent, Bot) else None

    @property
    def same_device(self) -> SameDevice | None:
        return self.opponent if isinstance(self.opponent, SameDevice) else None

    @property
    def has_one_player(self) -> bool:
        """Nobody else has to sit down, be ready, or be told of anything."""
        return not isinstance(self.opponent, Person)

    @property
    def last_hand(self) -> int | None:
        """The number of the hand that ends the table. `hands` leaves out any earlier ones."""
        return len(self.deals.hands) if isinstance(self.deals, Prepared) else self.hands

    @property
    def is_slow(self) -> bool:
        """Its players are seldom there together, so no deal waits for them between hands."""
        return is_slow(self.move_seconds)

    @property
    def is_offline(self) -> bool:
        """Its player could have seen every card, so it counts in nothing that others see."""
        return isinstance(self.deals, Recorded)

    def rematch(self, seed: str) -> "Setup":
        """Never rated, so that two players can't choose each other for points."""
        deals = Shuffled(seed)
        dealer = deals.first_dealer(self.rules, against_hank=self.bot is not None)
        return replace(self, dealer=dealer, deals=deals, counts=self.counts - {Counted.RATING})

    def stored(self) -> str:
        """A change to this format needs a migration of the rows already stored."""
        return json.dumps(
            {
                "rules": self.rules.to_json(),
                "dealer": self.dealer,
                "opponent": _stored_opponent(self.opponent),
                "deals": _stored_deals(self.deals),
                "allows": sorted(self.allows),
                "counts": sorted(self.counts),
                "move_seconds": self.move_seconds,
                "arrival_seconds": self.arrival_seconds,
                "hands": self.hands,
                "practice": self.practice,
                "daily": self.daily,
            }
        )


def parse_setup(stored: str) -> Setup:
    fields = json.loads(stored)
    parsed = {
        "rules": parse_rules(fields["rules"]),
        "opponent": _parse_opponent(fields["opponent"]),
        "deals": _parse_deals(fields["deals"]),
        "allows": frozenset(map(Allowance, fields["allows"])),
        "counts": frozenset(map(Counted, fields["counts"])),
    }
    return Setup(**fields | parsed)


def _stored_opponent(opponent: Opponent) -> dict[str, object]:
    if isinstance(opponent, SameDevice):
        return {"names": opponent.typed}
    if isinstance(opponent, Bot):
        return {"level": opponent.level, "script": [move.text for move in opponent.script]}
    return {"private": opponent.private, "table_name": opponent.table_name}


def _parse_opponent(fields: dict[str, Any]) -> Opponent:
    if "names" in fields:
        first, second = fields["names"]
        return SameDevice((first, second))
    if "level" in fields:
        return Bot(fields["level"], tuple(map(parse_move, fields["script"])))
    return Person(**fields)


def _stored_deals(deals: Deals) -> dict[str, object]:
    if isinstance(deals, Prepared):
        *earlier, last = map(_stored_hand, deals.hands)
        return last | {"earlier": earlier}
    if isinstance(deals, Recorded):
        return {"secrets": deals.secrets, "hank_checked": deals.hank_checked}
    return {"seed": deals.seed, "uses_cuts": deals.uses_cuts}


def _parse_deals(fields: dict[str, Any]) -> Deals:
    if "secrets" in fields:
        return Recorded(tuple(fields["secrets"]), fields["hank_checked"])
    if "deck" in fields:
        return Prepared(*_parse_hand(fields), tuple(map(_parse_hand, fields.get("earlier", ()))))
    return Shuffled(**fields)


def _stored_hand(hand: PlayedHand) -> dict[str, object]:
    deck = " ".join(NAMES[card] for card in hand.deck)
    return {"deck": deck, "moves": [move.text for move in hand.moves]}


def _parse_hand(fields: dict[str, Any]) -> PlayedHand:
    return PlayedHand(parse_deck(fields["deck"]), tuple(map(parse_move, fields.get("moves", ()))))
