"""Checking and storing a change to the site's settings."""

import json
from collections.abc import Mapping
from typing import Literal, TypeAlias

from sqlalchemy import Connection

from ginrummy.engine.rules import Rules
from ginrummy.features.owner.actions import Action, record
from ginrummy.i18n import _, ngettext
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.service import limits
from ginrummy.service.caller import Caller
from ginrummy.service.site import Site
from ginrummy.store import site_settings
from ginrummy.text import TextField

Flagged: TypeAlias = Literal["entry_code", "rules"]

_TEXTS = {
    "name": TextField(
        40,
        lambda most: ngettext(
            "The site’s name must have 1 to {count} character.",
            "The site’s name must have 1 to {count} characters.",
            most,
        ),
        lambda code: _("A name can’t hold hidden characters ({code}).", code=code),
    ),
    "notice": TextField(
        200,
        lambda most: ngettext(
            "A notice must have 1 to {count} character.",
            "A notice must have 1 to {count} characters.",
            most,
        ),
        lambda code: _("A notice can’t hold hidden characters ({code}).", code=code),
    ),
    "entry_code": TextField(
        60,
        lambda most: ngettext(
            "An entry code must have 1 to {count} character.",
            "An entry code must have 1 to {count} characters.",
            most,
        ),
        lambda code: _("An entry code can’t hold hidden characters ({code}).", code=code),
    ),
}
_FLAGS = {"entry_code": "--entry-code", "rules": "--rules"}


def set_by_flag(site: Site) -> list[Flagged]:
    given: dict[Flagged, str | None] = {
        "entry_code": site.policy.entry_code,
        "rules": site.policy.preset,
    }
    return [name for name, value in given.items() if value]


async def change(
    site: Site, caller: Caller, texts: Mapping[str, str | None], rules: Rules | None
) -> None:
    """All of it or none. A text that is None or blank is taken away."""
    wanted = {name: _cleaned(name, typed or "") for name, typed in texts.items()}
    if rules:
        wanted["rules"] = json.dumps(rules.to_json())
    for name in set_by_flag(site):
        if name in wanted:
            message = _(
                "This was set when the site was started ({flag}), so it can’t be changed here.",
                flag=_FLAGS[name],
            )
            raise Refusal(ErrorCode.NOT_NOW, message)
    site.limits.spend(limits.CHANGES, caller.id)

    def store(connection: Connection) -> None:
        for name in site_settings.change(connection, wanted):
            shown = wanted[name] if name == "name" else None
            record(connection, caller, Action[name.upper()], shown)

    await site.database.write(store)
    await site.settings_reader.refresh()


def _cleaned(name: str, typed: str) -> str | None:
    one_line = " ".join(typed.split())
    return _TEXTS[name].clean(one_line) if one_line else None
