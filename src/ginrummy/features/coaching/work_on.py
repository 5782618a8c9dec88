"""What a player should work on: the themes that their last games are enough to name."""

import json
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from typing_extensions import TypedDict

from ginrummy.bots.analysis.grades import Example, GradedGame
from ginrummy.bots.analysis.themes import Theme, ThemeCost, to_work_on
from ginrummy.features.coaching.trend import Played, TrendJson, trend

RECENT_GAMES = 10
_NO_COST = ThemeCost(0, 0)


class ExampleJson(TypedDict):
    """The costliest mistake, in the game with this `id`. `hand` and `move` count from 1."""

    id: str
    hand: int
    move: int


class CostlyThemeJson(TypedDict):
    """`share` is of all the points lost, from 0 to 1. `trend` is null before ten games."""

    theme: Theme
    mistakes: int
    share: float
    trend: TrendJson | None
    example: ExampleJson


class ThemedGame(NamedTuple):
    id: str
    choices: int
    costs: dict[Theme, ThemeCost]
    examples: dict[Theme, Example]

    @staticmethod
    def of_result(result: Mapping[Any, Any]) -> "ThemedGame":
        themes = json.loads(result["themes"])
        costs = {Theme(name): ThemeCost(*cost) for name, cost in themes["costs"].items()}
        examples = {Theme(name): Example(*place) for name, place in themes["examples"].items()}
        return ThemedGame(result["table_id"], result["choices"], costs, examples)

    def played(self, theme: Theme) -> Played:
        return Played(self.choices, *self.costs.get(theme, _NO_COST))


def stored(graded: GradedGame) -> str:
    """For a result's `themes`."""
    return json.dumps({"costs": graded.themes, "examples": graded.examples}, separators=(",", ":"))


def themes(games: Sequence[ThemedGame]) -> list[CostlyThemeJson]:
    """The newest game comes first. Those past the recent ones serve only for trends."""
    recent = games[:RECENT_GAMES]
    lost = sum(cost.points_lost for game in recent for cost in game.costs.values())
    return [
        {
            "theme": theme,
            "mistakes": sum(game.played(theme).mistakes for game in recent),
            "share": sum(game.played(theme).points_lost for game in recent) / lost,
            "trend": trend([game.played(theme) for game in games]),
            "example": _costliest(recent, theme),
        }
        for theme in to_work_on([game.costs for game in recent])
    ]


def _costliest(games: Sequence[ThemedGame], theme: Theme) -> ExampleJson:
    example, table_id = max(
        (game.examples[theme], game.id) for game in games if theme in game.examples
    )
    return {"id": table_id, "hand": example.hand, "move": example.move}
