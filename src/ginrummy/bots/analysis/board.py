"""A position as somebody types it from the kitchen table. The server imports this: no NumPy."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from ginrummy.engine.cards import Card, Cards, cards_in, each, pretty
from ginrummy.engine.errors import GinError
from ginrummy.engine.hand import OPENINGS, Phase, ways_to_end_turn
from ginrummy.engine.rules import FULL_STOCK, HAND_SIZE, VOID_STOCK, Rules
from ginrummy.engine.seats import Pair
from ginrummy.engine.sheet import Sheet
from ginrummy.engine.spelling import Vocabulary
from ginrummy.engine.view import View
from ginrummy.i18n import Message, _, joined, ngettext

# Translators: it stands for {name} in Hank's reasons, where it never begins the sentence.
YOUR_OPPONENT = _("your opponent")
DECK_SIZE = 52
USUAL_STOCK = 24  # a few turns into a hand
USUAL_WIN = 28  # points


class Question(NamedTuple):
    """Cards are text, as people type it. Whatever isn't known is empty or None."""

    cards: str
    rules: Rules
    top: str = ""
    dead: str = ""
    theirs: str = ""
    taken: str = ""  # of eleven cards, the one just taken from the discards
    upcard: str = ""  # the first, where it sets the knock limit or may double the hand
    stock: int | None = None
    scores: Pair[int] | None = None
    vocabulary: Vocabulary | None = None  # of the asker's language


class Board(NamedTuple):
    """The view has no history, so what that would show is beside it."""

    view: View
    theirs: Cards
    taken: Card | None
    unlisted: int  # how many more discards there must be
    assumed: list[Message]


def parse_board(question: Question) -> Board:
    """Raises GinError, naming the card or the count that can't be."""
    read = partial(_different_cards, known=question.vocabulary)
    cards, dead, theirs = map(read, (question.cards, question.dead, question.theirs))
    top, taken, upcard = map(_one_card, map(read, (question.top, question.taken, question.upcard)))
    discards = (*each(dead), *([] if top is None else [top]))
    _check_no_card_twice([*each(cards), *discards, *each(theirs)])
    _check_hands(cards, theirs, top, taken)
    rules, stock = question.rules, _stock(question.stock, cards, len(discards), bool(dead))
    scores = _checked_scores(question.scores or (0, 0), rules)
    sheet = _likely_sheet(scores, rules) if rules.hollywood else None
    limit = rules.knock_limit if upcard is None else rules.limit_under(upcard)
    if cards.bit_count() > HAND_SIZE:
        legal = ways_to_end_turn(rules, cards, limit, taken)
    else:
        legal = OPENINGS[Phase.OFFER if stock == FULL_STOCK and not theirs else Phase.DRAW]
    view = View(
        seat=0,
        rules=rules,
        scores=scores,
        hands_won=sheet.current.hands_won if sheet else (0, 0),
        dealer=1,
        knock_limit=limit,
        turn=0,
        upcard=upcard,
        stock=stock,
        cards=cards,
        discards=discards,
        legal=legal,
        hollywood=sheet,
    )
    unlisted = DECK_SIZE - HAND_SIZE - cards.bit_count() - stock - len(discards)
    return Board(view, theirs, taken, unlisted, _assumptions(question, view, theirs, unlisted))


def _different_cards(text: str, known: Vocabulary | None) -> Cards:
    cards = 0
    for card in cards_in(text, known):
        if cards >> card & 1:
            raise GinError(_("{card} is there twice.", card=pretty(card)))
        cards |= 1 << card
    return cards


def _one_card(given: Cards) -> Card | None:
    cards = each(given)
    if len(cards) > 1:
        listed = joined([pretty(card) for card in cards], " ")
        raise GinError(_("Only one card goes here, not {cards}.", cards=listed))
    return cards[0] if cards else None


def _check_no_card_twice(cards: Sequence[Card]) -> None:
    for place, card in enumerate(cards):
        if card in cards[:place]:
            raise GinError(_("The {card} can't be in two places.", card=pretty(card)))


