"""The names in text that was pasted from a spreadsheet or an email.

They go on a television, so addresses and phone numbers are dropped, and a line that could be read
in two ways is refused.
"""

import re
from itertools import islice
from typing import NamedTuple

from ginrummy.engine.errors import quoted
from ginrummy.features.tournaments.nights import headings
from ginrummy.features.tournaments.nights.rows import Row, rows_in
from ginrummy.i18n import Message, _
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.text import PLAYER_NAME

MOST_LINES = 500
TYPED_NAME = PLAYER_NAME._replace(longest=40)
_MOST_WORDS = 6

_SUFFIX = re.compile(r"[JS]n?r\.?|II|III|IV")
_SEVERAL = re.compile(r" (?:and|und|et|&|\d+[.)]) \w")
_NO_NAME = re.compile(r"\w ?@ ?\w+\.\w|[:?]$|^Sent from |[Rr]egards|wishes")


class Listed(NamedTuple):
    line: int
    name: str
    contacts: frozenset[str] = frozenset()


def at_line(line: int, fault: Message, code: ErrorCode = ErrorCode.MALFORMED) -> Refusal:
    return Refusal(code, _("Line {number}: {fault}", number=line, fault=fault))


def names_in(pasted: str) -> list[Listed]:
    """In order, and with any repeats."""
    rows = list(islice(rows_in(pasted), MOST_LINES + 1))
    if len(rows) > MOST_LINES:
        message = _("A list can have up to {most} lines.", most=MOST_LINES)
        raise Refusal(ErrorCode.TOO_LARGE, message)
    rows, columns = _under_headings(rows)
    if not rows:
        raise Refusal(ErrorCode.MALFORMED, _("There are no names in that list."))
    has_halves, listed = _has_names_in_halves(rows), []
    for row in rows:
        try:
            name = _checked(_name(row, columns, has_halves))
        except Refusal as refusal:
            raise at_line(row.line, refusal.message) from None
        listed.append(Listed(row.line, name, row.contacts))
    return listed


def _under_headings(rows: list[Row]) -> tuple[list[Row], list[int]]:
    """The rows of people, and the columns that any headings say their names are in."""
    if rows and rows[0].text.rstrip().endswith(":"):  # such as "Coming tonight:"
        rows = rows[1:]
    for index, row in enumerate(rows):
        if (columns := headings.name_columns(row.cells)) is None:
            continue
        # A spreadsheet's title has empty cells beside it. Anything else here may be somebody.
        for above in rows[:index]:
            if len(above.cells) == 1 or len(above.filled) > 1 or above.contacts:
                message = _(
                    "This is above the headings on line {number}. Take it out, or move it down.",
                    number=row.line,
                )
                raise at_line(above.line, message)
        below = [each for each in rows[index:] if each.cells != row.cells]
        return below, columns if len(row.cells) > 1 else []
    return rows, []


def _has_names_in_halves(rows: list[Row]) -> bool:
    """Whether two cells are a first and a last name, and not two names, or a name and a remark."""
    pairs = [row for row in rows if len(row.filled) == 2]
    is_table = all("\t" in row.text for row in pairs) or 2 * len(pairs) > max(len(rows), 2)
    are_firsts_whole = 2 * sum(" " in row.filled[0] for row in pairs) > len(pairs)
    distinct = {tuple(row.filled) for row in pairs}
    are_lasts_alike = 3 * len({last for _first, last in distinct}) < len(distinct)
    return is_table and not are_firsts_whole and not are_lasts_alike


def _name(row: Row, columns: list[int], has_halves: bool) -> str:
    if columns and len(row.cells) > 1:
        return " ".join(row.cells[column] for column in columns if column < len(row.cells)).strip()
    parts = row.filled
    is_one = len(parts) < 2 or (
        len(parts) == 2
        and (has_halves or _SUFFIX.fullmatch(parts[1]))
        and not any(map(headings.is_remark, parts))
    )
    has_other_recipient = "<" in row.text and sum("@" in each for each in row.contacts) > 1
    if not is_one or has_other_recipient or _SEVERAL.search(" ".join(parts)):
        message = _(
            "It isn’t clear which part of {text} is the name. "
            "Put one name on each line, or give the column of names the heading “Name”.",
            text=quoted(" ".join(row.text.split())),
        )
        raise Refusal(ErrorCode.MALFORMED, message)
    return (", " if ", ".join(parts) in row.text else " ").join(parts)  # "Lee, Ann" stays so


def _checked(name: str) -> str:
    if not name:
        raise Refusal(ErrorCode.MALFORMED, _("There is no name on this line."))
    if len(name.split()) > _MOST_WORDS or headings.opens_as_prose(name) or _NO_NAME.search(name):
        message = _("This doesn’t look like a name. Take it out, or write it another way.")
        raise Refusal(ErrorCode.MALFORMED, message)
    return TYPED_NAME.clean(name)
