"""What accounts add to the site."""

from ginrummy.features.accounts import routes
from ginrummy.i18n import _
from ginrummy.web.feature import Feature, Link

FEATURE = Feature(
    router=routes.router,
    pages={"/account": "account"},
    links=[Link("site", "/account", _("Account"))],
)
