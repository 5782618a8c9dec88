"""The kinds of table. Each is a value of `Setup`, and a new kind is one more function here."""

import secrets
from dataclasses import replace
from typing import Literal

from ginrummy.bots.levels import Level
from ginrummy.engine.cards import Deck
from ginrummy.engine.rules import PRESETS, Rules
from ginrummy.engine.seats import Seat
from ginrummy.table import tutorial as tutorial_hand
from ginrummy.table.setup import (
    BOT_SEAT,
    Allowance,
    Bot,
    Counted,
    Person,
    Prepared,
    Setup,
    Shuffled,
)

PUBLIC_MOVE_SECONDS = 60
DAILY_TARGET = 50

_HELP = frozenset({Allowance.HINTS, Allowance.EARLY_REVIEW})


def against_hank(rules: Rules, level: Level) -> Setup:
    return Setup(
        rules=rules,
        dealer=first_dealer(rules, against_hank=True),
        opponent=Bot(level.value),
        deals=_new_shuffles(),
        allows=_HELP | {Allowance.REMATCH},
        counts=frozenset({Counted.STATISTICS}),
    )


def public(rules: Rules, move_seconds: int | None) -> Setup:
    # Among strangers, staying at the table and never moving must not hold a game for ever.
    claim = {Allowance.CLAIM, Allowance.IDLE_CLAIM} if move_seconds is None else set()
    return Setup(
        rules=rules,
        dealer=first_dealer(rules, against_hank=False),
        opponent=Person(),
        deals=_new_shuffles(),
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


def rematch(old: Setup) -> Setup:
    """Never rated, so that two players can't choose each other for points."""
    dealer = first_dealer(old.rules, against_hank=old.bot is not None)
    return replace(old, dealer=dealer, deals=_new_shuffles(), counts=old.counts - {Counted.RATING})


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


def tutorial() -> Setup:
    hank = Bot(Level.BEGINNER.value, tutorial_hand.REPLIES)
    return practice("tutorial", PRESETS["standard"], BOT_SEAT, hank, tutorial_hand.DECK)


def practice(
    label: Literal["tutorial", "retry"], rules: Rules, dealer: Seat, hank: Bot, deck: Deck
) -> Setup:
    return Setup(
        rules=rules,
        dealer=dealer,
        opponent=hank,
        deals=Prepared(deck),
        allows=_HELP,
        counts=frozenset(),
        hands=1,
        practice=label,
    )


def first_dealer(rules: Rules, against_hank: bool) -> Seat:
    return BOT_SEAT if against_hank and rules.next_dealer == "alternate" else secrets.randbelow(2)


def _new_shuffles() -> Shuffled:
    return Shuffled(seed=secrets.token_hex(32))
