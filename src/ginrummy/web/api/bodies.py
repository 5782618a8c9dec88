"""The shapes of what is sent to the API. What the values mean is the service's to check."""

import datetime
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StrictBool, StrictInt

from ginrummy.bots.levels import Level
from ginrummy.service import text
from ginrummy.web.middleware import LARGEST_BODY

AnyCase = BeforeValidator(lambda word: word.strip().lower() if isinstance(word, str) else word)
CardText = Annotated[
    str,
    BeforeValidator(
        lambda cards: " ".join(map(str, cards)) if isinstance(cards, list) else cards,
        json_schema_input_type=str | list[str],
    ),
]
ID = f"^{text.ID.pattern}$"
_RULES = Field(None, description="A preset's name, or an object of house rules")


class Body(BaseModel):
    # Measuring a string also makes Pydantic refuse one that holds half a character.
    model_config = ConfigDict(str_max_length=LARGEST_BODY)


class EntryCode(Body):
    code: str | None = None


class NewGuest(EntryCode):
    name: str | None = None


class Amendment(Body):
    name: str | None = None
    settings: dict[str, Any] | None = Field(None, description="Replaces them all")
    merge_settings: dict[str, Any] | None = Field(None, description="Changes only these keys")
    merge_fields: dict[str, list[str]] | None = Field(
        None, description="For a key of `merge_settings`, the only fields or items to change"
    )


class NewHandoff(Body):
    table: str | None = Field(None, pattern=ID, description="The id of the table to open there")
    in_fragment: StrictBool = Field(False, description="Puts the code where no proxy sees it")


class Handoff(Body):
    code: str


class Password(Body):
    password: str


class Deletion(Body):
    password: str | None = Field(None, description="An account's. A guest has none")


class NewPassword(Password):
    new_password: str


class NewAccount(Password):
    name: str
    code: str | None = None


class SignIn(Password):
    name: str
    bring_games: StrictBool = False


class Recovery(Body):
    name: str
    recovery_code: str
    new_password: str
    bring_games: StrictBool = False


class Terms(Body):
    rules: Any = _RULES
    move_seconds: Annotated[StrictInt, Field(ge=5, le=604_800)] | None = None


class NewTable(Terms):
    opponent: Annotated[Literal["bot", "person"], AnyCase]
    level: Annotated[Level | None, AnyCase] = None
    private: StrictBool | None = Field(None, description="Always, with a clock of over an hour")
    name: str | None = None
    watchable: StrictBool = Field(False, description="For a private table: a public one always is")


class TableName(Body):
    name: str


class Retry(Body):
    hand: StrictInt
    seat: Annotated[StrictInt, Field(ge=0, le=1)]


class Move(Body):
    version: StrictInt
    move: str


class Position(Body):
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
    rules: Any = _RULES


class PuzzleAnswer(Body):
    move: str


class Day(Body):
    date: datetime.date


class Chat(Body):
    text: str
