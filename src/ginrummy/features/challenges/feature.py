"""What challenges add to the site."""

from ginrummy.features.challenges import challenging, queries, routes
from ginrummy.features.challenges.schema import refusers
from ginrummy.i18n import _, pgettext
from ginrummy.service.site import Site
from ginrummy.store.hooks import Hooks, PlayerHooks, nothing
from ginrummy.store.sweep import has_any
from ginrummy.web.feature import Feature, MapEntry


def install(site: Site) -> None:
    site.tasks.repeat("Lapsing", 10, lambda: challenging.call_off_lapsed(site))


FEATURE = Feature(
    router=routes.router,
    pages={"/people": "people"},
    map_entries=[
        MapEntry("club", 20, _("People"), _("that you have played"), page="/people"),
        MapEntry(
            "club",
            30,
            pgettext("in the Play menu", "Challenge"),
            _("a player by name"),
            action="challenge",
        ),
    ],
    hooks=Hooks(
        player=PlayerHooks(
            tables=[refusers],
            count=queries.count,
            transfer=nothing,  # the account's own choice stands
            keeps_guest_for_a_year=has_any(refusers),
        )
    ),
    install=install,
)
