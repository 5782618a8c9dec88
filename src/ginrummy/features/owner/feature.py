"""What owners add to the site."""

from fastapi import APIRouter

from ginrummy.features.owner import actions, claiming, routes, schema
from ginrummy.store.hooks import Hooks, PlayerHooks
from ginrummy.web.feature import Feature

_ROUTERS = [
    routes.claims,
    routes.router,
]

FEATURE = Feature(
    router=APIRouter(routes=[route for router in _ROUTERS for route in router.routes]),
    pages={"/owner": "owner", "/owner/claim": "claim"},
    hooks=Hooks(
        player=PlayerHooks(
            tables=[schema.owners, schema.owner_actions],
            transfer=actions.transfer,
            delete=actions.forget,
        ),
    ),
    tell_host=claiming.tell_host,
    more_keys={"/api/site": routes.whether_owner},
)
