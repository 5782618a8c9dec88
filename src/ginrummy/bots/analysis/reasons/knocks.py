"""Reasons to knock, or to play on when a knock is allowed."""

from functools import reduce

from ginrummy.bots.analysis.reasons.wording import Perspective, card_names, meld_text
from ginrummy.bots.hank.evaluation import Candidate, Evaluation
from ginrummy.bots.hank.model.meld_masks import gin_cards
from ginrummy.bots.hank.model.position import unseen
from ginrummy.engine.cards import Card
from ginrummy.engine.layoffs import knock_layouts
from ginrummy.engine.melds import runs_and_sets
from ginrummy.engine.rules import VOID_STOCK
from ginrummy.engine.view import View
from ginrummy.i18n import Message, _, all_of, any_of

NEAR_TARGET = 20  # points


def for_knocking(view: View, knock: Candidate, perspective: Perspective) -> Message:
    if knock.move.card is None:
        bonus = view.rules.big_gin_bonus
        return _("All eleven cards meld: big gin, with a bonus of {bonus}.", bonus=bonus)
    if knock.is_gin:
        return _("That is gin: it can't be undercut, and nothing can be laid off on it.")
    risk = _risk(knock)
    if view.stock <= VOID_STOCK:
        # Translators: {risk} is a clause, such as "the risk of an undercut is about 5%".
        return _("A plain discard would end the hand with no score, and {risk}.", risk=risk)
    if knock.move.layout:
        melds = reduce(lambda left, right: all_of([left, right]), map(meld_text, knock.move.layout))
        # Translators: {risk} is a clause, such as "the risk of an undercut is about 5%".
        return _("Laid out as {melds}, {risk}.", melds=melds, risk=risk)

    needed = view.rules.target - view.scores[view.seat]
    values = {"deadwood": knock.deadwood, "risk": risk, "points": needed, "name": perspective.name}
    if needed > NEAR_TARGET:
        # Translators: {risk} is a clause, such as "the risk of an undercut is about 5%".
        return _("With {deadwood} deadwood {risk}.", **values)
    if perspective.reader_moves:
        # Translators: {risk} is a clause, such as "the risk of an undercut is about 5%".
        return _(
            "With {deadwood} deadwood {risk}, and your score is only {points} short.", **values
        )
    # Translators: {risk} is a clause, such as "the risk of an undercut is about 5%".
    return _(
        "With {deadwood} deadwood {risk}, and {name}’s score is only {points} short.", **values
    )


def for_playing_on(evaluation: Evaluation, discard: Card, knock: Candidate) -> Message:
    if knock.is_gin:
        return _("Gin now would end the game, and the totals would probably be lost.")
    risk = _risk_with_deadwood(knock)
    if evaluation.view.stock <= VOID_STOCK:
        # Translators: {risk} is a clause: "the risk of an undercut with 8 deadwood is about 5%".
        return _("A hand with no score is the better bet: {risk}.", risk=risk)
    kept = evaluation.view.cards ^ 1 << discard
    sets = runs_and_sets(knock_layouts(kept)[0])[1]
    if outs := gin_cards(kept, sets) & unseen(evaluation.position):
        cards = any_of(card_names(outs))
        # Translators: {risk} is a clause: "the risk of an undercut with 8 deadwood is about 5%".
        return _("It pays to wait: the {cards} would make gin, and {risk}.", cards=cards, risk=risk)
    # Translators: {risk} is a clause: "the risk of an undercut with 8 deadwood is about 5%".
    return _("Playing on is worth more than a knock now: {risk}.", risk=risk)


def _risk(knock: Candidate) -> Message:
    if knock.risk < 0.01:
        # Translators: a clause that stands for {risk} in other sentences.
        return _("the risk of an undercut is under 1%")
    # Translators: a clause that stands for {risk} in other sentences.
    return _("the risk of an undercut is about {percent}%", percent=round(100 * knock.risk))


def _risk_with_deadwood(knock: Candidate) -> Message:
    values = {"deadwood": knock.deadwood, "percent": round(100 * knock.risk)}
    if knock.risk < 0.01:
        # Translators: a clause that stands for {risk} in other sentences.
        return _("the risk of an undercut with {deadwood} deadwood is under 1%", **values)
    # Translators: a clause that stands for {risk} in other sentences.
    return _("the risk of an undercut with {deadwood} deadwood is about {percent}%", **values)
