"""The players who take no challenges. A challenge itself is a row of the core's `kept_seats`."""

from sqlalchemy import Table, Text

from ginrummy.store.schema import key, metadata, owned_by

refusers = Table("challenge_refusers", metadata, key("player_id", Text, owned_by("players.id")))
