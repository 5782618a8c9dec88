"""A score pad: scoring hands as people with real cards write them down."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple, NotRequired

from typing_extensions import TypedDict

from ginrummy.engine.cards import parse_card, parse_cards
from ginrummy.engine.errors import GinError, quoted
from ginrummy.engine.fields import switch, whole_number
from ginrummy.engine.game import next_dealer
from ginrummy.engine.rules import Rules
from ginrummy.engine.seats import Seat
from ginrummy.engine.sheet import ColumnJson, Sheet
from ginrummy.engine.showdown import (
    MOST_DEADWOOD,
    Ending,
    ResultJson,
    check_knock,
    least_for_a_hand,
    score_counts,
    score_hands,
)
from ginrummy.engine.tally import FinalJson
from ginrummy.i18n import _

MOST_HANDS = 1000
MOST_POINTS = 999

_BY_POINTS = {"winner", "points"}
_BY_COUNTS = {"knocker", "deadwood"}
_SWITCHES = {"big_gin", "doubled"}


class PadResultJson(TypedDict):
    """`kind` is "points" for a hand that was written as its points alone."""

    kind: Ending | Literal["points"]
    winner: Seat | None
    points: int


class PadJson(TypedDict):
    """`scores`, `final` and `games` are as in a view, and `dealer` deals next. Under Hollywood,
    `scored_in` has each hand's games, counted from 0.

    `refusal` says why a partial tally stops short of the last hand.
    """

    results: list[PadResultJson]
    scores: list[int]
    final: FinalJson | None
    games: list[ColumnJson] | None
    scored_in: list[list[int]] | None
    dealer: Seat
    refusal: NotRequired[str]


class Pad(NamedTuple):
    results: list[PadResultJson]
    scored_in: list[list[int]]
    sheet: Sheet
    dealer: Seat
    refusal: str | None

    def to_json(self) -> PadJson:
        final, games = self.sheet.final, self.sheet.games_json()
        answer: PadJson = {
            "results": self.results,
            "scores": list(self.sheet.current.scores),
            "final": final.to_json() if final else None,
            "games": games,
            "scored_in": self.scored_in if games else None,
            "dealer": self.dealer,
        }
        if self.refusal:
            answer["refusal"] = self.refusal
        return answer


def score_pad(rules: Rules, hands: object, first_dealer: object = 0, partial: bool = False) -> Pad:
    """A hand that can't be scored raises GinError. With `partial`, the scoring just stops there."""
    if not isinstance(hands, list | tuple):
        raise GinError(_("The hands are a list, not {value}.", value=quoted(hands)))
    if len(hands) > MOST_HANDS:
        raise GinError(_("A score pad holds {most} hands at most.", most=MOST_HANDS))
    sheet, dealer = Sheet.blank(rules), whole_number("dealer", first_dealer, 0, 1)
    results: list[PadResultJson] = []
    scored_in: list[list[int]] = []
    for number, hand in enumerate(hands, 1):
        try:
            if sheet.final:
                raise GinError(_("The game was already over."))
            result = _scored(rules, hand)
        except GinError as error:
            # Translators: {why} is a whole sentence.
            refusal = _("Hand {number}: {why}", number=number, why=error.message)
            if partial:
                return Pad(results, scored_in, sheet, dealer, refusal)
            raise GinError(refusal) from None
        winner = result["winner"]
        results.append(result)
        scored_in.append([] if winner is None else list(sheet.next_win_scores_in(winner)))
        if winner is not None:
            sheet = sheet.with_win(rules, winner, result["points"])
        dealer = next_dealer(rules, dealer, winner)
    return Pad(results, scored_in, sheet, dealer, None)


def lay_out(rules: Rules, knocker: str, defender: str, upcard: str | None) -> ResultJson:
    """A showdown from its cards, as they are written. The knocker has seat 0."""
    first = None if upcard is None else parse_card(upcard)
    return score_hands(rules, parse_cards(knocker), parse_cards(defender), first).to_json()


def _scored(rules: Rules, hand: object) -> PadResultJson:
    if not isinstance(hand, Mapping):
        raise GinError(_("A hand is an object, not {value}.", value=quoted(hand)))
    for key in hand:
        if key not in _BY_POINTS | _BY_COUNTS | _SWITCHES:
            raise GinError(_("A hand has no key {key}.", key=quoted(key)))
    if not hand:
        return {"kind": Ending.VOID, "winner": None, "points": 0}
    if set(hand) == _BY_POINTS:
        return _by_points(rules, hand)
    if set(hand) - _SWITCHES == _BY_COUNTS:
        return _by_counts(rules, hand)
    raise GinError(_('It needs either "knocker" and "deadwood", or only "winner" and "points".'))


def _by_points(rules: Rules, hand: Mapping[str, Any]) -> PadResultJson:
    return {
        "kind": "points",
        "winner": whole_number("winner", hand["winner"], 0, 1),
        "points": whole_number("points", hand["points"], least_for_a_hand(rules), MOST_POINTS),
    }


def _by_counts(rules: Rules, hand: Mapping[str, Any]) -> PadResultJson:
    knocker, written = whole_number("knocker", hand["knocker"], 0, 1), hand["deadwood"]
    big_gin, doubled = (switch(key, hand.get(key, False)) for key in ("big_gin", "doubled"))
    if not isinstance(written, list | tuple) or len(written) != 2:
        raise GinError(_("deadwood is a count for each seat, not {value}.", value=quoted(written)))
    first, second = map(_deadwood, written)
    counts = first, second
    if big_gin and rules.big_gin_bonus is None:
        raise GinError(_("These rules have no big gin."))
    if big_gin and counts[knocker]:
        raise GinError(_("Big gin leaves the knocker no deadwood."))
    if doubled and not rules.has_doubles:
        raise GinError(_("No hand is doubled under these rules."))
    check_knock(counts[knocker], rules.knock_limit)
    score = score_counts(rules, knocker, counts, big_gin, doubled)
    return {"kind": score.kind, "winner": score.winner, "points": score.points}


def _deadwood(written: object) -> int:
    if type(written) is int and written > MOST_DEADWOOD:
        raise GinError(_("Ten cards have {most} deadwood at most.", most=MOST_DEADWOOD))
    return whole_number("deadwood", written, 0, MOST_DEADWOOD)
