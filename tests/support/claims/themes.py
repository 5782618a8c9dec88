"""What a theme claims of a move, and a verdict of a game."""

import re
from collections.abc import Mapping
from typing import Any

from tests.support.claims.situation import Situation, card_of
from tests.support.claims.solver import deadwood, leftovers, melds_with

# The themes that a reader would accept beside a reason for one discard over another.
_SPOKEN_OF = {
    r"less deadwood .* and more useful cards": {"high-deadwood", "lost-outs"},
    r"safer|can't give away": {"dangerous-discard"},
    r"deadwood": {"high-deadwood"},
    r"useful card|give gin|(would|chances to) meld|allows? a knock|room to grow": {"lost-outs"},
    r"keep for later|judgement": {"other"},
}
_LUCK = {"went your way": "lucky", "were about even": "even", "went against you": "unlucky"}


def faults_in_theme(judged: Mapping[str, Any], move: str, s: Situation) -> list[str]:
    """`judged` is a review's line or a hint's candidate, and `move` is what it judges."""
    theme, costs = judged["theme"], judged["mistake"] or judged["shrunk_cost"] > 0
    if not (costs and theme):
        return [f"{move}: a cost or a theme, and not both"] if costs or theme else []
    if not _is_true(theme, move, s):
        return [f"{move} is not {theme}"]
    if "why" in judged and s.action == move.split()[0] == "discard":
        spoken = (themes for words, themes in _SPOKEN_OF.items() if re.search(words, judged["why"]))
        if theme not in next(spoken, {theme}):
            return [f"{theme} is not what its reason speaks of"]
    return []


def _is_true(theme: str, move: str, s: Situation) -> bool:
    match move.split()[0], s.action, theme:
        case "take", "draw" | "pass", _:
            return theme == "take"
        case "draw" | "pass", "take", _:
            return theme == "leave"
        case "knock" | "big-gin", "discard", _:
            return theme == "knock-early"
        case "discard", "knock" | "big-gin", _:
            return theme == "knock-late"
        case "knock", "knock" | "big-gin", "high-deadwood":
            least = s.shown_deadwood(s.best) if s.action == "knock" else 0
            return s.shown_deadwood(move) > least > 0
        case "discard", "discard", "high-deadwood":
            return deadwood(s.hand - {card_of(move)}) > deadwood(s.hand - {card_of(s.best)})
        case "discard", "discard", "dangerous-discard":
            return s.estimates.danger[card_of(move)] > s.estimates.danger[card_of(s.best)]
        case "discard", "discard", "lost-outs":
            return s.draws_again and _gives_up_chances(s, card_of(move), card_of(s.best))
    return theme == "other"


def _gives_up_chances(s: Situation, thrown: str, better: str) -> bool:
    def room(kept):
        [card] = kept & {thrown, better}
        return [meld for meld in melds_with(card, s.hand | s.unseen) if len(meld) == 3]

    def breaking_nothing(kept):
        now = s.loose(kept)
        return [out for out in s.outs(kept) if any(left < now for left in leftovers(kept | {out}))]

    def knock_cards(kept):
        return s.reaching(kept, s.view["knock_limit"])

    return any(
        len(chances(s.hand - {thrown})) < len(chances(s.hand - {better}))
        for chances in (s.outs, room, breaking_nothing, s.gin, knock_cards)
    )


def faults_in_verdict(review: Mapping[str, Any]) -> list[str]:
    """Luck is whatever of the result is left once both players' choices are taken out."""
    ledger = review["ledger"]
    luck = round(ledger["end"] - ledger["start"] - ledger["own_play"] - ledger["their_play"], 2)
    truth = "lucky" if luck > 10 else "unlucky" if luck < -10 else "even"
    said = [verdict for words, verdict in _LUCK.items() if words in review["summary"]]
    if [review["verdict"]] == said == [truth]:
        return []
    return [f"{review['verdict']}, at a luck of {luck}: {review['summary']}"]
