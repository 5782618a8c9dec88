import re
from collections import Counter
from random import Random

import pytest

from ginrummy.bots import hank
from ginrummy.bots.analysis.hints import hint
from ginrummy.bots.analysis.reasons import Perspective, reason
from ginrummy.bots.hank.evaluation import evaluate
from ginrummy.bots.levels import Level
from ginrummy.engine.cards import ALL_CARDS, each, gather, parse_cards, rank_of
from ginrummy.engine.melds import best_layouts, deadwood, is_run, is_set, melded
from ginrummy.engine.moves import TAKE, Action
from ginrummy.engine.view import view_of
from tests.support.games import dealt, played
from tests.support.hank import JUNK, NINE_MELDED, after_drawing, random_rules, turns, views

CARD = r"(?:10|[A2-9JQK])[♣♦♥♠]"
CARDS = rf"{CARD}(?:(?: |, | and | or ){CARD})*"
RANKS = ["ace", *map(str, range(2, 11)), "jack", "queen", "king"]


class Table:
    """A position with every card face up, and the claims that a reason may make about it."""

    def __init__(self, game, move):
        self.view = view_of(game, game.turn)
        self.cards, self.theirs = self.view.cards, game.hand.held[1 - game.turn]
        self.kept = self.cards if move.card is None else self.cards ^ 1 << move.card
        self.pile = gather(self.view.discards)
        self.thrown, self.taken, pile = 0, 0, [self.view.upcard]
        for seat, made in self.view.history:
            if made == TAKE:
                self.taken |= (seat != game.turn) << pile.pop()
            elif made.card is not None:
                pile.append(made.card)
                self.thrown |= (seat != game.turn) << made.card
        self.unseen = ALL_CARDS & ~(self.cards | self.pile | self.taken & self.theirs)

    def least(self):
        return min(
            deadwood(self.cards ^ 1 << m.card) for m in self.view.legal if m.card is not None
        )

    def counts(self, drawn):
        return [deadwood((self.cards | drawn) ^ 1 << card) for card in each(self.cards)]

    def outs(self, card, cards):
        return gather(out for out in each(self.unseen) if in_meld(card, cards | 1 << out))

    def gins(self, outs):
        drawn = [self.kept | 1 << out for out in each(outs & self.unseen)]
        gins = [any(deadwood(cards ^ 1 << card) == 0 for card in each(cards)) for cards in drawn]
        return sum(gins) == outs.bit_count()


def in_meld(card, cards):
    return any(melded(layout) & card for layout in best_layouts(cards))


def can_meld(card, cards):
    threes = (card | 1 << one | 1 << other for one in each(cards) for other in each(cards))
    return any(is_set(three) or is_run(three) for three in threes)


def makes(table, card, meld):
    return card & meld and not meld & ~(table.cards | card) and (is_set(meld) or is_run(meld))


CLAIMS = {
    f"({CARD}) makes gin": lambda t, card: 0 in t.counts(card),
    f"({CARD}) (?:makes|would make|belongs in) ({CARDS})": makes,
    f"({CARD}) makes no meld": lambda t, card: not in_meld(card, t.cards | card),
    rf"({CARD}) .*deadwood from (\d+) to (\d+)": lambda t, card, now, then: (
        deadwood(t.cards) == now > then and then in t.counts(card)
    ),
    r"[Ww]ith (\d+) deadwood": lambda t, count: t.least() <= count <= t.view.knock_limit,
    r"leaves (\d+)": lambda t, count: deadwood(t.kept) == count,
    "sheds the most deadwood": lambda t: deadwood(t.kept) == t.least(),
    f"({CARDS}) would make gin": Table.gins,
    f"only the ({CARDS}) would meld it": lambda t, outs: t.outs(t.cards ^ t.kept, t.cards) == outs,
    "no single draw can meld": lambda t: not t.outs(t.cards ^ t.kept, t.cards),
    f"({CARD}) would meld with the ({CARDS})": lambda t, card, outs: t.outs(card, t.kept) == outs,
    f"Hank can't meld the ({CARD})": lambda t, card: not can_meld(card, t.unseen | t.theirs),
    f"Hank threw the ({CARDS})": lambda t, cards: not cards & ~t.thrown,
    f"Hank picked up the ({CARDS})": lambda t, cards: not cards & ~(t.taken & t.theirs),
    r"no other (\w+) has been seen": lambda t, rank: (
        sum(RANKS[rank_of(card)] == str(rank) for card in each(t.unseen)) == 3
    ),
}


def meaning(words):
    if cards := re.findall(CARD, words):
        return parse_cards(" ".join(cards))
    return int(words) if words.isdigit() else words


def test_every_claim_in_a_reason_is_true_of_the_table():
    made, random = Counter(), Random(1)
    for seed in range(10):
        games = turns(seed, random_rules(random), most=120)
        evaluations = evaluate(hank.shipped_model(), [view_of(game, game.turn) for game in games])
        for game, evaluation in zip(games, evaluations, strict=True):
            table = Table(game, evaluation.candidates[0].move)
            alternatives = None, random.choice(evaluation.view.legal)
            for said in {
                reason(evaluation, Perspective("Hank"), instead_of=alternative)
                for alternative in alternatives
            }:
                assert re.fullmatch(r"[A-Z].*\.", said)
                for claim, holds in CLAIMS.items():
                    if found := re.search(claim, said):
                        made[claim] += 1
                        assert holds(table, *map(meaning, found.groups())), (said, claim)
    assert set(made) == set(CLAIMS)


def test_a_hint_is_experts_move_and_evaluates_every_legal_one():
    for view in views(4, most=60):
        advice, move = hint(view), hank.choose(view, Level.EXPERT)
        chances = [listed["chance"] for listed in advice["moves"]]
        assert advice["move"] == move.text.split(" /")[0]
        assert sorted(listed["move"] for listed in advice["moves"]) == sorted(map(str, view.legal))
        assert chances == sorted(chances, reverse=True)
        assert 0 <= chances[-1] <= advice["chance"] == chances[0] <= 1


@pytest.mark.parametrize(
    ("game", "move", "why"),
    [
        (dealt(f"{NINE_MELDED} Kc", JUNK, "Qd"), "take", "The Q♦ makes gin."),
        (after_drawing(f"{NINE_MELDED} Qd", "3c"), "big-gin", "big gin, with a bonus of 31."),
        (played(dealt(JUNK, f"{NINE_MELDED} Kc", "Qd"), "pass", "pass"), "draw", "two passes"),
    ],
)
def test_the_plainest_hints(game, move, why):
    advice = hint(view_of(game, 0))
    assert advice["move"] == move
    assert why in advice["why"]


def test_the_risk_of_an_undercut_is_given_with_a_knock():
    game = after_drawing(f"{NINE_MELDED} Ad", "Kc", scores=(99, 60))
    advice = hint(view_of(game, 0))
    assert advice["move"].startswith(Action.KNOCK)
    assert re.fullmatch(r"With 1 deadwood the risk .* your score is only 1 short\.", advice["why"])
    assert advice["chance"] > 0.95
