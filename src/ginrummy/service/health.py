"""Which parts of the site are failing. Each change is logged once, and /healthz shows the state."""

import logging

log = logging.getLogger(__name__)


class Health:
    """A part's name is public. A reason may name a host or a path, so it goes to the log alone."""

    def __init__(self) -> None:
        self.failing: set[str] = set()
        self.warnings: set[str] = set()  # parts that are failing, though the site can go on
        self.damage: str | None = None  # what is wrong with the database, and the cure

    def failed(self, part: str, reason: str, stops_play: bool = True) -> None:
        parts = self.failing if stops_play else self.warnings
        if part not in parts:
            parts.add(part)
            log.error("%s has failed: %s", part, reason)

    def recovered(self, part: str) -> None:
        for parts in (self.failing, self.warnings):
            if part in parts:
                parts.remove(part)
                log.warning("%s works again", part)

    def note_damage(self, report: str) -> None:
        self.damage = report
        log.error("%s", report)
