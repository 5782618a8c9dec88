"""The parts that one process shares among all features."""

from collections.abc import Awaitable, Callable, Coroutine
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

from sqlalchemy import Engine

from ginrummy.refusals import ErrorCode
from ginrummy.service.caller import Caller
from ginrummy.service.failures import Failures
from ginrummy.service.health import Health
from ginrummy.service.limits import GUESSES, GUESSES_BY_ADDRESS, Limits
from ginrummy.service.live.events import Events
from ginrummy.service.live.hank import Hank
from ginrummy.service.live.outage import Outage
from ginrummy.service.live.presence import Presence
from ginrummy.service.live.rooms import Rooms
from ginrummy.service.live.site_time import SiteTime
from ginrummy.service.live.timekeeper import Timekeeper
from ginrummy.service.metrics import Metrics
from ginrummy.service.site_settings import SettingsReader, SiteSettings
from ginrummy.service.tasks import Tasks
from ginrummy.store.database import Database
from ginrummy.store.hooks import Alert
from ginrummy.table.setup import Setup

T = TypeVar("T")
# Called before a route gives the caller's device another session. Whatever it returns is called
# after that, with the new session's player id and token hash.
DeviceFollower: TypeAlias = Callable[[Caller], Awaitable[Callable[[str, str], Awaitable[None]]]]
# Takes an alert to a player who may be away from the site, by their id. It may fail to.
AlertSender: TypeAlias = Callable[[str, Alert], Coroutine[Any, Any, None]]
# Raises a refusal if the cards of another's finished game must stay hidden from the caller.
SpoilerCheck: TypeAlias = Callable[[Caller | None, Setup], Awaitable[None]]


@dataclass(frozen=True)
class Policy:
    """The host's choices. `preset` and `entry_code` take effect through `Site.settings`."""

    preset: str | None = None
    rate_limits: bool = True
    entry_code: str | None = field(default=None, repr=False)
    push_services: tuple[str, ...] = ()  # origins, beside those of the browsers
    public_url: str | None = None
    backups: Path | None = None  # the folder; None takes no backups


class Site:
    def __init__(self, engine: Engine, policy: Policy) -> None:
        self.policy = policy
        self.metrics = Metrics()
        self.health = Health()
        self.limits = Limits(policy.rate_limits)
        self.clock = SiteTime()
        outage = Outage(self.health)
        self.tasks = Tasks(Failures(self.health, lambda: outage.is_on))
        self.events = Events(self.tasks)
        self.database = Database(
            engine, self.metrics.batch_size.observe, outage.note, self.events.publish
        )
        self.settings_reader = SettingsReader(
            self.database, self.events, policy.preset, policy.entry_code
        )
        self.rooms = Rooms(self.database, self.clock, self.tasks, self.events)
        self.presence = Presence(self.database, self.clock, self.rooms, self.events)
        self.timekeeper = Timekeeper(
            self.database, self.clock, self.tasks, self.events, self.rooms, self.presence, outage
        )
        self.hank = Hank(self.health)
        self.metrics.count("ginrummy_tables", "Tables in memory", self.rooms)
        self.metrics.count("ginrummy_sockets", "Open sockets", self.presence)
        self._parts: dict[type, Any] = {}
        # A feature's `install` may add to these.
        self.before_stopping: list[Callable[[], Awaitable[None]]] = []  # while tasks still run
        self.after_stopping: list[Callable[[], Awaitable[None]]] = []
        self.device_followers: list[DeviceFollower] = []
        self.alert_senders: list[AlertSender] = []
        self.spoiler_checks: list[SpoilerCheck] = []

    @property
    def settings(self) -> SiteSettings:
        return self.settings_reader.settings

    def keep(self, part: T) -> T:
        """Whatever a feature holds in memory. Its routes find it again by its class."""
        self._parts[type(part)] = part
        return part

    def part(self, kind: type[T]) -> T:
        part: T = self._parts[kind]
        return part

    def limit_guesses(self, caller: Caller, failure: ErrorCode) -> AbstractContextManager[None]:
        """Around a try at the name of a table or an account."""
        return self.limits.attempt(
            failure, (GUESSES, caller.id), (GUESSES_BY_ADDRESS, caller.address)
        )
