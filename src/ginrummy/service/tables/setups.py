"""The kinds of table between people, and a private one's name. Hank's are in `solo`."""

import secrets
from dataclasses import replace
from importlib.resources import files

from ginrummy.engine.rules import Rules
from ginrummy.i18n import _, ngettext
from ginrummy.table.setup import Allowance, Counted, Person, Setup, Shuffled
from ginrummy.text import TextField

PUBLIC_MOVE_SECONDS = 60
TABLE_NAME = TextField(
    60,
    lambda most: ngettext(
        "A table's name must have 1 to {count} character.",
        "A table's name must have 1 to {count} characters.",
        most,
    ),
    lambda code: _("A table's name can’t hold hidden characters ({code}).", code=code),
)
_WORDS = files(__package__).joinpath("words.txt").read_text("ascii").split()


def public(rules: Rules, move_seconds: int | None) -> Setup:
    # Among strangers, staying at the table and never moving must not hold a game for ever.
    claim = {Allowance.CLAIM, Allowance.IDLE_CLAIM} if move_seconds is None else set()
    deals = Shuffled(new_seed())
    return Setup(
        rules=rules,
        dealer=deals.first_dealer(rules, against_hank=False),
        opponent=Person(),
        deals=deals,
        allows=frozenset({Allowance.REMATCH, Allowance.WATCH, *claim}),
        counts=frozenset({Counted.STATISTICS}),
        move_seconds=move_seconds,
    )


def private(
    rules: Rules, move_seconds: int | None, name: str | None, watchable: bool = False
) -> Setup:
    """One whose seat is kept for a player needs no name."""
    setup = public(rules, move_seconds)
    allows = setup.allows - {Allowance.IDLE_CLAIM} | {Allowance.FREE_CHAT}
    return replace(
        setup,
        opponent=Person(private=True, table_name=name),
        allows=allows if watchable else allows - {Allowance.WATCH},
    )


def new_seed() -> str:
    return secrets.token_hex(32)


def three_words() -> str:
    return " ".join(secrets.SystemRandom().sample(_WORDS, 3))
