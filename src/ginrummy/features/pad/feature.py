"""What the score pad adds to the site."""

from fastapi import APIRouter

from ginrummy.features.pad import page, routes
from ginrummy.i18n import _
from ginrummy.web.feature import Feature, MapEntry

FEATURE = Feature(
    router=APIRouter(routes=[*routes.router.routes, *page.router.routes]),
    map_entries=[
        MapEntry(
            "play", 80, _("Score pad for real cards"), _("it does the sums"), page=page.PAGE.path
        )
    ],
    static_pages=[page.PAGE],
    is_in_static_copy=True,
    largest_bodies=routes.LARGEST_BODIES,
)
