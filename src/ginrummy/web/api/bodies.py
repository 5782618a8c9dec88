"""The shapes of what is sent to the core. What the values mean is the service's to check."""

from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StrictBool, StrictInt

from ginrummy import text
from ginrummy.engine.rules import Rules, parse_rules
from ginrummy.service.site import Site
from ginrummy.service.tables.setups import PUBLIC_MOVE_SECONDS
from ginrummy.web.middleware import LARGEST_BODY

AnyCase = BeforeValidator(lambda word: word.strip().lower() if isinstance(word, str) else word)
ID = f"^{text.ID.pattern}$"


class Body(BaseModel):
    # Measuring a string also makes Pydantic refuse one that holds half a character.
    model_config = ConfigDict(str_max_length=LARGEST_BODY)


class EntryCode(Body):
    code: str | None = Field(default=None, description="A members-only site's entry code")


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


class WithRules(Body):
    rules: Any = Field(
        None,
        description="A preset's name, or an object of house rules. Those go on top of the site's "
        "own rules, unless they name a `preset`",
    )

    def rules_at(self, site: Site) -> Rules:
        """House rules that name no preset go on top of the site's own rules."""
        written = {} if self.rules is None else self.rules
        if isinstance(written, dict) and "preset" not in written:
            written = {**site.settings.rules.to_json(), **written}
        return parse_rules(written)


class Terms(WithRules):
    move_seconds: Annotated[StrictInt, Field(ge=5, le=604_800)] | None = Field(
        None,
        description="Null for no clock. If left out, it is 60 at a public table or in a "
        "tournament, and otherwise null. Over 3600 makes a slow game",
    )

    @property
    def public_move_seconds(self) -> int | None:
        """Strangers have a clock, unless the body says outright that there is none."""
        return self.move_seconds if "move_seconds" in self.model_fields_set else PUBLIC_MOVE_SECONDS


class Move(Body):
    version: StrictInt
    move: str


class Chat(Body):
    text: str
