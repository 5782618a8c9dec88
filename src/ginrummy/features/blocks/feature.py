"""What blocks add to the site."""

from ginrummy.features.blocks import blocking, routes
from ginrummy.features.blocks.schema import blocks
from ginrummy.store.hooks import Hooks, PlayerHooks
from ginrummy.store.sweep import has_any
from ginrummy.web.feature import Feature

FEATURE = Feature(
    router=routes.router,
    hooks=Hooks(
        player=PlayerHooks(
            tables=[blocks],
            count=blocking.count,
            transfer=blocking.transfer,
            keeps_guest_for_a_year=has_any(blocks),
        ),
        avoids=blocking.has_blocked,
    ),
    more_keys={"/api/me/people": routes.blocked},
)
