"""What the organiser should know before the next draw."""

from ginrummy.features.tournaments.formats import rounds
from ginrummy.features.tournaments.model import Format, Tournament
from ginrummy.i18n import Message, _
from ginrummy.table.setup import is_slow
from ginrummy.text import name_key

# A guess, for a round of games to 100 points. A round lasts as long as its slowest game.
_ROUND_MINUTES = 25
_EVENING_MINUTES = 180


def warning(tournament: Tournament) -> Message | None:
    if not tournament.takes_entrants:
        return None
    return _entered_twice(tournament) or _too_long(tournament)


def _entered_twice(tournament: Tournament) -> Message | None:
    """Two people may share a name, so only the organiser can say that they are one."""
    present = [
        (each, each.name) for each in tournament.entrants if each.name and not each.departure
    ]
    typed = {name_key(name) for each, name in present if each.is_typed}
    for each, name in present:
        if typed and not each.is_typed and name_key(name) in typed:
            return _(
                "“{name}” was typed in, and has also joined by phone. "
                "If that is one person, the organiser should remove one of the two.",
                name=name,
            )
    return None


def _too_long(tournament: Tournament) -> Message | None:
    """One with a slow clock is not meant for an evening."""
    players, terms = len(tournament.remaining), tournament.terms
    if tournament.format is not Format.ROUND_ROBIN or is_slow(terms.move_seconds):
        return None
    needed, in_a_swiss = (
        rounds.usual_number(form, players) for form in (Format.ROUND_ROBIN, Format.SWISS)
    )
    minutes = needed * _ROUND_MINUTES * terms.rules.target / 100
    if minutes <= _EVENING_MINUTES or players < 3:
        return None
    return _(
        "With {players} players, a round robin has {rounds} rounds, and may take {hours} hours. "
        "A Swiss would have {fewer} rounds.",
        players=players,
        rounds=needed,
        hours=round(minutes / 60),
        fewer=in_a_swiss,
    )
