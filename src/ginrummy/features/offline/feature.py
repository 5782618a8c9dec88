"""What play on the device adds to the site."""

from fastapi import APIRouter

from ginrummy.features.offline.pages import routes as pages
from ginrummy.service.site import Site
from ginrummy.web.feature import Feature


def install(site: Site) -> None:
    site.keep(pages.DeviceFiles(site.policy.preset))


FEATURE = Feature(router=APIRouter(routes=[*pages.router.routes]), install=install)
