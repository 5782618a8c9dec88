"""What the daily deal adds to the site."""

from functools import partial

from ginrummy.features.daily import dealing, routes
from ginrummy.web.feature import Feature

FEATURE = Feature(
    router=routes.router,
    pages={"/daily": "daily"},
    install=lambda site: site.spoiler_checks.append(partial(dealing.check_no_spoiler, site)),
    more_keys={"/api/site": routes.open_days},
)
