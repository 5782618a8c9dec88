"""A position that comes to the board whole, as a view. The server imports this: no NumPy."""

from collections.abc import Mapping
from itertools import pairwise

from ginrummy.bots.arena.protocol import checked, replayed
from ginrummy.engine.cards import NAMES, Card, each, gather
from ginrummy.engine.errors import BadView, GinError
from ginrummy.engine.hand import Hand, Phase
from ginrummy.engine.reachable import can_be_scored, can_deal, can_follow
from ginrummy.engine.sheet import Column, Sheet
from ginrummy.engine.view import View, parse_view
from ginrummy.i18n import _

# Stand-ins for what follows from the rest of a view, and so may be left out of it.
_FROM_HISTORY = {"turn": 0, "knock_limit": 0, "stock": 0, "discards": [], "legal": []}
_FROM_GAMES = {"scores": [0, 0], "hands_won": [0, 0]}


def parse_whole_view(data: Mapping[str, object]) -> View:
    """Raises BadView unless a game can reach this view, with its player to move."""
    try:
        return _reachable(data)
    except GinError as error:
        # Translators: {cause} is a whole sentence.
        raise BadView(_("Hank can't advise on this view. {cause}", cause=error.message)) from None


def _reachable(data: Mapping[str, object]) -> View:
    if data.get("result") or data.get("final"):
        raise BadView("The hand is over.")
    optional = _FROM_HISTORY | (_FROM_GAMES if data.get("games") else {})
    view = parse_view({**optional, **data})
    if data.get("games") and not view.hollywood:
        raise BadView('Only Hollywood has "games".')
    hand = replayed(view)
    sheet = view.hollywood or Sheet((Column(view.scores, view.hands_won),))
    follows = {**sheet.current._asdict(), **hand._asdict(), "legal": hand.legal()}
    view = checked(view._replace(**{key: follows[key] for key in optional if key not in data}))
    if data.get("doubled", view.doubled) is not view.doubled:
        raise BadView('"doubled" does not fit the rest of the view.')
    _check_sheet(view, sheet)
    return view._replace(legal=hand.legal(), drawn=_drawn(hand, data.get("drawn")))


def _check_sheet(view: View, sheet: Sheet) -> None:
    rules = view.rules
    if not all(can_be_scored(rules, game) for game in sheet.games):
        raise BadView("The scores don't fit the hands won.")
    if not all(can_follow(rules, *games) for games in pairwise(sheet.games)):
        raise BadView('One of "games" does not fit the one before it.')
    if not can_deal(rules, sheet, view.dealer):
        raise BadView('"dealer" does not fit the hands won.')


def _drawn(hand: Hand, name: object) -> Card | None:
    """A take shows its card. One from the stock may be any in the hand that never lay face up."""
    if name is None:
        return hand.just_taken
    shown = gather(
        [hand.upcard, *(move.card for _seat, move in hand.history if move.card is not None)]
    )
    possible = hand.held[hand.turn] & ~shown if hand.just_taken is None else 1 << hand.just_taken
    for card in each(possible) if hand.phase is Phase.DISCARD else ():
        if NAMES[card] == name:
            return card
    raise BadView('"drawn" does not fit the rest of the view.')
