"""What the guide adds to the site."""

from ginrummy.features.guide import routes
from ginrummy.i18n import _
from ginrummy.web.feature import Feature, Link

FEATURE = Feature(
    router=routes.router,
    is_in_static_copy=True,
    static_pages=routes.CHAPTERS,
    links=[
        Link("site", "/guide", _("Guide")),
        Link("about", "/guide/rules", _("Rules")),
        Link("about", "/fair", _("Fair play")),
        Link("missing", "/guide", _("Read the guide")),
    ],
)
