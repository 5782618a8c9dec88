"""A table as onlookers are sent it. Whatever is said of the cards comes from the public view."""

from typing_extensions import TypedDict

from ginrummy.engine.public_view import PublicResult, PublicViewJson, public_result, public_view
from ginrummy.engine.seats import Pair
from ginrummy.engine.sheet import LineJson
from ginrummy.table.answers import CalledOffJson, ClockJson, FixtureJson, SeatedJson
from ginrummy.table.clocks import Moment, clock_json
from ginrummy.table.meta import TableMeta
from ginrummy.table.payload import called_off_json, fixture_json, players_json, series_json
from ginrummy.table.state import Status, Table


class PublicSetupJson(TypedDict):
    """A private table's name is left out, since a seat can be taken by it."""

    move_seconds: int | None
    slow: bool


class WatchedTableJson(FixtureJson):
    """A table as an onlooker sees it. `last_result` is that of the hand before the one in `view`,
    and `rematch_id` is given once both players have sat down there.
    """

    id: str
    status: Status
    version: int
    players: list[SeatedJson]
    setup: PublicSetupJson
    rated: bool
    hand_number: int
    view: PublicViewJson
    last_result: PublicResult | None
    sheet: list[LineJson]
    clock: ClockJson | None
    series: Pair[int]
    rematch_id: str | None
    called_off: CalledOffJson | None
    onlookers: int


def for_onlookers(table: Table, meta: TableMeta, moment: Moment) -> WatchedTableJson:
    game, rematch = table.game, meta.rematch
    last = game.earlier[-1].result if game.earlier else None
    return {
        "id": meta.id,
        "status": table.status,
        "version": table.version,
        "players": players_json(table, meta),
        "setup": {"move_seconds": table.setup.move_seconds, "slow": table.setup.is_slow},
        "rated": table.rated,
        "hand_number": table.hand_number,
        "view": public_view(game),
        "last_result": public_result(last) if last else None,
        "sheet": game.lines_json(),
        "clock": clock_json(table, moment),
        "series": series_json(meta),
        "rematch_id": rematch.id if rematch and rematch.status is not Status.WAITING else None,
        "called_off": called_off_json(table),
        "onlookers": meta.onlookers,
        **fixture_json(meta),
    }
