"""The standings as CSV."""

import csv
import io
import re
from enum import StrEnum

from ginrummy.features.tournaments.answers import TournamentJson, TournamentStandingJson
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
    text = io.StringIO()
    rows = csv.writer(text, delimiter=_DELIMITERS[separator])
    headings = [
        pgettext("spreadsheet column", "place"),
        pgettext("spreadsheet column", "name"),
        pgettext("spreadsheet column", "games"),
        pgettext("spreadsheet column", "wins"),
        _TIE_BREAKS[tournament["format"]],
        pgettext("spreadsheet column", "points"),
        pgettext("spreadsheet column", "note"),
    ]
    rows.writerow(map(language.translate, headings))
    for each in tournament["standings"]:
        name = _NOT_TEXT[separator].sub("'", _name(each, language))
        note = language.translate(_DEPARTURES[each["departure"]]) if each["departure"] else ""
        counts = each["games"], each["wins"], each["tie_break"], each["points"]
        rows.writerow([each["place"], name, *counts, note])
    return text.getvalue().encode("utf-8-sig")  # Excel takes it for UTF-8 only with the mark


def _name(standing: TournamentStandingJson, language: Language) -> str:
    name, number = language.translate(standing["player"]["name"]), standing["name_number"]
    return language.translate(_("{name} ({number})", name=name, number=number)) if number else name
