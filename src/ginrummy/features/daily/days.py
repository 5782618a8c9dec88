"""When a daily deal can be begun."""

from datetime import UTC, date, datetime, timedelta


def open_days() -> list[date]:
    """The day is the player's own, so it may be the one before or after UTC's."""
    today = datetime.now(UTC).date()
    return [today + timedelta(days) for days in (-1, 0, 1)]


def is_open(day: date) -> bool:
    return day in open_days()
