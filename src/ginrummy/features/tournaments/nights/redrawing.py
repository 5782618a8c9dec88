"""Drawing a Swiss round again, after a correction or for a late arrival.

A round robin's draw doesn't depend on results, and a correction mends a knockout's by itself.
"""

from sqlalchemy import Connection

from ginrummy.features.tournaments import writing
from ginrummy.features.tournaments.model import Format, Tournament, TournamentStatus
from ginrummy.features.tournaments.organising import as_organiser
from ginrummy.i18n import _
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.service.caller import Caller
from ginrummy.service.site import Site


def can_redraw(tournament: Tournament) -> bool:
    """For as long as no game of the latest round is known to have been played."""
    return (
        tournament.has_real_cards
        and tournament.format is Format.SWISS
        and tournament.status is TournamentStatus.PLAYING
        and tournament.closed_rounds < len(tournament.rounds)
        and all(
            each.is_walkover or not (each.outcome or each.reports) for each in tournament.rounds[-1]
        )
    )


async def redraw(site: Site, caller: Caller, tournament_id: str, round_number: int) -> None:
    """The round before it is closed, so the director opens this one anew."""

    def apply(connection: Connection, tournament: Tournament) -> None:
        if round_number != len(tournament.rounds) or not can_redraw(tournament):
            message = _(
                "Only the latest round of a Swiss with real cards can be drawn again, "
                "and only until it has a result."
            )
            raise Refusal(ErrorCode.NOT_NOW, message)
        for pairing in tournament.rounds[-1]:
            writing.supersede_pairing(connection, tournament, pairing)

    await as_organiser(site, caller, tournament_id, apply)
