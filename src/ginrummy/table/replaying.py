"""Making a table from what was stored, which a failing disk or a careless edit may have damaged."""

from collections.abc import Iterable

from ginrummy.table.log import Entry
from ginrummy.table.setup import Setup, Shuffled, parse_setup
from ginrummy.table.state import Table

MISREAD = (ValueError, TypeError, LookupError, AttributeError)  # what bad data makes code raise


class Damaged(Exception):
    """Stored data is not what was written. The message tells the host which part."""


def setup_from(stored: str) -> Setup:
    try:
        setup = parse_setup(stored)
    except MISREAD as error:
        raise Damaged(f"its set-up can't be read ({error})") from None
    counts = setup.move_seconds, setup.arrival_seconds, setup.hands
    if (
        setup.dealer not in (0, 1)
        or not all(each is None or (isinstance(each, int) and each > 0) for each in counts)
        or (isinstance(setup.deals, Shuffled) and not isinstance(setup.deals.seed, str))
    ):
        raise Damaged("its set-up has an impossible value")
    return setup


def replayed(table: Table, entries: Iterable[Entry]) -> Table:
    try:
        for entry in entries:
            if entry.number != table.version + 1:
                raise Damaged(f"entry {table.version + 1} of its log is missing")
            if entry.seat not in (0, 1) or not isinstance(entry.at, float | int):
                raise Damaged(f"entry {entry.number} of its log has an impossible seat or time")
            table = table.after(entry)
    except MISREAD as error:
        raise Damaged(f"entry {table.version + 1} of its log can't be played ({error})") from None
    return table
