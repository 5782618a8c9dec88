"""The kinds of table between people, each a value of `Setup`. Hank's are in `solo`."""

import secrets
from dataclasses import replace

from ginrummy.bots.levels import Level
from ginrummy.engine.rules import PRESETS, Rules
from ginrummy.table.setup import (
    BOT_SEAT,
    Allowance,
    Bot,
    Counted,
    Person,
    Setup,
    Shuffled,
)

PUBLIC_MOVE_SECONDS = 60
DAILY_TARGET = 50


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
    """A challenge's has no name."""
    setup = public(rules, move_seconds)
    allows = setup.allows - {Allowance.IDLE_CLAIM} | {Allowance.FREE_CHAT}
    return replace(
        setup,
        opponent=Person(private=True, table_name=name),
        allows=allows if watchable else allows - {Allowance.WATCH},
    )


def tournament(rules: Rules, move_seconds: int | None, arrival_seconds: int) -> Setup:
    setup = public(rules, move_seconds)
    allows = setup.allows - {Allowance.REMATCH}
    return replace(setup, allows=allows, arrival_seconds=arrival_seconds)


def ranked(rules: Rules) -> Setup:
    setup = public(rules, PUBLIC_MOVE_SECONDS)
    return replace(setup, counts=setup.counts | {Counted.RATING})


def daily(date: str, seed: str) -> Setup:
    """Its rules are not the site's, which the host could change in the middle of a day."""
    return Setup(
        rules=replace(PRESETS["standard"], target=DAILY_TARGET),
        dealer=BOT_SEAT,
        opponent=Bot(Level.EXPERT.value),
        deals=Shuffled(seed, uses_cuts=False),
        allows=frozenset(),
        counts=frozenset({Counted.STATISTICS}),
        daily=date,
    )


def new_seed() -> str:
    return secrets.token_hex(32)
