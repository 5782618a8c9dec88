"""Why a move is good, in a sentence that anyone can check against the table."""

from functools import reduce
from operator import or_
from typing import NamedTuple

from ginrummy.bots.hank.evaluation import Rating, Thought
from ginrummy.bots.hank.model.meld_masks import gin_cards, highest, melding, neighbours
from ginrummy.bots.hank.model.position import unseen
from ginrummy.engine.cards import ACES, Card, Cards, each, pretty, rank_of, value_of
from ginrummy.engine.layoffs import knock_layouts
from ginrummy.engine.melds import best_layouts, deadwood, melded, runs_and_sets
from ginrummy.engine.moves import Action, Move
from ginrummy.engine.rules import VOID_STOCK

RISKIER = 0.05  # in the odds that a card would give the opponent a meld
RANK_WORDS = ("ace", *map(str, range(2, 11)), "jack", "queen", "king")


class Voice(NamedTuple):
    """The words for the two players. The sentences fit "you" and a name alike."""

    own: str = "your"
    other: str = "Hank"


def reason(thought: Thought, voice: Voice, instead_of: Move | None = None) -> str:
    """For the best move; where that is a discard, in contrast to another if one is given."""
    best = thought.ratings[0]
    match best.move.action, best.move.card:
        case Action.TAKE, _:
            said = _for_taking(thought, best, voice)
        case Action.DRAW | Action.PASS, _:
            said = _for_leaving(thought, voice)
        case Action.DISCARD, int(card):
            knocked = instead_of is None or instead_of.action is Action.KNOCK
            against_knock = _for_playing_on(thought, card) if knocked else None
            rival = instead_of.card if instead_of else None
            said = against_knock or _for_discarding(thought, card, rival, voice)
        case _:
            said = _for_knocking(thought, best, voice)
    return said[0].upper() + said[1:]


def _listed(cards: Cards, joint: str = "and") -> str:
    *others, last = map(pretty, each(cards))
    return f"the {', '.join(others)} {joint} {last}" if others else f"the {last}"


def _spread(cards: Cards) -> str:
    return " ".join(map(pretty, each(cards)))


def _meld_with(cards: Cards, card: Card) -> Cards:
    """The meld that the card goes into when these cards are laid out best, if any."""
    melds = (meld for layout in best_layouts(cards | 1 << card) for meld in layout)
    return next((meld for meld in melds if meld >> card & 1), 0)


def _outs(thought: Thought, card: Card, without: Cards = 0) -> Cards:
    """The unseen cards that would meld a loose card, if drawn."""
    cards = thought.view.cards & ~without
    fitting = each(melding(cards) & unseen(thought.position))
    return sum(1 << out for out in fitting if _meld_with(cards | 1 << out, card))


def _for_taking(thought: Thought, best: Rating, voice: Voice) -> str:
    cards, top = thought.view.cards, thought.view.discards[-1]
    if best.is_gin:
        return f"The {pretty(top)} makes gin."
    now, meld = deadwood(cards), _meld_with(cards, top)
    cut = f"cuts {voice.own} deadwood from {now} to {best.deadwood}" if best.deadwood < now else ""
    if meld:
        return f"The {pretty(top)} makes {_spread(meld)}{cut and ', and '}{cut}."
    if cut:
        return f"The {pretty(top)} makes no meld yet, but it {cut}."
    if near := neighbours(top) & cards:
        return f"The {pretty(top)} makes no meld yet, but it works with {_listed(near)}."
    return f"Taking the {pretty(top)} leaves the stock as it is, with {thought.view.stock} cards."


def _for_leaving(thought: Thought, voice: Voice) -> str:
    view = thought.view
    if len(view.legal) == 1:
        return "After two passes, the first card must come from the stock."
    top = view.discards[-1]
    if meld := _meld_with(view.cards, top):
        return f"The {pretty(top)} would make {_spread(meld)}, but an unseen card promises more."
    if melding(view.cards) >> top & 1:
        return f"The {pretty(top)} would meld only by breaking up a better meld."
    return f"The {pretty(top)} makes no meld in {voice.own} hand."


def _for_knocking(thought: Thought, best: Rating, voice: Voice) -> str:
    view, move = thought.view, best.move
    if move.card is None:
        return f"All eleven cards meld: big gin, with a bonus of {view.rules.big_gin_bonus}."
    if best.is_gin:
        return "That is gin: it can't be undercut, and nothing can be laid off on it."
    risk = f"the risk of an undercut is {_percent(best.risk)}"
    if view.stock <= VOID_STOCK:
        return f"A plain discard would end the hand with no score, and {risk}."
    if move.layout:
        return f"Laid out as {' and '.join(map(_spread, move.layout))}, {risk}."
    needed = view.rules.target - view.scores[view.seat]
    close = f", and {voice.own} score is only {needed} short" if needed <= 20 else ""
    return f"With {best.deadwood} deadwood {risk}{close}."


