"""Rules are data: four presets, and house rules on top of any of them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal

from ginrummy.engine.cards import ACE, SPADES, Card, rank_of, suit_of, value_of
from ginrummy.engine.errors import BadRules, quoted

HAND_SIZE = 10
FULL_STOCK = 31
VOID_STOCK = 2
# Our own guard against two players who take each other's discards for ever.
MOST_TAKES = 50


@dataclass(frozen=True)
class Rules:
    preset: str = "standard"
    target: int = 100
    knock_limit: int = 10
    gin_bonus: int = 25
    undercut_bonus: int = 25
    big_gin_bonus: int | None = 31
    game_bonus: int = 100
    shutout_bonus: int = 0
    line_bonus: int = 25
    next_dealer: Literal["alternate", "loser", "winner"] = "alternate"
    winner: Literal["first", "total"] = "first"
    oklahoma: bool = False

    def limit_under(self, upcard: Card) -> int:
        """The knock limit of a hand that began with this up-card."""
        if not self.oklahoma:
            return self.knock_limit
        return 0 if rank_of(upcard) == ACE else min(self.knock_limit, value_of(upcard))

    def doubled_under(self, upcard: Card) -> bool:
        return self.oklahoma and suit_of(upcard) == SPADES

    def to_json(self) -> dict[str, Any]:
        return dict(vars(self))


PRESETS = {
    rules.preset: rules
    for rules in (
        Rules(),
        Rules(
            "classic",
            gin_bonus=20,
            undercut_bonus=10,
            big_gin_bonus=None,
            shutout_bonus=100,
            line_bonus=20,
            next_dealer="loser",
            winner="total",
        ),
        Rules("oklahoma", target=150, oklahoma=True),
        Rules("eaai", big_gin_bonus=None, game_bonus=0, line_bonus=0),
    )
}

RANGES = {
    "target": (1, 500),
    "knock_limit": (0, 10),
    "gin_bonus": (0, 100),
    "undercut_bonus": (0, 100),
    "big_gin_bonus": (0, 100),
    "game_bonus": (0, 500),
    "shutout_bonus": (0, 500),
    "line_bonus": (0, 100),
}
CHOICES = {"next_dealer": ("alternate", "loser", "winner"), "winner": ("first", "total")}


def preset(name: object) -> Rules:
    return PRESETS[_one_of(tuple(PRESETS), name, "The preset")]


def parse_rules(written: object, default: str = "standard") -> Rules:
    """Rules from a preset's name, or from an object of house rules and an optional "preset"."""
    if isinstance(written, str):
        return preset(written)
    if not isinstance(written, Mapping):
        raise BadRules(f"Rules are a preset's name or an object, not {quoted(written)}.")
    house = {name: _checked(name, value) for name, value in written.items() if name != "preset"}
    return replace(preset(written.get("preset", default)), **house)


def _checked(name: str, value: object) -> Any:
    if name in CHOICES:
        return _one_of(CHOICES[name], value, name)
    if name == "oklahoma":
        if not isinstance(value, bool):
            raise BadRules(f"oklahoma must be true or false, not {quoted(value)}.")
        return value
    if name not in RANGES:
        raise BadRules(f"There is no rule called {quoted(name)}.")
    if name == "big_gin_bonus" and value is None:
        return None
    low, high = RANGES[name]
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if type(value) is not int or not low <= value <= high:
        raise BadRules(f"{name} must be a whole number from {low} to {high}, not {quoted(value)}.")
    return value


def _one_of(choices: tuple[str, ...], value: object, what: str) -> str:
    if isinstance(value, str) and (plain := value.strip().lower()) in choices:
        return plain
    raise BadRules(f"{what} must be one of {', '.join(choices)}; not {quoted(value)}.")
