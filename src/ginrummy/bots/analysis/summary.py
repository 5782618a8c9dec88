"""A review in one sentence."""

from ginrummy.i18n import Message, _, ngettext


def summary(luck: float, cost: float, opponent: str) -> Message:
    """`luck` is the reader's less the opponent's. Both numbers are in percentage points."""
    points, lost = round(abs(luck)), round(cost)
    if not points and not lost:
        return _("The cards were even; your play cost you nothing.")
    if not points:
        return _("The cards were even; your play cost you {cost}.", cost=lost)
    if luck > 0 and not lost:
        return ngettext(
            "The cards favoured you by {count} point; your play cost you nothing.",
            "The cards favoured you by {count} points; your play cost you nothing.",
            points,
        )
    if luck > 0:
        return ngettext(
            "The cards favoured you by {count} point; your play cost you {cost}.",
            "The cards favoured you by {count} points; your play cost you {cost}.",
            points,
            cost=lost,
        )
    if not lost:
        return ngettext(
            "The cards favoured {name} by {count} point; your play cost you nothing.",
            "The cards favoured {name} by {count} points; your play cost you nothing.",
            points,
            name=opponent,
        )
    return ngettext(
        "The cards favoured {name} by {count} point; your play cost you {cost}.",
        "The cards favoured {name} by {count} points; your play cost you {cost}.",
        points,
        name=opponent,
        cost=lost,
    )
