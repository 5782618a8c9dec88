"""Whether a planted fault heads a player's list of themes, and how much is left as `other`.

For each theme, 60 players who are Expert but for one habit play five games. It heads the list for
56 of those who keep high cards, and for all 60 with each other habit. Expert is told of none.
`other` holds 3.0% of the points that Beginner loses, 2.8% of Casual's and 5.2% of Strong's. Always
throwing the lowest stray card is mostly called `dangerous-discard`.

python -m benchmarks.themes [--players N] [--hanks N] [--seed N]
"""

import argparse
from collections import Counter
from collections.abc import Iterator

from benchmarks.faults import FAULTS, expert_but_for
from benchmarks.strength import SEED
from ginrummy.bots.analysis.grades import GradedGame
from ginrummy.bots.analysis.grading import graded
from ginrummy.bots.analysis.themes import Theme, to_work_on
from ginrummy.bots.arena.match import Match, play_round
from ginrummy.bots.arena.players import Player, hank_player
from ginrummy.bots.levels import DEFAULT_LEVEL, Level
from ginrummy.engine.record import Record
from ginrummy.engine.rules import preset

GAMES = 5  # of each player


def graded_games(player: Player, games: int, seed: int) -> Iterator[GradedGame]:
    """Against the site's default level. No two have the same deals."""
    match = Match(("player", DEFAULT_LEVEL), preset("standard"), 2 * games, seed)
    players = player, hank_player(DEFAULT_LEVEL)
    for numbers in match.rounds():
        for game in play_round(match, players, numbers[::2])[1].values():
            yield graded(Record(match.names, game, ()), 0)


def heads_of_lists(games: list[GradedGame]) -> Counter[str]:
    """What each player is told to work on first."""
    themes = [game.themes for game in games]
    lists = (to_work_on(themes[first : first + GAMES]) for first in range(0, len(games), GAMES))
    return Counter(named[0] if named else "none" for named in lists)


def report(name: str, games: list[GradedGame]) -> None:
    heads = ", ".join(f"{head} {count}" for head, count in heads_of_lists(games).most_common())
    lost = sum(game.performance.points_lost for game in games)
    print(f"{name}: loses {lost / len(games):.1f} points of a hand a game\n  told first: {heads}")
    by_theme = {
        theme: sum(game.themes[theme].points_lost for game in games if theme in game.themes)
        for theme in Theme
    }
    shares = [f"{theme} {points / lost:.1%}" for theme, points in by_theme.items() if points]
    print(f"  of the points lost: {', '.join(shares) or 'none'}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=60, help="with each fault")
    parser.add_argument("--hanks", type=int, default=20, help="players at each of his levels")
    parser.add_argument("--seed", type=int, default=SEED)
    arguments = parser.parse_args()
    for level in Level:
        games = graded_games(hank_player(level), GAMES * arguments.hanks, arguments.seed)
        report(level, list(games))
    for theme, habit in FAULTS.items():
        games = graded_games(expert_but_for(habit), GAMES * arguments.players, arguments.seed)
        report(f"{theme} ({habit.__name__})", list(games))


if __name__ == "__main__":
    main()
