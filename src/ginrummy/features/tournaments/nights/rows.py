"""Pasted text as rows of cells, without what surrounds a name: numbering, quotes and contacts."""

import csv
import re
from collections.abc import Iterator
from typing import NamedTuple

# What programs leave around text: a byte-order mark, a zero-width space and marks of direction.
_UNSEEN = re.compile(r"[\ufeff\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_IN_QUOTES = r'"[^"]*(?:""[^"]*)*"'
# A line, unless a spreadsheet has quoted a cell with a line break in it.
_ROW = re.compile(rf"(?:^{_IN_QUOTES}(?=[\t,;])|(?<=[\t,;]){_IN_QUOTES}(?=[\t,;]|$)|.)+", re.M)
_BETWEEN_RECIPIENTS = re.compile(r"(?<=>)\s?[,;](?=[^<>,;]*@|[^<>]*<)")
_NUMBERING = re.compile(
    r"^[>\s]*(?:[#(]?\d{1,3}(?:\.?\)|[.:](?!\d)|\s+[-\u2013](?=\s)|(?=\s+[^\d\s(]))"
    r"|[-\u2013\u2014*•·◦▪●○‣\uf0b7](?!\d))?\s*"
)
_BLANK = re.compile(r"(?:\d{1,3}\t)?[\s,;\"`*_=\u2013\u2014-]*")
_CONTACT = re.compile(
    r"(?:\b(?:tel|tél|phone|mob|mobile|cell|e-?mail)\b[.:]?\s?)?"
    r"((?<![^\s<(\[,;:])[^\s<>()\[\],;:@]+@[^\s<>()\[\],;]+"
    r"|\+?(?:\((?=\d{1,5}\)))?\d(?:[\s()./\u2010-\u2013-]{0,3}\d){5,})",
    re.IGNORECASE,
)
_LEFT_BY_CONTACT = re.compile(r"^(?:To|Cc|Bcc): |[<(\[](?:mailto:|[<>\s]){0,4}[>)\]]|mailto:")
# A number, a date, a sum of money or a tick, or a spreadsheet's way to show one.
_FIGURE = re.compile(r"[\d\s.,;:/#%$£€()+*_✓✔\u2013\u2014-]*(?:E\+\d+)?|#N/A")
_QUOTED = re.compile(r"[\"'“„\u2018«]([^\"“”]*)[\"'”“\u2019»]")


class Row(NamedTuple):
    line: int
    text: str
    cells: list[str]  # empty where there is no part of a name

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def contacts(self) -> frozenset[str]:
        """Its email addresses and phone numbers."""
        return frozenset(
            re.sub(r"[^\w@]", "", each) for each in _CONTACT.findall(self.text.lower())
        )


def rows_in(pasted: str) -> Iterator[Row]:
    """Each of an email's recipients is a row. A number or a bullet by itself is none."""
    whole = "\n".join(_UNSEEN.sub("", pasted).splitlines())
    for found in _ROW.finditer(whole):
        for text in _BETWEEN_RECIPIENTS.split(re.sub(r"[^\S\t]+", " ", found[0])):
            if not _BLANK.fullmatch(_NUMBERING.sub("", text)):
                line = whole.count("\n", 0, found.start()) + 1
                yield Row(line, text, [*map(_tidied, _cells(text))])


def _cells(text: str) -> list[str]:
    delimiter = next((mark for mark in "\t;" if mark in text), ",")
    # Any other quotes may be around a nickname, and csv would drop them.
    if re.search(rf'(?:^|{delimiter}) ?"[^"]*(?:{delimiter}[^"]*"|"")', text):
        return next(csv.reader([text], delimiter=delimiter, skipinitialspace=True))
    return text.split(delimiter)


def _tidied(cell: str) -> str:
    text, contacts = _CONTACT.subn("", _unquoted(" ".join(cell.split())))
    if contacts:
        text = _LEFT_BY_CONTACT.sub("", text).strip(" ,;:/|-\u2013\u2014")
    text = _unquoted(_NUMBERING.sub("", text))
    return "" if _FIGURE.fullmatch(text) else text


def _unquoted(text: str) -> str:
    if text.count('"') == 1:  # as at each end of a list that was all in one cell
        return text.strip('" ')
    quoted = _QUOTED.fullmatch(text)
    return quoted[1].strip() if quoted else text
