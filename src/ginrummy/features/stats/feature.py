"""What statistics add to the site."""

from ginrummy.features.stats import counting, routes
from ginrummy.features.stats.schema import ratings
from ginrummy.i18n import _
from ginrummy.store.hooks import Hooks, PlayerHooks, nothing
from ginrummy.web.feature import Feature, MapEntry

FEATURE = Feature(
    router=routes.router,
    pages={"/profile": "profile", "/leaderboard": "leaderboard", "/numbers": "numbers"},
    map_entries=[
        MapEntry("me", 10, _("Profile"), _("your games and results"), page="/profile"),
        MapEntry("club", 50, _("Leaderboard"), _("the highest ratings"), page="/leaderboard"),
        MapEntry("club", 60, _("Statistics"), _("what is played here"), page="/numbers"),
    ],
    hooks=Hooks(
        player=PlayerHooks(tables=[ratings], transfer=nothing),  # a guest has no rating
        finish_table=counting.count_game,
    ),
    more_keys={"/api/me": routes.standing},
)
