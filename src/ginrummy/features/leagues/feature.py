"""What leagues add to the site."""

from sqlalchemy import Connection

from ginrummy.features.leagues import organising, reading, routes, schema, writing
from ginrummy.features.tournaments.league_hooks import LeagueHooks, LeagueNameJson
from ginrummy.service.site import Site
from ginrummy.store.hooks import Hooks, PlayerHooks
from ginrummy.web.feature import Feature


def _league_of(connection: Connection, tournament_id: str) -> LeagueNameJson | None:
    league = reading.of_event(connection, tournament_id)
    return {"id": league.id, "name": league.name} if league else None


def install(site: Site) -> None:
    site.keep(LeagueHooks(add_event=organising.add_event, league_of=_league_of))


FEATURE = Feature(
    router=routes.router,
    pages={"/l/{league_id}": "league"},
    hooks=Hooks(
        player=PlayerHooks(
            tables=[schema.leagues, schema.league_merges],
            transfer=writing.transfer,
            delete=writing.forget,
        )
    ),
    install=install,
)