def _check_hands(cards: Cards, theirs: Cards, top: Card | None, taken: Card | None) -> None:
    held = cards.bit_count()
    if held not in (HAND_SIZE, HAND_SIZE + 1):
        raise GinError(_("A hand has 10 cards, or 11 after a draw; this has {count}.", count=held))
    if held == HAND_SIZE and top is None:
        raise GinError(_("With 10 cards, add the top discard, or the card that you drew."))
    if theirs.bit_count() > HAND_SIZE:
        raise GinError(_("Your opponent holds 10 cards, not {count}.", count=theirs.bit_count()))
    if taken is not None and (held == HAND_SIZE or not cards >> taken & 1):
        raise GinError(
            _(
                "If you have just taken the {card}, it is one of 11 in your hand.",
                card=pretty(taken),
            )
        )


def _stock(stock: int | None, cards: Cards, discards: int, dead_are_listed: bool) -> int:
    """The dead cards may be only some of them, so they set an upper bound and no more."""
    most = DECK_SIZE - HAND_SIZE - cards.bit_count() - discards
    least = VOID_STOCK + (cards.bit_count() == HAND_SIZE)
    if most < least:
        raise GinError(_("A hand is over before there are {count} discards.", count=discards))
    if stock is None:
        return most if dead_are_listed else USUAL_STOCK
    if not least <= stock <= most:
        raise GinError(
            _(
                "With these cards the stock has from {least} to {most}, not {count}.",
                least=least,
                most=most,
                count=stock,
            )
        )
    return stock


def _checked_scores(scores: Pair[int], rules: Rules) -> Pair[int]:
    for score in scores:
        if not 0 <= score < rules.target:
            raise GinError(
                _(
                    "While a game goes on, a score is from 0 to {most}, not {score}.",
                    most=rules.target - 1,
                    score=score,
                )
            )
    return scores


def _likely_sheet(scores: Pair[int], rules: Rules) -> Sheet:
    """With these scores in the first game, each made of equal hands of about the usual size."""
    sheet = Sheet.blank(rules)
    for seat, score in enumerate(scores):
        hands = max(round(score / USUAL_WIN), 1) if score else 0
        for hand in range(hands):
            sheet = sheet.with_win(rules, seat, (score + hand) // hands)
    return sheet


def _assumptions(question: Question, view: View, theirs: Cards, unlisted: int) -> list[Message]:
    assumed, rules = [], view.rules
    if question.stock is None:
        assumed.append(
            ngettext("The stock has {count} card.", "The stock has {count} cards.", view.stock)
        )
    if unlisted:
        assumed.append(
            ngettext(
                "There is {count} discard that you didn't list, most likely a high card.",
                "There are {count} discards that you didn't list, mostly high cards.",
                unlisted,
            )
        )
    if len(view.discards) + unlisted > 1:
        assumed.append(_("The discards were thrown from the highest down."))
    if not theirs:
        assumed.append(_("Your opponent holds no card taken from the discards."))
    if view.cards.bit_count() > HAND_SIZE and not question.taken.strip():
        assumed.append(_("You may throw any card: none was just taken from the discards."))
    if view.hollywood:
        assumed += _assumed_of_sheet(view.hollywood, rules)
    elif question.scores is None:
        assumed.append(_("The score is 0–0, in a game to {target}.", target=rules.target))
    elif rules.winner == "total" and any(view.scores):
        assumed.append(_("You have both won the same number of hands."))
    if rules.oklahoma and view.upcard is None:
        assumed.append(
            _("The knock limit is {limit}, and the hand isn't doubled.", limit=view.knock_limit)
        )
    elif rules.has_doubles and view.upcard is None:
        assumed.append(_("The hand isn't doubled."))
    return assumed


def _assumed_of_sheet(sheet: Sheet, rules: Rules) -> list[Message]:
    if sheet == Sheet.blank(rules):
        return [_("The score is 0–0 in all three games, each to {target}.", target=rules.target)]
    first, second, third = (f"{game.scores[0]}–{game.scores[1]}" for game in sheet.games)
    own, theirs = sheet.current.hands_won
    return [
        _(
            "No game has ended: game 1 stands at {first}, game 2 at {second} and game 3 at "
            "{third}.",
            first=first,
            second=second,
            third=third,
        ),
        _("In hands won, it is {hands}.", hands=f"{own}–{theirs}"),
    ]
