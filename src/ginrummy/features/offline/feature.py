"""What play on the device adds to the site."""

from fastapi import APIRouter

from ginrummy.features.offline.pages import routes as pages
from ginrummy.features.offline.uploads import routes as uploads
from ginrummy.service.site import Site
from ginrummy.web.feature import Feature


def install(site: Site) -> None:
    site.keep(pages.DeviceFiles(site.policy.preset))


FEATURE = Feature(
    router=APIRouter(routes=[*pages.router.routes, *uploads.router.routes]),
    is_in_static_copy=True,
    install=install,
    largest_bodies=uploads.LARGEST_BODIES,
)
