"""The names in text that was pasted from a spreadsheet or an email.

They go on a television, so addresses and phone numbers are dropped, and a line that could be read
in two ways is refused.
"""

import csv
import re
from typing import NamedTuple

from ginrummy.features.tournaments.nights import headings
from ginrummy.i18n import Message, _
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.text import PLAYER_NAME

MOST_LINES = 500
TYPED_NAME = PLAYER_NAME._replace(longest=40)
_MOST_COLUMNS = 50
_MOST_WORDS = 6

# What programs leave around text: a byte-order mark, a zero-width space and marks of direction.
_UNSEEN = re.compile(r"[\ufeff\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_NUMBERING = re.compile(
    r"^[>\s]*(?:[#(]?\d{1,3}(?:\.?\)|[.:](?!\d)|\s+[-\u2013](?=\s)|(?=\s+[^\d\s(]))"
    r"|[-\u2013\u2014*•·◦▪●○‣\uf0b7](?!\d))?\s*"
)
_CONTACT = re.compile(
    r"(?:\b(?:tel|tél|phone|mob|mobile|cell|e-?mail)\b[.:]?\s?)?"
    r"(?P<contact>(?<![^\s<(\[,;:])[^\s<>()\[\],;:@]+@[^\s<>()\[\],;]+"
    r"|\+?\(?\d(?:[\s()./\u2010-\u2013-]{0,3}\d){5,})",
    re.IGNORECASE,
)
_LEFT_BY_CONTACT = re.compile(r"mailto:|[<(\[]\s?(?:mailto:)?[>)\]]")
_BETWEEN_RECIPIENTS = re.compile(r"(?<=>)\s?[,;](?=[^<>]*<)")
_NO_NAME = re.compile(r"[\d\s.,;:/#%$£€()+*_=✓✔\u2013\u2014-]*")
_BLANK = re.compile(r"[\s,;\"*_=\u2013\u2014-]*")
_QUOTED = re.compile(r"[\"'“„\u2018«]\s?([^\"“”]*?)\s?[\"'”“\u2019»]")


class Listed(NamedTuple):
    line: int
    name: str
    contacts: frozenset[str] = frozenset()


class _Row(NamedTuple):
    line: int
    text: str
    cells: list[str]  # with no numbering, address or phone number; empty if nothing else is there


def at_line(line: int, fault: Message, code: ErrorCode = ErrorCode.MALFORMED) -> Refusal:
    return Refusal(code, _("Line {number}: {fault}", number=line, fault=fault))


def names_in(pasted: str) -> list[Listed]:
    """In order, and with any repeats."""
    rows, columns = _under_headings(_rows(pasted))
    if not rows:
        raise Refusal(ErrorCode.MALFORMED, _("There are no names in that list."))
    has_halves, listed = _has_names_in_halves(rows), []
    for row in rows:
        try:
            name = _name(row, columns, has_halves)
        except Refusal as refusal:
            raise at_line(row.line, refusal.message) from None
        contacts = frozenset(found.casefold() for found in _CONTACT.findall(row.text))
        listed.append(Listed(row.line, name, contacts))
    return listed


def _rows(pasted: str) -> list[_Row]:
    """An email's recipients may share a line. A number or a bullet with no name is no row."""
    texts = [
        (number, re.sub(r"[^\S\t]+", " ", text))
        for number, line in enumerate(_UNSEEN.sub("", pasted).splitlines(), start=1)
        for text in _BETWEEN_RECIPIENTS.split(line)
        if not _BLANK.fullmatch(_NUMBERING.sub("", text))
        and not re.fullmatch(r"\d{1,3}\t\s*", text)
    ]
    if len(texts) > MOST_LINES:
        message = _("A list can have up to {most} lines.", most=MOST_LINES)
        raise Refusal(ErrorCode.TOO_LARGE, message)
    return [
        _Row(number, text, [*map(_tidied, _cells(text)[:_MOST_COLUMNS])]) for number, text in texts
    ]


