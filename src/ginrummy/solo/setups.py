"""The kinds of table at which Hank is the opponent."""

from typing import Literal

from ginrummy.bots.levels import DEFAULT_LEVEL, Level
from ginrummy.engine.cards import NEW_DECK, Deck, parse_sequence
from ginrummy.engine.moves import parse_move
from ginrummy.engine.rules import PRESETS, Rules
from ginrummy.engine.seats import Seat
from ginrummy.i18n import _
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.solo.advice import check_reviewable
from ginrummy.table.setup import BOT_SEAT, Allowance, Bot, Counted, Prepared, Setup, Shuffled
from ginrummy.table.state import Table

_HELP = frozenset({Allowance.HINTS, Allowance.EARLY_REVIEW})


def against_hank(rules: Rules, level: Level, seed: str) -> Setup:
    """The seed decides every shuffle, so the player must not be able to guess it."""
    deals = Shuffled(seed)
    return Setup(
        rules=rules,
        dealer=deals.first_dealer(rules, against_hank=True),
        opponent=Bot(level.value),
        deals=deals,
        allows=_HELP | {Allowance.REMATCH},
        counts=frozenset({Counted.STATISTICS}),
    )


def tutorial() -> Setup:
    """The lesson in frontend/table/tutorial/ is written around these very cards.

    The learner takes the up-card and throws the king, then draws an ace and knocks with the nine.
    Hank lays off the eight of hearts.
    """
    learner, hanks = "4h 5h 6h Qc Qd Qs Kh 9c 3d 2s", "Tc Td Th 5s 6s 7s 8h 8d 6c Kc"
    upcard, top_of_stock = "7h", "4d Ac"
    top = parse_sequence(f"{learner} {hanks} {upcard} {top_of_stock}")
    deck = (*top, *(card for card in NEW_DECK if card not in top))
    hank = Bot(Level.BEGINNER.value, script=(parse_move("draw"), parse_move("discard Kc")))
    return _practice("tutorial", PRESETS["standard"], BOT_SEAT, hank, deck)


def retry(table: Table, hand_number: int, seat: Seat) -> Setup:
    """One of this table's deals again, with the player holding the cards that `seat` held."""
    check_reviewable(table)
    hands, old = table.record(("", "")).game.hands, table.setup
    if not 1 <= hand_number <= len(hands):
        raise Refusal(
            ErrorCode.NOT_FOUND, _("This game has no finished hand {number}.", number=hand_number)
        )
    hand = hands[hand_number - 1]
    dealer = 0 if hand.dealer == seat else BOT_SEAT
    hank = Bot(old.bot.level if old.bot else DEFAULT_LEVEL.value)
    return _practice("retry", old.rules, dealer, hank, hand.deck)


def _practice(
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
