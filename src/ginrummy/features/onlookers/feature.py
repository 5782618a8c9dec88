"""What onlookers add to the site."""

from ginrummy.features.onlookers import counts, listing, routes, schema
from ginrummy.features.onlookers.audiences import COUNT_SECONDS, Audiences
from ginrummy.features.onlookers.socket import OnlookerMessage
from ginrummy.i18n import _
from ginrummy.service.site import Site
from ginrummy.store.events import AccessEnded
from ginrummy.store.hooks import Hooks
from ginrummy.web.feature import Feature, MapEntry


def install(site: Site) -> None:
    audiences = site.keep(Audiences(site))
    site.tasks.repeat(
        "Counting onlookers", COUNT_SECONDS, audiences.count_when_due, at_once=True, at_rest=0
    )
    site.tasks.repeat("Checking onlookers' sessions", 2, audiences.disconnect_signed_out)
    site.events.subscribe(AccessEnded, lambda _event: audiences.disconnect_signed_out())


FEATURE = Feature(
    router=routes.router,
    pages={"/watch": "watch-list", "/w/{table_id}": "watch", "/r/{code}": "replay"},
    # That page's list comes with the public tables.
    map_entries=[
        MapEntry("club", 40, _("Watch"), _("games in play"), page="/watch", needs="lobby")
    ],
    hooks=Hooks(describe_tables=counts.with_counts, followers=[schema.onlookers]),
    install=install,
    more_keys={"/api/lobby": listing.watchable},
    socket_messages={"OnlookerMessage": OnlookerMessage},
)
