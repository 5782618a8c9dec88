"""What the lobby adds to the site."""

from ginrummy.features.lobby import pairing, routes
from ginrummy.i18n import _
from ginrummy.service.site import Site
from ginrummy.service.site_settings import SiteSettingsApplied
from ginrummy.web.feature import Feature, MapEntry


def install(site: Site) -> None:
    site.events.subscribe(SiteSettingsApplied, lambda _event: pairing.call_off_outdated(site))


FEATURE = Feature(
    router=routes.router,
    map_entries=[
        MapEntry(
            "play", 20, _("Join private"), _("by the table’s name"), action="join", is_main=True
        ),
        MapEntry("play", 40, _("Play anyone"), _("whoever is waiting"), action="anyone"),
        MapEntry(
            "play", 50, _("Ranked"), _("play for a rating"), action="ranked", needs="accounts"
        ),
    ],
    install=install,
)
