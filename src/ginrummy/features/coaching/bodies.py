"""What is sent to ask for advice."""

from typing import Annotated

from pydantic import BeforeValidator, Field, StrictInt

from ginrummy.web.api.bodies import Body, WithRules

CardText = Annotated[
    str,
    BeforeValidator(
        lambda cards: " ".join(map(str, cards)) if isinstance(cards, list) else cards,
        json_schema_input_type=str | list[str],
    ),
]


class Position(WithRules):
    cards: CardText = Field(description="Eleven to ask what to throw, or ten with `top`")
    top: CardText | None = None
    dead: CardText | None = Field(None, description="Any other discards, in any order")
    theirs: CardText | None = Field(None, description="Cards that the opponent is known to hold")
    taken: CardText | None = Field(
        None, description="Of eleven, the one just taken from the discards"
    )
    upcard: CardText | None = Field(None, description="The first up-card, for Oklahoma")
    stock: StrictInt | None = None
    scores: tuple[StrictInt, StrictInt] | None = Field(None, description="One's own first")


class PuzzleAnswer(Body):
    move: str


class Retry(Body):
    hand: StrictInt
    seat: Annotated[StrictInt, Field(ge=0, le=1)]
