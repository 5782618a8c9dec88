"""What the lobby adds to the site."""

from ginrummy.features.lobby import pairing, routes
from ginrummy.service.site import Site
from ginrummy.service.site_settings import SiteSettingsApplied
from ginrummy.web.feature import Feature


def install(site: Site) -> None:
    site.events.subscribe(SiteSettingsApplied, lambda _event: pairing.call_off_outdated(site))


FEATURE = Feature(router=routes.router, install=install)
