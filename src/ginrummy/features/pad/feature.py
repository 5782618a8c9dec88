"""What the score pad adds to the site."""

from ginrummy.features.pad import routes
from ginrummy.web.feature import Feature

FEATURE = Feature(router=routes.router, largest_bodies=routes.LARGEST_BODIES)
