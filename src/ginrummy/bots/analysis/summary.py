"""A review in one sentence, and in a few figures that add up to the result."""

from ginrummy.bots.analysis.answers import Ledger, Verdict
from ginrummy.bots.analysis.costs import SHRINKAGE
from ginrummy.bots.analysis.grades import Grade
from ginrummy.i18n import Message, _

START = 50.0  # Hank's table of chances is for equal players, and gives the dealer no edge
EVEN = 10  # luck within so many percentage points

_HANK_AT = {
    # Translators: it stands for {hank} in a summary.
    Grade.BEGINNER: _("Beginner Hank"),
    # Translators: it stands for {hank} in a summary.
    Grade.CASUAL: _("Casual Hank"),
    # Translators: it stands for {hank} in a summary.
    Grade.STRONG: _("Strong Hank"),
    # Translators: it stands for {hank} in a summary.
    Grade.EXPERT: _("Expert Hank"),
}


def verdict(ledger: Ledger) -> Verdict:
    """Luck is all that neither player's choices account for."""
    luck = round(ledger["cards"] + ledger["unseen"], 2)
    return "even" if abs(luck) <= EVEN else "lucky" if luck > 0 else "unlucky"


def summary(grade: Grade | None, verdict: Verdict) -> Message:
    if grade is None:
        against, even, favoured = (
            _("You made too few choices for a grade, and the cards went against you."),
            _("You made too few choices for a grade, and the cards were about even."),
            _("You made too few choices for a grade, and the cards went your way."),
        )
    elif grade is Grade.LEARNER:
        against, even, favoured = (
            _("You gave away more than Beginner Hank does, and the cards went against you."),
            _("You gave away more than Beginner Hank does, and the cards were about even."),
            _("You gave away more than Beginner Hank does, but the cards went your way."),
        )
    else:
        hank = _HANK_AT[grade]
        against, even, favoured = (
            # Translators: {hank} is Hank at a level, such as "Casual Hank".
            _("You played like {hank}, and the cards went against you.", hank=hank),
            _("You played like {hank}, and the cards were about even.", hank=hank),
            _("You played like {hank}, and the cards went your way.", hank=hank),
        )
    return {"unlucky": against, "even": even, "lucky": favoured}[verdict]


def ledger(luck: float, own_cost: float, their_cost: float, end: float) -> Ledger:
    """In percentage points. `luck` is one's own less the opponent's, and the costs are raw.

    Luck and costs are judged from each player's view. What is left over is what neither could see,
    such as a safe-looking discard that fitted the other hand.
    """
    cards, end = round(luck, 2), round(end, 2)
    own_play, their_play = 0 - round(SHRINKAGE * own_cost, 2), round(SHRINKAGE * their_cost, 2)
    return {
        "start": START,
        "cards": cards,
        "unseen": round(end - START - cards - own_play - their_play, 2),
        "own_play": own_play,
        "their_play": their_play,
        "end": end,
    }
