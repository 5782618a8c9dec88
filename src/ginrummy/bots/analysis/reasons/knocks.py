"""Reasons to knock, to play on when a knock is allowed, or to knock in one way and not another."""

from collections.abc import Iterator

from ginrummy.bots.analysis.facts import draws_within, ends_void
from ginrummy.bots.analysis.reasons import weights
from ginrummy.bots.analysis.reasons.comparison import Comparison
from ginrummy.bots.analysis.reasons.weights import Factor
from ginrummy.bots.analysis.reasons.wording import layout_text, meld_text, odds
from ginrummy.bots.hank.model.belief_net import DEADWOOD_MARKS
from ginrummy.engine.layoffs import knock_layouts
from ginrummy.engine.melds import Layout
from ginrummy.i18n import Message, _, ngettext

RISKIER = 0.03  # the least difference in the risk of losing the hand that is worth a mention
SMALL_RISK = 0.15
FEW_GIN_CARDS = 3
NEAR_TARGET = 10  # points
MUCH_DEADWOOD, LIKELY = 22, 0.6


def for_knocking(comparison: Comparison) -> Iterator[Factor]:
    knock, waiting = comparison.best, comparison.rival
    values = {"odds": odds(knock.risk)}
    if ends_void(comparison.evaluation):
        yield weights.decisive(
            _(
                "A plain discard would end the hand with no score, and the risk of an undercut "
                "by an expert is {odds}.",
                **values,
            )
        )
        return
    if not comparison.draws_left:
        yield weights.decisive(
            _(
                "The stock is nearly out, so this may be the last chance to knock; the risk of "
                "an undercut by an expert is {odds}.",
                **values,
            )
        )
        return
    view = comparison.view
    if (needed := view.rules.target - view.scores[view.seat]) <= NEAR_TARGET:
        yield Factor(comparison.cost / 2, _ends_a_game(comparison, needed))
    if (safer := waiting.risk - knock.risk) >= RISKIER:
        sentence = _(
            "Knocking now is safer: the risk of losing the hand is {odds}, against {other_odds} "
            "by playing on.",
            other_odds=odds(waiting.risk),
            **values,
        )
        yield Factor(weights.LOSING_THE_HAND * safer, sentence)
    if (likely := _chance_of_much_deadwood(comparison)) >= LIKELY:
        sentence = _(
            "A knock now should score well: the odds are {odds} that the other hand still has over "
            "{deadwood} deadwood.",
            odds=odds(likely),
            deadwood=MUCH_DEADWOOD,
        )
        yield Factor(weights.CATCHING_DEADWOOD * likely, sentence)
    gin = comparison.after_rival.gin.bit_count()
    if knock.risk <= SMALL_RISK and gin <= FEW_GIN_CARDS and gin == _most_gin_cards(comparison):
        if gin:
            sentence = ngettext(
                "Only {count} card would give gin, and the risk of an undercut by an "
                "expert is {odds}.",
                "Only {count} cards would give gin, and the risk of an undercut by an "
                "expert is {odds}.",
                gin,
                **values,
            )
        else:
            sentence = _(
                "No single draw would give gin, and the risk of an undercut by an expert is "
                "{odds}.",
                **values,
            )
        yield Factor(weights.A_MISSING_GIN_CARD * (FEW_GIN_CARDS + 1 - gin), sentence)


def _ends_a_game(comparison: Comparison, needed: int) -> Message:
    view, risk = comparison.view, odds(comparison.best.risk)
    if view.hollywood:
        return ngettext(
            "A knock that scores {count} point ends game {number}, and the risk of an undercut "
            "by an expert is {odds}.",
            "A knock that scores {count} points ends game {number}, and the risk of an undercut "
            "by an expert is {odds}.",
            needed,
            number=view.hollywood.next_win_scores_in(view.seat).start + 1,
            odds=risk,
        )
    return ngettext(
        "A knock that scores {count} point ends the game, and the risk of an undercut by an "
        "expert is {odds}.",
        "A knock that scores {count} points ends the game, and the risk of an undercut by an "
        "expert is {odds}.",
        needed,
        odds=risk,
    )


def _chance_of_much_deadwood(comparison: Comparison) -> float:
    """In the other hand. The odds of at most each mark follow those of a knock and of gin."""
    at_most = comparison.evaluation.belief["hand"][2:]
    return 1 - float(at_most[DEADWOOD_MARKS.index(MUCH_DEADWOOD)])


def _most_gin_cards(comparison: Comparison) -> int:
    view = comparison.view
    kept = {view.cards ^ 1 << move.card for move in view.legal if move.card is not None}
    return max(draws_within(ten, comparison.unseen, 0).bit_count() for ten in kept)


def for_playing_on(comparison: Comparison) -> Iterator[Factor]:
    waiting, knock, facts = comparison.best, comparison.rival, comparison.after_best
    if knock.is_gin:
        return
    values = comparison.thrown_names | {"odds": odds(knock.risk)}
    if ends_void(comparison.evaluation):
        yield weights.decisive(
            _(
                "A hand with no score is the better bet: the risk of an undercut by an expert is "
                "{odds}.",
                **values,
            )
        )
        return
    if (safer := knock.risk - waiting.risk) >= RISKIER:
        sentence = _(
            "It pays to wait: the risk of an undercut by an expert is {odds}, and the risk of "
            "losing the hand by playing on is {other_odds}.",
            other_odds=odds(waiting.risk),
            **values,
        )
        yield Factor(weights.LOSING_THE_HAND * safer, sentence)
    if comparison.draws_left and facts.gin and facts.deadwood:
        sentence = ngettext(
            "It pays to wait: throwing the {card} leaves {count} card that would give gin "
            "({cards}).",
            "It pays to wait: throwing the {card} leaves {count} cards that would give gin "
            "({cards}).",
            facts.gin.bit_count(),
            cards=meld_text(facts.gin),
            **values,
        )
        yield Factor(weights.DRAWING_GIN * comparison.chance_of_drawing(facts.gin), sentence)
    if comparison.draws_left > 1 and facts.outs:
        sentence = ngettext(
            "It pays to wait for a better hand: throwing the {card} leaves {count} useful card to "
            "draw.",
            "It pays to wait for a better hand: throwing the {card} leaves {count} useful cards to "
            "draw.",
            facts.outs.bit_count(),
            **values,
        )
        yield Factor(weights.worth_of_outs(comparison, facts) / 2, sentence)


def for_this_knock(comparison: Comparison) -> Iterator[Factor]:
    best, rival = comparison.best, comparison.rival
    counts = {"deadwood": best.deadwood, "more": rival.deadwood}
    if best.move.card != rival.move.card:
        if best.deadwood < rival.deadwood:
            yield weights.decisive(
                _(
                    "Knocking with the {card} leaves {deadwood} deadwood; knocking with the "
                    "{other} leaves {more}.",
                    **comparison.thrown_names | counts,
                )
            )
    elif best.deadwood < rival.deadwood:
        yield weights.decisive(
            _(
                "Laying out {melds} leaves {deadwood} deadwood, and not {more}.",
                melds=layout_text(best_layout(comparison)),
                **counts,
            )
        )


def best_layout(comparison: Comparison) -> Layout:
    kept = comparison.after_best.kept
    out_of_play = int(comparison.evaluation.position["pile"]) | comparison.view.cards ^ kept
    return comparison.best.move.layout or knock_layouts(kept, out_of_play)[0]
