"""The site's name, notice, entry code and rules: as stored, unless a flag says otherwise."""

import asyncio
import json
from dataclasses import dataclass, field
from typing import Any

from typing_extensions import TypedDict

from ginrummy.engine.rules import PRESETS, Rules, parse_rules
from ginrummy.service.live.events import Events
from ginrummy.store import site_settings
from ginrummy.store.database import Database
from ginrummy.store.events import Event, EventsMissed, SiteSettingsStored


class SiteSettingsJson(TypedDict):
    """The site's own rules are the preset that `rules` names, with `house_rules` on top."""

    name: str | None
    notice: str | None
    rules: str
    house_rules: dict[str, Any]
    members_only: bool


@dataclass(frozen=True)
class SiteSettings:
    name: str | None = None
    notice: str | None = None
    entry_code: str | None = field(default=None, repr=False)
    rules: Rules = PRESETS["standard"]

    def to_json(self, is_member: bool) -> SiteSettingsJson:
        return {
            "name": self.name,
            "notice": self.notice if is_member or not self.entry_code else None,
            "rules": self.rules.preset,
            "house_rules": self.rules.house_rules(),
            "members_only": bool(self.entry_code),
        }


@dataclass(frozen=True, slots=True)
class SiteSettingsApplied(Event):
    """`site.settings` has changed. Only this process hears of it."""


class SettingsReader:
    """Keeps this process's copy up to date. `preset` and `entry_code` are the host's flags."""

    def __init__(
        self, database: Database, events: Events, preset: str | None, entry_code: str | None
    ) -> None:
        self._database, self._events = database, events
        self._preset, self._entry_code = preset, entry_code
        self._reading = asyncio.Lock()  # or an older answer could overwrite a newer one
        self._is_stale = True
        self.settings = self._in_force({})
        events.subscribe(SiteSettingsStored, lambda _event: self.refresh())
        events.subscribe(EventsMissed, lambda _event: self.refresh())

    async def refresh(self) -> None:
        async with self._reading:
            self._is_stale = True
            settings = self._in_force(await self._database.read(site_settings.read))
            self._is_stale = False
        if settings != self.settings:
            self.settings = settings
            self._events.publish([SiteSettingsApplied()])

    async def retry(self) -> None:
        """After a refresh that met an outage."""
        if self._is_stale:
            await self.refresh()

    def _in_force(self, stored: dict[str, str]) -> SiteSettings:
        return SiteSettings(
            stored.get("name"),
            stored.get("notice"),
            self._entry_code or stored.get("entry_code"),
            parse_rules(self._preset or json.loads(stored.get("rules", "{}"))),
        )
