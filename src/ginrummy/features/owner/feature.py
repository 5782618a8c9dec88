"""What owners add to the site."""

from fastapi import APIRouter

from ginrummy.features.owner import claiming, routes
from ginrummy.features.owner.health import backups
from ginrummy.features.owner.health import routes as health
from ginrummy.features.owner.hooks import HOOKS
from ginrummy.features.owner.members import routes as members
from ginrummy.features.owner.reports import routes as reports
from ginrummy.features.owner.settings import routes as settings
from ginrummy.i18n import _
from ginrummy.web.feature import Feature, MapEntry

_ROUTERS = [
    routes.claims,
    routes.router,
    members.router,
    members.public_router,
    reports.router,
    reports.public_router,
    settings.router,
    health.router,
]

FEATURE = Feature(
    router=APIRouter(routes=[route for router in _ROUTERS for route in router.routes]),
    pages={"/owner": "owner", "/owner/claim": "claim", members.LINK_PAGE: "welcome-back"},
    map_entries=[
        MapEntry(
            "me",
            90,
            _("Run the site"),
            _("members, backups and more"),
            page="/owner",
            shown_if="is_owner",
        )
    ],
    hooks=HOOKS,
    tell_host=claiming.tell_host,
    more_keys={"/api/site": routes.whether_owner, "/fair": backups.last_download},
)
