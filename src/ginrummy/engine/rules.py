"""Rules are data: six presets, and house rules on top of any of them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal, cast

from typing_extensions import TypedDict

from ginrummy.engine.cards import ACE, SPADES, Card, rank_of, suit_of, value_of
from ginrummy.engine.errors import BadRules, quoted
from ginrummy.engine.fields import switch, whole_number
from ginrummy.i18n import _

HAND_SIZE = 10
FULL_STOCK = 31
VOID_STOCK = 2
# Our own guard against two players who take each other's discards for ever.
MOST_TAKES = 50


class RulesJson(TypedDict):
    """A preset's name, and every rule in force."""

    preset: str
    target: int
    knock_limit: int
    gin_bonus: int
    undercut_bonus: int
    big_gin_bonus: int | None
    game_bonus: int
    shutout_bonus: int
    line_bonus: int
    next_dealer: Literal["alternate", "loser", "winner"]
    winner: Literal["first", "total"]
    oklahoma: bool
    spades_double: bool | None
    shutout_doubles: bool
    hollywood: bool
    look_back: bool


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
    spades_double: bool | None = None  # None follows `oklahoma`
    shutout_doubles: bool = False
    hollywood: bool = False
    look_back: bool = True  # on trust: a view keeps its history, and the pages don't list it

    def limit_under(self, upcard: Card) -> int:
        """The knock limit of a hand that began with this up-card."""
        if not self.oklahoma:
            return self.knock_limit
        return 0 if rank_of(upcard) == ACE else min(self.knock_limit, value_of(upcard))

    def doubled_under(self, upcard: Card) -> bool:
        return self.has_doubles and suit_of(upcard) == SPADES

    @property
    def has_doubles(self) -> bool:
        """Whether a spade as the first up-card doubles the hand."""
        return self.oklahoma if self.spades_double is None else self.spades_double

    def house_rules(self) -> dict[str, Any]:
        """Those that differ from the preset's."""
        usual = vars(PRESETS[self.preset])
        return {rule: value for rule, value in vars(self).items() if value != usual[rule]}

    def to_json(self) -> RulesJson:
        return cast(RulesJson, dict(vars(self)))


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
        Rules("hollywood", hollywood=True),
        Rules("straight", knock_limit=0),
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
SWITCHES = ("oklahoma", "spades_double", "shutout_doubles", "hollywood", "look_back")
_NULLABLE = ("big_gin_bonus", "spades_double")


def preset(name: object) -> Rules:
    if chosen := _one_of(tuple(PRESETS), name):
        return PRESETS[chosen]
    raise BadRules(
        _(
            "The preset must be one of {choices}; not {value}.",
            choices=", ".join(PRESETS),
            value=quoted(name),
        )
    )


def parse_rules(written: object, default: str = "standard") -> Rules:
    """Rules from a preset's name, or from an object of house rules and an optional "preset"."""
    if isinstance(written, str):
        return preset(written)
    if not isinstance(written, Mapping):
        raise BadRules(
            _("Rules are a preset's name or an object, not {value}.", value=quoted(written))
        )
    house = {name: _checked(name, value) for name, value in written.items() if name != "preset"}
    return replace(preset(written.get("preset", default)), **house)


def _checked(name: str, value: object) -> Any:
    if name in _NULLABLE and value is None:
        return None
    if name in CHOICES:
        if chosen := _one_of(CHOICES[name], value):
            return chosen
        raise BadRules(
            _(
                "{rule} must be one of {choices}; not {value}.",
                rule=name,
                choices=", ".join(CHOICES[name]),
                value=quoted(value),
            )
        )
    if name in SWITCHES:
        return switch(name, value, BadRules)
    if name not in RANGES:
        raise BadRules(_("There is no rule called {rule}.", rule=quoted(name)))
    return whole_number(name, value, *RANGES[name], BadRules)


def _one_of(choices: tuple[str, ...], value: object) -> str | None:
    if isinstance(value, str) and (plain := value.strip().lower()) in choices:
        return plain
    return None