def _cells(text: str) -> list[str]:
    if "\t" in text:
        return text.split("\t")
    delimiter = ";" if ";" in text else ","
    # A quotation mark that doesn't enclose a cell is part of a name.
    is_quoted = re.search(rf'(?:^|{delimiter}) ?"[^"]*{delimiter}[^"]*"', text)
    if not is_quoted:
        return text.split(delimiter)
    return next(csv.reader([text], delimiter=delimiter, skipinitialspace=True))


def _tidied(cell: str) -> str:
    text, contacts = _CONTACT.subn("", _unquoted(cell.strip()))
    if contacts:
        text = _LEFT_BY_CONTACT.sub("", _LEFT_BY_CONTACT.sub("", text))
        text = re.sub(r"^(?:To|Cc|Bcc): ", "", text).strip(" ,;:/|-\u2013\u2014")
    text = _unquoted(_NUMBERING.sub("", text).strip())
    return "" if _NO_NAME.fullmatch(text) and not text.startswith("=") else text


def _unquoted(text: str) -> str:
    if len(text) > 1 and text[0] == text[-1] == '"' and '""' in text[1:-1]:
        return text[1:-1].replace('""', '"')
    quoted = _QUOTED.fullmatch(text)
    return quoted[1] if quoted else text


def _under_headings(rows: list[_Row]) -> tuple[list[_Row], list[int]]:
    """The rows of people, and the columns that any headings say their names are in."""
    rows = [row for row in rows if not row.text.rstrip().endswith(":")]  # such as "Coming:"
    for index, row in enumerate(rows):
        if (columns := headings.name_columns(row.cells)) is not None:
            is_table = len(_filled(row)) > 1
            # Above a table's headings, a single cell is its title.
            above = [each for each in rows[:index] if not is_table or len(_filled(each)) > 1]
            if above and not is_table:
                raise at_line(row.line, _not_a_name())
            below = [each for each in rows[index + 1 :] if each.cells != row.cells]
            return above + below, columns if len(row.cells) > 1 else []
    return rows, []


def _filled(row: _Row) -> list[str]:
    return [cell for cell in row.cells if cell]


def _has_names_in_halves(rows: list[_Row]) -> bool:
    """Whether two cells of a row are one name. They may be two names, or a name and a remark."""
    pairs = [(row, cells) for row in rows if len(cells := _filled(row)) == 2]
    whole_names = sum(" " in cells[0] for _row, cells in pairs)
    is_table = all("\t" in row.text for row, _cells in pairs) or 2 * len(pairs) > max(len(rows), 2)
    return is_table and 2 * whole_names <= len(pairs)


def _name(row: _Row, columns: list[int], has_halves: bool) -> str:
    if columns and len(row.cells) > 1:
        parts = [cell for column in columns for cell in row.cells[column : column + 1] if cell]
        name = " ".join(parts)
    else:
        parts = _filled(row)
        is_one_name = len(parts) == 2 and has_halves and not any(map(headings.is_remark, parts))
        if len(parts) > 1 and not is_one_name:
            message = _(
                "It isn’t clear which part is the name. "
                "Put one name on each line, or give the column of names the heading “Name”."
            )
            raise Refusal(ErrorCode.MALFORMED, message)
        name = (", " if ", ".join(parts) in row.text else " ").join(parts)  # "Lee, Ann" stays so
    if not name:
        raise Refusal(ErrorCode.MALFORMED, _("There is no name on this line."))
    is_prose = len(name.split()) > _MOST_WORDS or headings.is_greeting(name)
    if (
        is_prose
        or (len(name) > 1 and headings.is_remark(name))
        or re.search(r"\w ?@ ?\w+\.\w", name)
    ):
        raise Refusal(ErrorCode.MALFORMED, _not_a_name())
    return TYPED_NAME.clean(name)


def _not_a_name() -> Message:
    return _("This doesn’t look like a name. Take it out, or write it another way.")
