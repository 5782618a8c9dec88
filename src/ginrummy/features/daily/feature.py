"""What the daily deal adds to the site."""

from functools import partial

from ginrummy.features.daily import routes, spoilers
from ginrummy.web.feature import Feature

FEATURE = Feature(
    router=routes.router,
    pages={"/daily": "daily"},
    install=lambda site: site.spoiler_checks.append(partial(spoilers.check, site)),
    more_keys={"/api/site": routes.open_days},
)
