"""A league's table as CSV: the totals, and then three columns for each finished event."""

from ginrummy.features.leagues.answers import LeagueJson, LeagueScoreJson
from ginrummy.features.tournaments.model import TournamentStatus
from ginrummy.features.tournaments.spreadsheet import Separator, as_csv, name_cell
from ginrummy.i18n import pgettext
from ginrummy.i18n.languages import Language

_PLAYER = [pgettext("spreadsheet column", "place"), pgettext("spreadsheet column", "name")]
_SCORE = [
    pgettext("spreadsheet column", "games"),
    pgettext("spreadsheet column", "wins"),
    pgettext("spreadsheet column", "points"),
]


def standings_csv(league: LeagueJson, language: Language, separator: Separator) -> bytes:
    nights = [
        each["id"] for each in league["events"] if each["status"] is TournamentStatus.FINISHED
    ]
    score = [*map(language.translate, _SCORE)]
    by_night = [f"{word}_{number}" for number in range(1, len(nights) + 1) for word in score]
    rows: list[list[object]] = [[*map(language.translate, _PLAYER), *score, *by_night]]
    for each in league["standings"]:
        name = name_cell(each["player"], each["name_number"], language, separator)
        scores = [each, *map(each["nights"].get, nights)]
        rows.append([each["place"], name, *(cell for one in scores for cell in _cells(one))])
    return as_csv(rows, separator)


def _cells(score: LeagueScoreJson | None) -> list[int | None]:
    return [score["games"], score["wins"], score["points"]] if score else [None] * len(_SCORE)
