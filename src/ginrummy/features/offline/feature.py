"""What play on the device adds to the site."""

from fastapi import APIRouter

from ginrummy.features.offline import runtime
from ginrummy.features.offline.pages import routes as pages
from ginrummy.features.offline.uploads import routes as uploads
from ginrummy.i18n import _
from ginrummy.service.site import Site
from ginrummy.web.feature import Feature, MapEntry


def install(site: Site) -> None:
    site.keep(pages.DeviceFiles())


def tell_host(*_given: object) -> None:
    if not runtime.is_fetched():
        print(
            "To let people play with no signal, run `ginrummy offline`. "
            "It needs Node.js, and run.py runs it for you."
        )


FEATURE = Feature(
    tell_host=tell_host,
    router=APIRouter(routes=[*pages.router.routes, *uploads.router.routes]),
    map_entries=[
        MapEntry("play", 90, _("Play with no signal"), _("such as on a flight"), action="no-signal")
    ],
    is_in_static_copy=True,
    install=install,
    largest_bodies=uploads.LARGEST_BODIES,
)
