"""Clauses that say what the other player's moves show about a card."""

from ginrummy.bots.analysis.reasons.facts import Danger, Safety
from ginrummy.bots.analysis.reasons.wording import Perspective, card_names
from ginrummy.engine.cards import RANKS, Card, Cards, pretty, rank_of
from ginrummy.i18n import Message, _, all_of


def safety_clause(card: Card, safety: Safety, perspective: Perspective) -> Message:
    if safety.cannot_meld:
        if perspective.reader_moves:
            # Translators: a clause that stands for {evidence} in other sentences.
            return _("{name} can't meld the {card}", name=perspective.name, card=pretty(card))
        # Translators: a clause that stands for {evidence} in other sentences.
        return _("you can't meld the {card}", card=pretty(card))
    cards = all_of(card_names(safety.thrown_neighbours))
    if perspective.reader_moves:
        # Translators: a clause that stands for {evidence} in other sentences.
        return _("{name} threw the {cards}", name=perspective.name, cards=cards)
    # Translators: a clause that stands for {evidence} in other sentences.
    return _("you threw the {cards}", cards=cards)


def danger_clause(card: Card, danger: Danger, perspective: Perspective) -> Message:
    if not danger.taken_neighbours:
        return _rank_unseen(card)
    taken = _picked_up(danger.taken_neighbours, perspective)
    if not danger.rank_unseen:
        return taken
    # Translators: two clauses, as in "no other king has been seen, and Hank picked up the Q♥".
    return _("{rank_unseen}, and {picked_up}", rank_unseen=_rank_unseen(card), picked_up=taken)


def _picked_up(taken: Cards, perspective: Perspective) -> Message:
    cards = all_of(card_names(taken))
    if perspective.reader_moves:
        # Translators: a clause that stands for {evidence} in other sentences.
        return _("{name} picked up the {cards}", name=perspective.name, cards=cards)
    # Translators: a clause that stands for {evidence} in other sentences.
    return _("you picked up the {cards}", cards=cards)


def _rank_unseen(card: Card) -> Message:
    match RANKS[rank_of(card)]:
        case "A":
            # Translators: a clause that stands for {evidence} in other sentences.
            return _("no other ace has been seen")
        case "J":
            # Translators: a clause that stands for {evidence} in other sentences.
            return _("no other jack has been seen")
        case "Q":
            # Translators: a clause that stands for {evidence} in other sentences.
            return _("no other queen has been seen")
        case "K":
            # Translators: a clause that stands for {evidence} in other sentences.
            return _("no other king has been seen")
    # Translators: a clause that stands for {evidence} in other sentences. {rank} is 2 to 10.
    return _("no other {rank} has been seen", rank=rank_of(card) + 1)
