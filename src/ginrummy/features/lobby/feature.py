"""What the lobby adds to the site."""

from ginrummy.features.lobby import routes
from ginrummy.web.feature import Feature

FEATURE = Feature(router=routes.router)
