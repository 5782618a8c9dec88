"""Why one discard is less likely than another to help the other hand."""

from collections.abc import Iterator

from ginrummy.bots.analysis.facts import meld_holding, open_melds
from ginrummy.bots.analysis.reasons import weights
from ginrummy.bots.analysis.reasons.comparison import Comparison
from ginrummy.bots.analysis.reasons.weights import Difference
from ginrummy.bots.analysis.reasons.wording import can_be_listed, card_names, odds
from ginrummy.bots.analysis.themes import Theme
from ginrummy.bots.hank.model.meld_masks import neighbours
from ginrummy.engine.cards import ACES, Card, Cards, gather, rank_of
from ginrummy.i18n import Message, _, all_of

SAFER = 0.05  # the least difference in danger that is worth a mention
SAFE = 0.03  # danger


def in_safety(comparison: Comparison) -> Iterator[Difference]:
    cards, best, rival = comparison.view.cards, comparison.after_best, comparison.after_rival
    if rival.danger - best.danger >= SAFER:
        yield Difference(weights.of_danger(comparison), Theme.DANGEROUS_DISCARD, _safer)
    is_safe_to_keep = comparison.draws_left and rival.danger < min(SAFE, best.danger)
    if is_safe_to_keep and not any(meld_holding(cards, card) for card in comparison.thrown):
        # The least weight that explains anything, so any other fact is named before it.
        yield Difference(weights.least_to_explain(comparison.cost), Theme.OTHER, _safe_for_later)


def _safer(comparison: Comparison) -> Message:
    return _evidence(comparison) or _(
        "The {card} is safer: the risk that it gives away a meld is {odds}, against "
        "{other_odds} for the {other}.",
        odds=odds(comparison.after_best.danger),
        other_odds=odds(comparison.after_rival.danger),
        **comparison.thrown_names,
    )


def _safe_for_later(comparison: Comparison) -> Message:
    return _(
        "The {other} is a safe throw to keep for later, so the {card} goes first.",
        **comparison.thrown_names,
    )


def _evidence(comparison: Comparison) -> Message | None:
    """What the table shows, if that is enough to account for the difference."""
    card, other = comparison.thrown
    theirs = int(comparison.evaluation.position["theirs"])
    safe_melds, risky_melds = (open_melds(one, theirs | comparison.unseen) for one in (card, other))
    values = comparison.thrown_names | {"name": comparison.perspective.name}
    _name, reader_moves, looks_back = comparison.perspective

    taken = _among(theirs, risky_melds)
    if looks_back and can_be_listed(taken) and not _among(theirs, safe_melds):
        values["cards"] = all_of(card_names(taken))
        if reader_moves:
            return _(
                "The {card} is safer: {name} picked up the {cards}, and may want the {other}.",
                **values,
            )
        return _(
            "The {card} is safer: you picked up the {cards}, and may want the {other}.", **values
        )
    if risky_melds and not safe_melds:
        return _("The {card} can't give away a meld, while the {other} might.", **values)

    thrown = _thrown_by_opponent(comparison)
    near = thrown & _closest(card)
    if looks_back and can_be_listed(near) and not thrown & neighbours(other):
        values["cards"] = all_of(card_names(near))
        if reader_moves:
            return _("The {card} is safer than the {other}: {name} threw the {cards}.", **values)
        return _("The {card} is safer than the {other}: you threw the {cards}.", **values)
    return None


def _among(cards: Cards, melds: list[Cards]) -> Cards:
    found = 0
    for meld in melds:
        found |= cards & meld
    return found


def _closest(card: Card) -> Cards:
    """The rest of its rank, and the cards on either side of it."""
    return neighbours(card) & (ACES << rank_of(card) | 1 << card + 1 | 1 << card >> 1)


def _thrown_by_opponent(comparison: Comparison) -> Cards:
    """From the history, since a position that was typed in only guesses at who threw what."""
    view = comparison.view
    moves = (move for seat, move in view.history if seat != view.seat)
    thrown = gather(move.card for move in moves if move.card is not None)
    return thrown & ~int(comparison.evaluation.position["theirs"])
