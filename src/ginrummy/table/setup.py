"""What is settled when a table opens, and never changes."""

import hmac
import json
import secrets
from dataclasses import dataclass, field
from typing import Any, Literal

from ginrummy.bots.levels import Level
from ginrummy.engine.cards import NAMES, Deck, parse_deck
from ginrummy.engine.rules import Rules, parse_rules
from ginrummy.engine.seats import Seat

HANK_SEAT = 1
PUBLIC_MOVE_SECONDS = 60


def new_seed() -> str:
    return secrets.token_hex(32)


@dataclass(frozen=True, slots=True)
class Setup:
    rules: Rules
    dealer: Seat
    level: Level | None = None  # None between people
    private: bool = False
    name: str | None = None
    move_seconds: int | None = None
    ranked: bool = False
    practice: Literal["tutorial", "retry"] | None = None
    deck: Deck | None = field(default=None, repr=False)  # a practice table's one hand
    seed: str = field(default_factory=new_seed, repr=False)

    def secret(self, hand_number: int) -> str:
        """Each hand's secret is fixed from the start, and tells nothing of any other."""
        return hmac.digest(self.seed.encode(), str(hand_number).encode(), "sha256").hex()

    def to_json(self) -> dict[str, Any]:
        """The part that players may see."""
        return {
            "opponent": "bot" if self.level else "person",
            "level": self.level,
            "private": self.private,
            "name": self.name,
            "move_seconds": self.move_seconds,
            "ranked": self.ranked,
            "practice": self.practice,
        }

    def stored(self) -> str:
        deck = self.deck and " ".join(NAMES[card] for card in self.deck)
        rest = {
            "rules": self.rules.to_json(),
            "dealer": self.dealer,
            "deck": deck,
            "seed": self.seed,
        }
        shown = self.to_json()
        del shown["opponent"]
        return json.dumps(shown | rest)


def parse_setup(stored: str) -> Setup:
    fields = json.loads(stored)
    fields["rules"] = parse_rules(fields["rules"])
    fields["level"] = fields["level"] and Level(fields["level"])
    fields["deck"] = fields["deck"] and parse_deck(fields["deck"])
    return Setup(**fields)


def first_dealer(rules: Rules, against_hank: bool) -> Seat:
    return HANK_SEAT if against_hank and rules.next_dealer == "alternate" else secrets.randbelow(2)
