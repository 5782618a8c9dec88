"""What accounts add to the site."""

from ginrummy.features.accounts import routes
from ginrummy.i18n import _
from ginrummy.web.feature import Feature, MapEntry

FEATURE = Feature(
    router=routes.router,
    pages={"/account": "account"},
    map_entries=[MapEntry("me", 40, _("Account"), _("your name and password"), page="/account")],
)
