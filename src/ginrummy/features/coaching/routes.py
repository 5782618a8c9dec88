"""Hints, the tutor, reviews, grades, the analysis board and puzzles."""

from typing import Annotated, Any

from fastapi import Depends, Query, Request
from pydantic import BeforeValidator, Field, StrictInt
from typing_extensions import TypedDict

from ginrummy import solo
from ginrummy.bots.analysis.answers import PuzzleVerdict
from ginrummy.bots.analysis.board import Question
from ginrummy.bots.analysis.drills import DrillKind
from ginrummy.bots.analysis.themes import Theme
from ginrummy.engine.spelling import Vocabulary, vocabulary, words_in
from ginrummy.features.coaching import analysis, drill, hints, progress, puzzles, reviews
from ginrummy.features.coaching.analysis import AnalysisJson, ViewAnalysisJson
from ginrummy.features.coaching.drill import DrillJson, DrillVerdictJson
from ginrummy.features.coaching.progress import ProgressJson
from ginrummy.features.coaching.puzzles import AnsweredPuzzleJson, PuzzleJson
from ginrummy.features.coaching.reviews import ReadinessJson, ReviewedGameJson
from ginrummy.i18n import _
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.service.feed import games
from ginrummy.service.tables import create
from ginrummy.solo import TableHintJson, TutorJson
from ginrummy.table.answers import TableJson
from ginrummy.table.meta import Seating
from ginrummy.web.api.answers import seated_at
from ginrummy.web.api.bodies import Body, Move, WithRules
from ginrummy.web.dependencies import Anyone, APlayer, OwnSeat, TheSite, members_only
from ginrummy.web.language import language_of
from ginrummy.web.middleware import address_of
from ginrummy.web.responses import Json, api_router

CardText = Annotated[
    str,
    BeforeValidator(
        lambda cards: " ".join(map(str, cards)) if isinstance(cards, list) else cards,
        json_schema_input_type=str | list[str],
    ),
]
router = api_router()


class Position(WithRules):
    view: dict[str, Any] | None = Field(None, description="A whole view, in place of all the rest")
    cards: CardText | None = Field(
        None, description="Eleven to ask what to throw, or ten with `top`"
    )
    top: CardText | None = None
    dead: CardText | None = Field(None, description="Any other discards, in any order")
    theirs: CardText | None = Field(None, description="Cards that the opponent is known to hold")
    taken: CardText | None = Field(
        None, description="Of eleven, the one just taken from the discards"
    )
    upcard: CardText | None = Field(
        None, description="The first up-card, for Oklahoma or doubled spades"
    )
    stock: StrictInt | None = None
    scores: tuple[StrictInt, StrictInt] | None = Field(
        None, description="One's own first; under Hollywood, those of game 1"
    )


class PuzzleAnswer(Body):
    move: str


class DrillAnswer(Body):
    cards: CardText


class Retry(Body):
    hand: StrictInt
    seat: Annotated[StrictInt, Field(ge=0, le=1)]
    move: StrictInt | None = Field(None, description="To start just before, counted from 1")


class BetterMove(Body):
    hand: StrictInt
    move: StrictInt = Field(description="The number of one of the caller's own, as in a review")
    instead: str


@router.get("/tables/{table_id}/hint")
async def hint(site: TheSite, caller: APlayer, seated: OwnSeat) -> Json[TableHintJson]:
    return Json(await hints.hint(site, caller, *seated))


@router.post("/tables/{table_id}/tutor")
async def tutor(site: TheSite, caller: APlayer, seated: OwnSeat, body: Move) -> Json[TutorJson]:
    return Json(await hints.tutor(site, caller, *seated, body.version, body.move))


@router.get("/tables/{table_id}/review")
async def review(
    request: Request, site: TheSite, caller: APlayer, seated: OwnSeat
) -> Json[ReviewedGameJson]:
    await games.mark_ending_seen(site, *seated)
    return Json(await reviews.review(site, caller, *seated, language_of(request)))


@router.post("/tables/{table_id}/review")
async def try_better_move(
    site: TheSite, caller: APlayer, seated: OwnSeat, body: BetterMove
) -> Json[PuzzleVerdict]:
    return Json(await reviews.verdict(site, caller, *seated, body.hand, body.move, body.instead))


@router.post("/tables/{table_id}/retry")
async def try_again(
    site: TheSite, caller: APlayer, seated: OwnSeat, body: Retry
) -> Json[TableJson]:
    setup = solo.retry(seated.room.table, body.hand, body.seat, body.move)
    return seated_at(caller, await create.open_table(site, caller, Seating.PRACTICE, setup))


@router.get("/reviewer")
async def reviewer(site: TheSite, caller: APlayer) -> Json[ReadinessJson]:
    return Json(await reviews.readiness(site, caller))


@router.get("/me/progress")
async def own_progress(site: TheSite, caller: APlayer) -> Json[ProgressJson]:
    return Json(await site.database.read(progress.progress, caller.id))


class WordsJson(TypedDict):
    """For each text: its cards in the notation, and whatever is no card as it was typed."""

    words: list[list[str]]


def _vocabulary_of(request: Request) -> Vocabulary:
    return vocabulary(language_of(request).translate)


@router.get("/cards", dependencies=[Depends(members_only)])
async def read_cards(
    request: Request, text: Annotated[list[str], Query(default_factory=list, max_length=10)]
) -> Json[WordsJson]:
    known = _vocabulary_of(request)
    return Json({"words": [list(words_in(each, known)) for each in text]})


@router.get("/drills/next", dependencies=[Depends(members_only)])
async def next_drill(
    request: Request, site: TheSite, kind: DrillKind = DrillKind.THROW
) -> Json[DrillJson]:
    return Json(await drill.new(site, address_of(request), kind))


@router.post("/drills/{drill_id}", dependencies=[Depends(members_only)])
async def answer_drill(
    request: Request, site: TheSite, drill_id: str, body: DrillAnswer
) -> Json[DrillVerdictJson]:
    return Json(await drill.answer(site, address_of(request), drill_id, body.cards))


@router.post("/analysis", dependencies=[Depends(members_only)])
async def analyse(
    request: Request, site: TheSite, caller: Anyone, body: Position
) -> Json[AnalysisJson | ViewAnalysisJson]:
    fields = body.model_dump(exclude={"rules", "view"}, exclude_none=True)
    if body.view is not None and not fields and body.rules is None:
        return Json(await analysis.analyse_view(site, caller, address_of(request), body.view))
    if body.view is not None or body.cards is None:
        raise Refusal(ErrorCode.MALFORMED, _("Send either “cards”, or a “view” and nothing else."))
    question = Question(rules=body.rules_at(site), vocabulary=_vocabulary_of(request), **fields)
    return Json(await analysis.analyse(site, caller, address_of(request), question))


@router.get("/puzzles/next")
async def next_puzzle(
    site: TheSite, caller: APlayer, theme: Theme | None = None
) -> Json[PuzzleJson]:
    return Json(await puzzles.next_for(site, caller, theme))


@router.post("/puzzles/{puzzle_id}")
async def answer_puzzle(
    site: TheSite, caller: APlayer, puzzle_id: str, body: PuzzleAnswer
) -> Json[AnsweredPuzzleJson]:
    return Json(await puzzles.answer(site, caller, puzzle_id, body.move))
