"""What owners do inside the core's transactions."""

from sqlalchemy import Connection

from ginrummy.features.owner import actions, schema
from ginrummy.features.owner.members import link_uses, links
from ginrummy.features.owner.reports import queries as reports
from ginrummy.store.hooks import Alert, Hooks, PlayerHooks
from ginrummy.store.sweep import has_any


def _transfer(connection: Connection, guest_id: str, account_id: str) -> None:
    actions.transfer(connection, guest_id, account_id)
    reports.transfer(connection, guest_id, account_id)
    links.cancel(connection, guest_id)


def _alerts(connection: Connection, player_ids: list[str]) -> list[tuple[str, Alert]]:
    return [*link_uses.alerts(connection, player_ids), *reports.alerts(connection, player_ids)]


HOOKS = Hooks(
    player=PlayerHooks(
        tables=[
            schema.owners,
            schema.owner_actions,
            schema.place_links,
            schema.link_uses,
            schema.reports,
        ],
        transfer=_transfer,
        delete=actions.forget,
        keeps_guest_for_a_year=has_any(schema.place_links) | has_any(schema.reports),
    ),
    alerts=_alerts,
    why_signed_out=link_uses.why_signed_out,
    lapsed={
        schema.place_links: links.has_lapsed,
        schema.link_uses: link_uses.has_lapsed,
        schema.reports: reports.has_lapsed,
    },
)
