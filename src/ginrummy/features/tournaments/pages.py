"""What a tournament's page shows, and what it is sent of that: only the parts that have changed.

None of it grows with the number of rounds. The page asks for an earlier round when it turns to it.
"""

import hashlib
from itertools import chain, islice
from typing import NamedTuple, TypeAlias

import orjson
from typing_extensions import TypedDict

from ginrummy.features.tournaments import answers
from ginrummy.features.tournaments.answers import (
    EntrantJson,
    PairingJson,
    TournamentHeadJson,
    TournamentStandingJson,
)
from ginrummy.features.tournaments.formats.crosstable import Crosstable
from ginrummy.features.tournaments.league_hooks import LeagueNameJson
from ginrummy.features.tournaments.model import Departure, Pairing, Tournament

# Enough for any knockout's bracket, and for the two latest rounds of the largest field.
MOST_PAIRINGS = 128
MOST_OVERRULED = 32

Place: TypeAlias = tuple[int, int]  # a round and a board
StandingRow: TypeAlias = tuple[int, int | None, int, int, int, int, int]


class PagePairingJson(PairingJson):
    """`overruled` is whether the organiser stopped the game at its table, or changed its winner."""

    round: int
    overruled: bool


class RoundPairingsJson(TypedDict):
    """It has no pairings until it opens."""

    pairings: list[PagePairingJson]


class PageHeadJson(TournamentHeadJson):
    """The page has every pairing from `first_whole_round` on, and before it only the latest that
    were overruled. `overruled` counts those of all rounds.
    """

    opened_rounds: int
    first_whole_round: int
    overruled: int


class PageEntrantJson(TypedDict):
    player: EntrantJson
    name_number: int | None
    departure: Departure | None


class PageChangesJson(TypedDict):
    """To be laid over the page whose tag is `since`; if that is null, over nothing. A part that is
    null is as it was. A row of `standings` has an index into `entrants`, and then the place, games,
    wins, tie-break, points and byes. `dropped` has the round and board of each pairing to forget.
    """

    since: str | None
    tag: str
    head: PageHeadJson | None
    entrants: list[PageEntrantJson] | None
    standings: list[StandingRow] | None
    pairings: list[PagePairingJson]
    dropped: list[Place]


class Page(NamedTuple):
    # A hash, since a site that is restored from a backup gives the same versions a second time.
    tag: str
    head: PageHeadJson
    entrants: list[PageEntrantJson]
    standings: list[StandingRow]
    pairings: dict[Place, PagePairingJson]


def page(tournament: Tournament, table: Crosstable, league: LeagueNameJson | None) -> Page:
    head, ranked = answers.head_and_standings(tournament, table, league)
    first = _first_whole_round(tournament)
    earlier = chain.from_iterable(map(reversed, reversed(table.overruled[: first - 1])))
    shown = chain(islice(earlier, MOST_OVERRULED), *tournament.rounds[first - 1 :])
    pairings = pairings_json(tournament, [*shown])
    page_head: PageHeadJson = {
        **head,
        "opened_rounds": len(tournament.rounds),
        "first_whole_round": first,
        "overruled": sum(map(len, table.overruled)),
    }
    by_id = sorted(ranked, key=lambda row: row["player"]["id"])
    indexes = {row["player"]["id"]: index for index, row in enumerate(by_id)}
    entrants: list[PageEntrantJson] = [
        {"player": row["player"], "name_number": row["name_number"], "departure": row["departure"]}
        for row in by_id
    ]
    byes = {each.player_id: table.line(each.number).byes for each in tournament.entrants}
    standings = [_row(each, indexes, byes) for each in ranked]
    tag = hashlib.sha256(orjson.dumps([page_head, entrants, standings, pairings])).hexdigest()[:16]
    by_place = {(each["round"], each["board"]): each for each in pairings}
    return Page(tag, page_head, entrants, standings, by_place)


def _row(row: TournamentStandingJson, indexes: dict[str, int], byes: dict[str, int]) -> StandingRow:
    player = row["player"]["id"]
    figures = row["games"], row["wins"], row["tie_break"], row["points"]
    return indexes[player], row["place"], *figures, byes[player]


def _first_whole_round(tournament: Tournament) -> int:
    room = MOST_PAIRINGS
    for number in range(len(tournament.rounds), 0, -1):
        room -= len(tournament.rounds[number - 1])
        if room < 0:
            return number + 1
    return 1


def pairings_json(tournament: Tournament, pairings: list[Pairing]) -> list[PagePairingJson]:
    return [
        {**plain, "round": pairing.round, "overruled": tournament.is_overruled(pairing)}
        for pairing, plain in zip(
            pairings, answers.pairings_json(tournament, pairings), strict=True
        )
    ]


def changes(old: Page | None, new: Page) -> PageChangesJson:
    known = old.pairings if old else {}
    return {
        "since": old.tag if old else None,
        "tag": new.tag,
        "head": None if old and old.head == new.head else new.head,
        "entrants": None if old and old.entrants == new.entrants else new.entrants,
        "standings": None if old and old.standings == new.standings else new.standings,
        "pairings": [each for place, each in new.pairings.items() if known.get(place) != each],
        "dropped": [place for place in known if place not in new.pairings],
    }
