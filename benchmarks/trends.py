"""How often the profile says that a theme is getting better, when it is and when it is not.

It draws players' histories from each level's games against Expert. The figure in docs/coaching.md
is for 10 or 20 games, with `--games 120`. A player who played ten games as Beginner and then ten as
Casual is told so of a named theme 24% of the time. After five as Beginner and five as Strong it is
57%, and after ten of each, 67%. Changes of rules or opponent are not allowed for.

python -m benchmarks.trends [--games N]
"""

import argparse
import random
from collections import Counter
from collections.abc import Iterator

from benchmarks.strength import SEED
from ginrummy.bots.analysis.grading import graded
from ginrummy.bots.arena.match import Match, play_round
from ginrummy.bots.arena.players import hank_player
from ginrummy.bots.levels import Level
from ginrummy.engine.record import Record
from ginrummy.engine.rules import preset
from ginrummy.features.coaching import work_on
from ginrummy.features.coaching.work_on import ThemedGame

PLAYERS = 2000
LEVELS = Level.BEGINNER, Level.CASUAL, Level.STRONG
# The earlier games' level and number, and then the later games'.
HISTORIES = [
    *((level, games, level, games) for level in LEVELS for games in (5, 10)),
    (Level.BEGINNER, 5, Level.STRONG, 5),
    (Level.BEGINNER, 10, Level.STRONG, 10),
    (Level.BEGINNER, 10, Level.CASUAL, 10),
    (Level.STRONG, 10, Level.BEGINNER, 10),
]


def against_expert(level: Level, games: int) -> Iterator[ThemedGame]:
    match = Match((level, Level.EXPERT), preset("standard"), games, SEED)
    players = hank_player(level), hank_player(Level.EXPERT)
    for numbers in match.rounds():
        for number, game in play_round(match, players, numbers)[1].items():
            made = graded(Record(match.names, game, ()), number % 2)
            result = {"table_id": "", "themes": work_on.stored(made), **made.performance._asdict()}
            yield ThemedGame.of_result(result)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="for each level")
    count, rng = parser.parse_args().games, random.Random(SEED)
    played = {level: list(against_expert(level, count)) for level in LEVELS}
    print(f"Of the themes named to {PLAYERS} players, whose games are drawn from those:")
    for before, earlier, after, later in HISTORIES:
        said = Counter[str]()
        for _ in range(PLAYERS):
            games = rng.sample(played[after], later) + rng.sample(played[before], earlier)
            for theme in work_on.themes(games)[:3]:
                assert theme["trend"]
                said[theme["trend"]["direction"]] += 1
        print(
            f"  {earlier:>2} as {before:<8} then {later:>2} as {after:<8}",
            *(f"{what} {said[what] / said.total():6.1%}" for what in ("better", "worse")),
            sep="   ",
        )


if __name__ == "__main__":
    main()
