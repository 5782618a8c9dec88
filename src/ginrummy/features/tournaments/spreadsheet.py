"""The standings as CSV."""

import csv
import io
import re
from enum import StrEnum

from ginrummy.features.tournaments.answers import EntrantJson, TournamentJson
from ginrummy.features.tournaments.model import Departure, Format
from ginrummy.i18n import _, pgettext
from ginrummy.i18n.languages import Language


class Separator(StrEnum):
    """Where the comma is the decimal mark, a spreadsheet expects semicolons."""

    COMMA = "comma"
    SEMICOLON = "semicolon"


_DELIMITERS = {Separator.COMMA: ",", Separator.SEMICOLON: ";"}
_TIE_BREAKS = {
    Format.ROUND_ROBIN: pgettext("spreadsheet column", "wins_among_tied"),
    Format.SWISS: pgettext("spreadsheet column", "opponents_wins"),
    Format.KNOCKOUT: pgettext("spreadsheet column", "round_reached"),
}
_DEPARTURES = {
    Departure.WITHDREW: pgettext("a player", "withdrew"),
    Departure.REMOVED: pgettext("a player", "removed"),
}
# Where a spreadsheet would start on a formula or a number, even if it splits at the other mark.
_NOT_TEXT = {
    separator: re.compile(rf'(?:^|(?<={other}))(?=[\s"]*[-+=@\d.\uff0b\uff0d\uff1d\uff20])')
    for separator, other in ((Separator.COMMA, ";"), (Separator.SEMICOLON, ","))
}


def standings_csv(tournament: TournamentJson, language: Language, separator: Separator) -> bytes:
    headings = [
        pgettext("spreadsheet column", "place"),
        pgettext("spreadsheet column", "name"),
        pgettext("spreadsheet column", "games"),
        pgettext("spreadsheet column", "wins"),
        _TIE_BREAKS[tournament["format"]],
        pgettext("spreadsheet column", "points"),
        pgettext("spreadsheet column", "note"),
    ]
    rows: list[list[object]] = [[*map(language.translate, headings)]]
    for each in tournament["standings"]:
        name = name_cell(each["player"], each["name_number"], language, separator)
        note = language.translate(_DEPARTURES[each["departure"]]) if each["departure"] else ""
        counts = each["games"], each["wins"], each["tie_break"], each["points"]
        rows.append([each["place"], name, *counts, note])
    return as_csv(rows, separator)


def as_csv(rows: list[list[object]], separator: Separator) -> bytes:
    text = io.StringIO()
    csv.writer(text, delimiter=_DELIMITERS[separator]).writerows(rows)
    return text.getvalue().encode("utf-8-sig")  # Excel takes it for UTF-8 only with the mark


def name_cell(
    player: EntrantJson, number: int | None, language: Language, separator: Separator
) -> str:
    name = language.translate(player["name"])
    if number:
        name = language.translate(_("{name} ({number})", name=name, number=number))
    return _NOT_TEXT[separator].sub("'", name)
