"""What notifications add to the site."""

from functools import partial

from ginrummy.features.push import (
    alerts,
    claim_queries,
    claims,
    device_queries,
    notifier,
    routes,
    subscriptions,
)
from ginrummy.service.site import Site
from ginrummy.store.hooks import Hooks, PlayerHooks, nothing
from ginrummy.web.feature import Feature


def install(site: Site) -> None:
    notifying = site.keep(notifier.Notifier(site))
    site.tasks.repeat("Notifying", notifier.CHECK_SECONDS, notifying.check)
    site.before_stopping.append(notifying.finish_posts)
    site.after_stopping.append(notifying.sender.close)
    site.alert_senders.append(partial(alerts.send, site, notifying.sender))
    site.device_followers.append(partial(subscriptions.follow, site))


FEATURE = Feature(
    router=routes.router,
    hooks=Hooks(
        # A device belongs to a session rather than to a player, and `follow` passes it on.
        player=PlayerHooks(
            tables=[], transfer=nothing, keeps_guest_for_a_year=device_queries.HAS_DEVICE
        ),
        finish_table=claims.note_ending,
        vacate_table=claim_queries.forget_table,
    ),
    install=install,
)
