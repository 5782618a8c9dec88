"""Two bots, measured against each other."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from ginrummy.bots.levels import Level
from ginrummy.engine.errors import GinError, quoted
from ginrummy.engine.rules import parse_rules
from ginrummy.library.hank import Hank
from ginrummy.values.game import AnyRules
from ginrummy.values.numbers import whole
from ginrummy.values.view import View

if TYPE_CHECKING:
    from ginrummy.bots.arena.players import Player

MOST_GAMES = 10_000_000


@dataclass(frozen=True, slots=True)
class Standings:
    """Pairs are by player. `share` is the first one's, of the games, and `interval` its 95% one."""

    wins: tuple[int, int]
    share: float
    interval: tuple[float, float]


def play_match(
    first: Callable[[View], str],
    second: Callable[[View], str],
    *,
    games: int = 100,
    rules: AnyRules = "standard",
    seed: int = 0,
) -> Standings:
    """The games of `ginrummy arena`, in this process: each deal is played from both seats.

    Views of different games come mixed together, so a bot should keep nothing between them.
    """
    from ginrummy.bots.arena import match as arena

    games, seed = whole(games, "The number of games", least=1), whole(seed, "A seed")
    if games > MOST_GAMES:
        raise GinError(f"A match has {MOST_GAMES:,} games at most.")
    players, standings = [_player(first), _player(second)], arena.Standings()
    one, other = (getattr(bot, "__name__", repr(bot)) for bot in (first, second))
    match = arena.Match((one, other), parse_rules(rules), games, seed)
    for numbers in match.rounds():
        standings.add(arena.play_round(match, players, numbers)[0])
    report = standings.to_json()
    return Standings(tuple(report["wins"]), report["share"], tuple(report["interval"]))


def _player(bot: Callable[[View], str]) -> "Player":
    from ginrummy.bots.arena import function, players

    if not callable(bot):
        raise GinError(f"A bot is a function of a view, or a Hank; not {quoted(bot)}.")
    # Hank is much faster when he is given many views at once.
    if type(bot) is Hank:
        return players.hank_player(Level(bot.level))
    return partial(function.ask, bot)
