"""What the daily deal adds to the site."""

from functools import partial

from ginrummy.features.daily import dealing, routes
from ginrummy.i18n import _
from ginrummy.web.feature import Feature, MapEntry

FEATURE = Feature(
    router=routes.router,
    pages={"/daily": "daily"},
    map_entries=[MapEntry("play", 30, _("Daily deal"), _("same cards for all"), page="/daily")],
    install=lambda site: site.spoiler_checks.append(partial(dealing.check_no_spoiler, site)),
    more_keys={"/api/site": routes.open_days},
)
