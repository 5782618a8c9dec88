"""A player's name and settings. The settings are the browser's: only the language is read here."""

import json
from typing import Any

from sqlalchemy import Connection

from ginrummy.engine.errors import quoted
from ginrummy.engine.text import parse_json
from ginrummy.i18n import _, ngettext
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.service import limits
from ginrummy.service.caller import Caller
from ginrummy.service.players import names
from ginrummy.service.site import Site
from ginrummy.store import players
from ginrummy.store.players import Player

LARGEST_SETTINGS = 4096


async def change(
    site: Site,
    caller: Caller,
    name: str | None,
    settings: dict[str, Any] | None,
    merged: dict[str, Any] | None,
    fields: dict[str, list[str]] | None = None,
) -> Player:
    """`settings` replaces them all. `merged` then changes only the keys that it names, and of a
    key in `fields` only those fields.
    """
    for key in fields or {}:
        if not isinstance((merged or {}).get(key), dict | list):
            message = _(
                '"merge_fields" names {key}, which is no object or list in "merge_settings".',
                key=quoted(key),
            )
            raise Refusal(ErrorCode.MALFORMED, message)
    site.limits.spend(limits.CHANGES, caller.id)

    def write(connection: Connection) -> Player:
        player = players.by_id(connection, caller.id) or caller.player
        if settings is not None or merged is not None:
            kept = (player.parsed_settings or {}) if settings is None else settings
            player = player._replace(settings=_storable(_merge(kept, merged or {}, fields or {})))
            players.change(connection, player.id, settings=player.settings)
        return player if name is None else names.rename(connection, player, name)

    return await site.database.write(write)


def _merge(
    kept: dict[str, Any], merged: dict[str, Any], fields: dict[str, list[str]]
) -> dict[str, Any]:
    in_part = {key: _with_fields(kept.get(key), merged[key], fields[key]) for key in fields}
    return kept | merged | in_part


def _with_fields(old: object, new: dict[str, Any] | list[Any], names: list[str]) -> object:
    """`old`, with each named field as `new` has it or lacks it. A list's fields are its items."""
    if isinstance(new, dict):
        fields = old.items() if isinstance(old, dict) else ()
        others = {name: value for name, value in fields if name not in names}
        return others | {name: value for name, value in new.items() if name in names}
    items = old if isinstance(old, list) else []
    return [item for item in items if item not in names] + [item for item in new if item in names]


def _storable(settings: dict[str, Any]) -> str:
    try:
        text = json.dumps(settings, allow_nan=False, ensure_ascii=False)
        size = len(text.encode())
    except (ValueError, RecursionError):
        raise Refusal(ErrorCode.MALFORMED, _("Settings must be plain JSON.")) from None
    if size > LARGEST_SETTINGS:
        message = ngettext(
            "Settings may take up {count} byte.",
            "Settings may take up {count} bytes.",
            LARGEST_SETTINGS,
        )
        raise Refusal(ErrorCode.TOO_LARGE, message)
    parse_json(text)  # refuses deep nesting
    return text
