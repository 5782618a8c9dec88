"""A device's request to be told. It belongs to the device's session, and ends with it."""

from collections.abc import Awaitable, Callable

from sqlalchemy import Connection

from ginrummy.features.push import claim_queries, claims, device_queries, endpoints, messages
from ginrummy.features.push.claim_queries import Claim
from ginrummy.features.push.device_queries import Subscription
from ginrummy.i18n import _
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.service import limits
from ginrummy.service.caller import Caller
from ginrummy.service.site import Site
from ginrummy.store import players
from ginrummy.store.players import Purpose


async def start(site: Site, caller: Caller, new: Subscription) -> None:
    site.limits.spend(limits.CHANGES, caller.id)
    if endpoints.service_of(new.endpoint, site.policy.push_services) is None:
        raise Refusal(
            ErrorCode.NOT_ALLOWED,
            _("This site doesn’t send to your browser’s notification service."),
        )
    if not messages.can_encrypt_to(new.public_key, new.auth_secret):
        raise Refusal(ErrorCode.MALFORMED, _("Those are not the keys of a push subscription."))
    await _store(site, caller.id, new)


async def stop(site: Site, caller: Caller) -> None:
    site.limits.spend(limits.CHANGES, caller.id)
    await site.database.write(device_queries.turn_off, caller.token_hash)


async def follow(site: Site, before: Caller) -> Callable[[str, str], Awaitable[None]]:
    """A device with a new session is still told, if the same games are its own."""
    held = await site.database.read(device_queries.of_session, before.token_hash)

    async def pass_on(player_id: str, token_hash: str) -> None:
        if held is None:
            return
        # Bringing a guest's games along is what ends the guest's session.
        remains = await site.database.read(players.by_token, before.token_hash, Purpose.SESSION)
        if player_id == before.id or not remains:
            await _store(site, player_id, held._replace(token_hash=token_hash))
        else:
            await site.database.write(device_queries.turn_off, before.token_hash)

    return pass_on


async def _store(site: Site, player_id: str, new: Subscription) -> None:
    known = await site.database.read(claims.latest_numbers, player_id, site.clock.now())

    def store(connection: Connection) -> None:
        is_renewal = device_queries.is_wanted(connection, new.token_hash)
        device_queries.subscribe(connection, player_id, new)
        if is_renewal:  # notices may be waiting for it
            table_ids = claim_queries.tables_of(connection, new.token_hash)
            claim_queries.look_soon(connection, [(new.token_hash, id) for id in table_ids])
        else:  # the player is at the device, so what has happened until now is no news
            for table_id, number in known.items():
                claim_queries.add(connection, Claim(new.token_hash, table_id, told=number, due=0.0))

    await site.database.write(store)