def _percent(odds: float) -> str:
    return "under 1%" if odds < 0.01 else f"about {odds:.0%}"


def _for_playing_on(thought: Thought, card: Card) -> str | None:
    knock = next((each for each in thought.ratings if each.move.action is Action.KNOCK), None)
    if knock is None:
        return None
    if knock.is_gin:
        return "Gin now would end the game, and the totals would probably be lost."
    risk = f"the risk of an undercut with {knock.deadwood} deadwood is {_percent(knock.risk)}"
    if thought.view.stock <= VOID_STOCK:
        return f"A hand with no score is the better bet: {risk}."
    kept = thought.view.cards ^ 1 << card
    sets = runs_and_sets(knock_layouts(kept)[0])[1]
    if finishers := gin_cards(kept, sets) & unseen(thought.position):
        return f"It pays to wait: {_listed(finishers, 'or')} would make gin, and {risk}."
    return f"Playing on is worth more than a knock now: {risk}."


def _for_discarding(thought: Thought, card: Card, rival: Card | None, voice: Voice) -> str:
    view, thrown = thought.view, f"the {pretty(card)}"
    if view.stock <= VOID_STOCK:
        return "The stock has run out, so any plain discard ends the hand with no score."
    free = sum({1 << move.card for move in view.legal if move.card is not None})
    loose = view.cards & ~reduce(or_, map(melded, best_layouts(view.cards)))
    if rival is None or rival == card:
        rival = highest(loose & free or 1 << card)
        rival = rival if value_of(rival) > value_of(card) else card
    if rival != card and (contrast := _contrast(thought, card, rival, loose, voice)):
        return contrast

    safety, left = _safety(thought, card, voice), deadwood(view.cards ^ 1 << card)
    and_safety = safety and f", and {safety}"
    if not loose >> card & 1:
        return f"Giving up {thrown} from a meld leaves {left} deadwood{and_safety}."
    outs = _outs(thought, card)
    use = f"only {_listed(outs, 'or')} would meld it" if outs else "no single draw can meld it"
    if left == min(deadwood(view.cards ^ 1 << other) for other in each(free)):
        if outs and not safety:
            return f"Throwing {thrown} sheds the most deadwood, and leaves {left}."
        return f"Throwing {thrown} sheds the most deadwood, and {safety or use}."
    return f"{thrown} is the easiest to spare: {use}{and_safety}."


def _contrast(thought: Thought, card: Card, rival: Card, loose: Cards, voice: Voice) -> str:
    """What speaks for keeping the rival rather than the card, if anything plain does."""
    thrown, kept = f"the {pretty(card)}", f"the {pretty(rival)}"
    if not loose >> rival & 1 and loose >> card & 1:
        meld = _meld_with(thought.view.cards, rival)
        return f"{kept} belongs in {_spread(meld)}, while {thrown} is deadwood."
    danger = thought.reading["melds"]
    if danger[rival] - danger[card] > RISKIER and (signs := _danger(thought, rival, voice)):
        return f"{thrown} is safer than {kept}: {signs}."
    outs, own_outs = _outs(thought, rival, without=1 << card), _outs(thought, card)
    if loose >> card & 1 and outs.bit_count() > own_outs.bit_count():
        use = f"{thrown} has fewer chances" if own_outs else f"no single draw can meld {thrown}"
        return f"{kept} would meld with {_listed(outs, 'or')}, while {use}."
    if danger[rival] > danger[card] and (safety := _safety(thought, card, voice)):
        return f"{thrown} is safer than {kept}: {safety}."
    return ""


def _danger(thought: Thought, card: Card, voice: Voice) -> str:
    position, signs = thought.position, []
    if (unseen(position) & ACES << rank_of(card)).bit_count() == 3:
        signs.append(f"no other {RANK_WORDS[rank_of(card)]} has been seen")
    if taken := int(position["theirs"]) & neighbours(card):
        signs.append(f"{voice.other} picked up {_listed(taken)}")
    return ", and ".join(signs)


def _safety(thought: Thought, card: Card, voice: Voice) -> str:
    position = thought.position
    if not melding(unseen(position) | int(position["theirs"])) >> card & 1:
        return f"{voice.other} can't meld the {pretty(card)}"
    near = sum(1 << other for other in each(neighbours(card)) if position["thrown_at"][other])
    if near and not int(position["theirs"]) & neighbours(card):
        return f"{voice.other} threw {_listed(near)}"
    return ""
