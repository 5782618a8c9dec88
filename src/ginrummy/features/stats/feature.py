"""What statistics add to the site."""

from ginrummy.features.stats import counting, routes
from ginrummy.features.stats.schema import ratings
from ginrummy.i18n import _
from ginrummy.store.hooks import Hooks, PlayerHooks, nothing
from ginrummy.web.feature import Feature, Link

FEATURE = Feature(
    router=routes.router,
    pages={"/profile": "profile", "/leaderboard": "leaderboard", "/numbers": "numbers"},
    links=[
        Link("site", "/profile", _("Profile")),
        Link("site", "/leaderboard", _("Leaderboard")),
        Link("about", "/numbers", _("The site’s numbers")),
    ],
    hooks=Hooks(
        player=PlayerHooks(tables=[ratings], transfer=nothing),  # a guest has no rating
        finish_table=counting.count_game,
    ),
    more_keys={"/api/me": routes.standing},
)
