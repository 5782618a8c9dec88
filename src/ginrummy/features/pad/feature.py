"""What the score pad adds to the site."""

from fastapi import APIRouter

from ginrummy.features.pad import page, routes
from ginrummy.i18n import _
from ginrummy.web.feature import Feature, Link

FEATURE = Feature(
    router=APIRouter(routes=[*routes.router.routes, *page.router.routes]),
    links=[Link("about", page.PAGE.path, _("Score pad"))],
    static_pages=[page.PAGE],
    is_in_static_copy=True,
    largest_bodies=routes.LARGEST_BODIES,
)
