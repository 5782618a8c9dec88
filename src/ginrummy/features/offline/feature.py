"""What play on the device adds to the site."""

import shutil

from fastapi import APIRouter

from ginrummy.features.offline import runtime
from ginrummy.features.offline.pages import routes as pages
from ginrummy.features.offline.uploads import routes as uploads
from ginrummy.i18n import _
from ginrummy.invocation import command_line, launcher
from ginrummy.service.site import Site
from ginrummy.web.feature import Feature, MapEntry


def install(site: Site) -> None:
    site.keep(pages.DeviceFiles())


def tell_host(*_given: object) -> None:
    if runtime.is_fetched():
        return
    has_npm = shutil.which("npm")
    if has_npm and launcher():
        print("Play with no signal is being set up in the background. You need do nothing.")
    else:
        step = f"{'' if has_npm else 'install Node.js and '}run `{command_line('offline')}`"
        print(f"Optional: to let people play with no signal, {step}.")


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
