"""The kinds of table at which Hank is the opponent."""

from typing import Literal

from ginrummy.bots.levels import DEFAULT_LEVEL, Level
from ginrummy.engine.cards import NEW_DECK, parse_sequence
from ginrummy.engine.moves import parse_move
from ginrummy.engine.rules import PRESETS, Rules
from ginrummy.engine.seats import Seat
from ginrummy.i18n import _
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.solo.advice import check_reviewable
from ginrummy.table.setup import (
    BOT_SEAT,
    Allowance,
    Bot,
    Counted,
    PlayedHand,
    Prepared,
    Setup,
    Shuffled,
)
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
    return _practice("tutorial", PRESETS["standard"], BOT_SEAT, hank, Prepared(deck))


def retry(table: Table, hand_number: int, seat: Seat, move_number: int | None = None) -> Setup:
    """One of this table's hands again, with the player holding the cards that `seat` held.

    It starts just before that move, at the scores of the time. With no move it is the bare deal,
    at 0–0, except that Hollywood's sheet always comes along.
    """
    check_reviewable(table)
    hands, old = table.record(("", "")).game.hands, table.setup
    if not 1 <= hand_number <= len(hands):
        raise Refusal(
            ErrorCode.NOT_FOUND, _("This game has no finished hand {number}.", number=hand_number)
        )
    first = 0 if move_number is not None or old.rules.hollywood else hand_number - 1
    *earlier, (deck, moves) = (
        PlayedHand(hand.deck, tuple(move for _seat, move in hand.history))
        for hand in hands[first:hand_number]
    )
    made = 0 if move_number is None else move_number - 1
    # A hand that was given up may start from the move that was never made.
    if not 0 <= made < len(moves) + (hands[hand_number - 1].result is None):
        why = _("Hand {hand} has no move {move}.", hand=hand_number, move=made + 1)
        raise Refusal(ErrorCode.NOT_FOUND, why)
    dealer = 0 if hands[first].dealer == seat else BOT_SEAT
    hank = Bot(old.bot.level if old.bot else DEFAULT_LEVEL.value)
    return _practice("retry", old.rules, dealer, hank, Prepared(deck, moves[:made], tuple(earlier)))


def _practice(
    label: Literal["tutorial", "retry"], rules: Rules, dealer: Seat, hank: Bot, deals: Prepared
) -> Setup:
    return Setup(
        rules=rules,
        dealer=dealer,
        opponent=hank,
        deals=deals,
        allows=_HELP,
        counts=frozenset(),
        hands=1,
        practice=label,
    )
