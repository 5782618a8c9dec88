"""What tournaments ask of leagues, which they can't import. Leagues put their own in the site."""

from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import Connection
from typing_extensions import TypedDict

from ginrummy.features.tournaments.model import Tournament
from ginrummy.i18n import _
from ginrummy.refusals import ErrorCode, Refusal


class LeagueNameJson(TypedDict):
    id: str
    name: str


class LeagueHooks(NamedTuple):
    # Given the league's id, in the transaction that creates the tournament. It may refuse.
    add_event: Callable[[Connection, str, Tournament], None]
    # Given the tournament's id. Whatever changes the answer must raise its version.
    league_of: Callable[[Connection, str], LeagueNameJson | None]


def _refuse(*_arguments: object) -> None:
    raise Refusal(ErrorCode.NOT_FOUND, _("There is no such league."))


NO_LEAGUES = LeagueHooks(add_event=_refuse, league_of=lambda *_arguments: None)
