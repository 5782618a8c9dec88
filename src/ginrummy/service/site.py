"""The parts that one process shares among all features."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from pathlib import Path

from sqlalchemy import Engine

from ginrummy.refusals import ErrorCode
from ginrummy.service.caller import Caller
from ginrummy.service.failures import Failures
from ginrummy.service.health import Health
from ginrummy.service.limits import GUESSES, GUESSES_BY_ADDRESS, Limits
from ginrummy.service.live.admission import Admission
from ginrummy.service.live.events import Events
from ginrummy.service.live.hank import Hank
from ginrummy.service.live.outage import Outage
from ginrummy.service.live.presence import Presence
from ginrummy.service.live.rooms import Rooms
from ginrummy.service.live.site_time import SiteTime
from ginrummy.service.live.storage import FinishHook
from ginrummy.service.live.timekeeper import Timekeeper
from ginrummy.service.metrics import Metrics
from ginrummy.service.tasks import Tasks
from ginrummy.store.database import Database


@dataclass(frozen=True)
class Policy:
    """The host's choices."""

    preset: str = "standard"
    rate_limits: bool = True
    entry_code: str | None = field(default=None, repr=False)
    push_services: tuple[str, ...] = ()  # origins, beside those of the browsers
    public_url: str | None = None
    backups: Path | None = None  # the folder; None takes no backups


class Site:
    def __init__(self, engine: Engine, policy: Policy, finish_hooks: Sequence[FinishHook]) -> None:
        self.policy = policy
        self.finish_hooks = finish_hooks
        self.metrics = Metrics()
        self.health = Health()
        self.limits = Limits(policy.rate_limits)
        self.clock = SiteTime()
        outage = Outage(self.health)
        self.tasks = Tasks(Failures(self.health, lambda: outage.is_on))
        self.events = Events(self.tasks)
        self.database = Database(
            engine,
            self.metrics.batch_size.observe,
            outage.note,
            self.events.publish,
            self.events.is_held,
        )
        self.rooms = Rooms(self.database, self.clock, self.tasks, self.events, finish_hooks)
        self.admission = Admission()
        self.presence = Presence(self.database, self.clock, self.rooms, self.admission)
        self.timekeeper = Timekeeper(
            self.database, self.clock, self.events, self.rooms, self.presence, outage
        )
        self.hank = Hank(self.health)
        self.metrics.count("ginrummy_tables", "Tables in memory", self.rooms)
        self.metrics.count("ginrummy_sockets", "Open sockets", self.presence)

    def limit_guesses(self, caller: Caller, failure: ErrorCode) -> AbstractContextManager[None]:
        """Around a try at the name of a table or an account."""
        return self.limits.attempt(
            failure, (GUESSES, caller.id), (GUESSES_BY_ADDRESS, caller.address)
        )
