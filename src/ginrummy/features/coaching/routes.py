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
    """Ask for Expert's move, at a table that allows hints.

    It marks the game as helped, and leaves the table's version as it is.
    """
    return Json(await hints.hint(site, caller, *seated))


@router.post("/tables/{table_id}/tutor")
async def tutor(site: TheSite, caller: APlayer, seated: OwnSeat, body: Move) -> Json[TutorJson]:
    """Ask whether a move would be a clear mistake. The move is not made, and the game is marked as
    helped.
    """
    return Json(await hints.tutor(site, caller, *seated, body.version, body.move))


@router.get("/tables/{table_id}/review")
async def review(
    request: Request, site: TheSite, caller: APlayer, seated: OwnSeat
) -> Json[ReviewedGameJson]:
    """Expert's review of the caller's play.

    Between people, and in the daily deal, it is refused until the game is over.
    """
    await games.mark_ending_seen(site, *seated)
    return Json(await reviews.review(site, caller, *seated, language_of(request)))


@router.post("/tables/{table_id}/review")
async def try_better_move(
    site: TheSite, caller: APlayer, seated: OwnSeat, body: BetterMove
) -> Json[PuzzleVerdict]:
    """Judge the move `instead`, in place of one of the caller's own, as a puzzle's answer is
    judged.
    """
    return Json(await reviews.verdict(site, caller, *seated, body.hand, body.move, body.instead))


@router.post("/tables/{table_id}/retry")
async def try_again(
    site: TheSite, caller: APlayer, seated: OwnSeat, body: Retry
) -> Json[TableJson]:
    """Open a practice table against Hank with the deal of one `hand`, counted from 1. The caller
    gets the cards of `seat`.

    With `move`, counted as in a review, it starts just before that move, with the scores of the
    time. Otherwise it starts at the deal, and at 0–0 except under Hollywood.
    """
    setup = solo.retry(seated.room.table, body.hand, body.seat, body.move)
    return seated_at(caller, await create.open_table(site, caller, Seating.PRACTICE, setup))


@router.get("/reviewer")
async def reviewer(site: TheSite, caller: APlayer) -> Json[ReadinessJson]:
    """How much of Hank is compiled. A review waits until all of him is."""
    return Json(await reviews.readiness(site, caller))


@router.get("/me/progress")
async def own_progress(site: TheSite, caller: APlayer) -> Json[ProgressJson]:
    """The caller's last 500 graded games, their recent grade, and the themes to work on."""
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
    """Read the cards in up to ten texts, in English or the caller's language."""
    known = _vocabulary_of(request)
    return Json({"words": [list(words_in(each, known)) for each in text]})


@router.get("/drills/next", dependencies=[Depends(members_only)])
async def next_drill(
    request: Request, site: TheSite, kind: DrillKind = DrillKind.THROW
) -> Json[DrillJson]:
    """A new drill: which card is safest to `throw`, or which cards the other player may `hold`."""
    return Json(await drill.new(site, address_of(request), kind))


@router.post("/drills/{drill_id}", dependencies=[Depends(members_only)])
async def answer_drill(
    request: Request, site: TheSite, drill_id: str, body: DrillAnswer
) -> Json[DrillVerdictJson]:
    """Answer a drill, with `to_mark` of its `choices`."""
    return Json(await drill.answer(site, address_of(request), drill_id, body.cards))


@router.post("/analysis", dependencies=[Depends(members_only)])
async def analyse(
    request: Request, site: TheSite, caller: Anyone, body: Position
) -> Json[AnalysisJson | ViewAnalysisJson]:
    """A hint for any position, given as `cards` and what else is known, or as a `view` alone.

    Cards are text or a list, in English or the caller's language. The sentences in `assumed` say
    what was taken for granted. An impossible position is 422, and a hand that the caller must play
    unaided is 403.

    A view must be of a player who is to move, and one that some game could reach. It gets the same
    moves and figures as a hint at the table. It may leave out `turn`, `stock`, `discards`,
    `knock_limit`, `legal` and `drawn`, and under Hollywood `scores` and `hands_won`.
    """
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
    """The caller's next puzzle, of one `theme` or of any. It stays the same until it is answered.

    The site's own stock has none of the theme `other`, so that may answer 404.
    """
    return Json(await puzzles.next_for(site, caller, theme))


@router.post("/puzzles/{puzzle_id}")
async def answer_puzzle(
    site: TheSite, caller: APlayer, puzzle_id: str, body: PuzzleAnswer
) -> Json[AnsweredPuzzleJson]:
    """Answer a puzzle. The answer is a hint, with whether the move was `right`."""
    return Json(await puzzles.answer(site, caller, puzzle_id, body.move))
