"""What tournaments add to the site."""

from ginrummy.features.tournaments import entries, games, reading, routes, schema
from ginrummy.features.tournaments.director import Director, reseat_damaged
from ginrummy.features.tournaments.league_hooks import NO_LEAGUES
from ginrummy.features.tournaments.recent import RecentTournaments
from ginrummy.features.tournaments.scoreboards import Scoreboards
from ginrummy.i18n import _
from ginrummy.service.site import Site
from ginrummy.store.hooks import Hooks, PlayerHooks
from ginrummy.store.sweep import has_any
from ginrummy.web.feature import Feature, MapEntry


def install(site: Site) -> None:
    site.keep(NO_LEAGUES)
    recent = site.keep(RecentTournaments(site.database))
    director, scoreboards = site.keep(Director(site)), site.keep(Scoreboards(site))
    site.tasks.repeat("Finding due tournaments", 2, director.catch_up, at_once=True)
    site.tasks.repeat("Reseating", 2, lambda: reseat_damaged(site))
    site.tasks.repeat("Forgetting scoreboards", 10, scoreboards.forget_idle)
    site.tasks.repeat("Forgetting tournaments", 60, recent.forget_idle)


FEATURE = Feature(
    router=routes.router,
    pages={"/events": "list", "/e/{tournament_id}": "tournament"},
    map_entries=[MapEntry("club", 10, _("Tournaments"), _("yours, or a new one"), page="/events")],
    hooks=Hooks(
        player=PlayerHooks(
            tables=[schema.tournaments, schema.entrants],
            count=entries.count,
            transfer=entries.transfer,
            rename=entries.note_new_name,
            delete=entries.forget,
            keeps_guest_for_good=has_any(schema.entrants),
        ),
        describe_tables=reading.with_rounds,
        finish_table=games.record_result,
        lapsed={schema.tournaments: reading.has_lapsed},
    ),
    install=install,
)
