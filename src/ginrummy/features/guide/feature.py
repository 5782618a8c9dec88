"""What the guide adds to the site."""

from ginrummy.features.guide import routes
from ginrummy.i18n import _
from ginrummy.web.feature import Feature, MapEntry

FEATURE = Feature(
    router=routes.router,
    is_in_static_copy=True,
    static_pages=routes.CHAPTERS,
    map_entries=[
        MapEntry("learn", 10, _("Rules"), _("how a hand is played"), page="/guide/rules"),
        MapEntry("learn", 20, _("Guide"), _("scoring, strategy and questions"), page="/guide"),
        MapEntry("me", 60, _("Fair play"), _("how the cards are shuffled"), page="/fair"),
    ],
)
