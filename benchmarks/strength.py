"""How strong Hank is: against other programs, a blind copy of himself, and his own levels.

python -m benchmarks.strength [--games N] [--rival COMMAND] [FIGURE ...]
"""

import argparse
from contextlib import AbstractContextManager, nullcontext

from benchmarks.rivals import blind_expert, first_game_expert, openspiel_bot
from ginrummy.bots.arena.match import Match, Standings, play_round
from ginrummy.bots.arena.players import OUTSIDE, Player, open_player
from ginrummy.engine.rules import preset

SEED = 2027  # kept for the published figures: tune on any other
TIMEOUT = 120

FIGURES = {
    "simple": ("expert", "simple", "eaai"),
    "openspiel": ("expert", "openspiel", "eaai"),
    "blind-standard": ("expert", "blind", "standard"),
    "blind-classic": ("expert", "blind", "classic"),
    "hollywood": ("expert", "first-game", "hollywood"),
    "expert": ("expert", "strong", "standard"),
    "strong": ("strong", "casual", "standard"),
    "casual": ("casual", "beginner", "standard"),
    "beginner": ("beginner", "simple", "eaai"),
}
RIVALS: dict[str, Player] = {
    "openspiel": openspiel_bot,
    "blind": blind_expert,
    "first-game": first_game_expert,
}


def open_any_player(name: str) -> AbstractContextManager[Player]:
    return nullcontext(RIVALS[name]) if name in RIVALS else open_player(name, TIMEOUT)


def measure(first: str, second: str, rules: str, games: int, seed: int) -> None:
    with open_any_player(first) as one, open_any_player(second) as other:
        compare({first: one, second: other}, rules, games, seed)


def compare(players: dict[str, Player], rules: str, games: int, seed: int) -> None:
    """Two players, by their names."""
    first, second = players
    match, standings = Match((first, second), preset(rules), games, seed), Standings()
    for numbers in match.rounds():
        standings.add(play_round(match, [*players.values()], numbers)[0])
    low, high = standings.interval
    own, theirs = standings.to_json()["points_per_hand"]
    print(
        f"{first} against {second}, {rules}: {standings.share:.1%} ({low:.1%} to {high:.1%})"
        f" of {games:,} games; {own:.1f} points a hand to {theirs:.1f}",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("figures", nargs="*", help=f"of {', '.join(FIGURES)}; by default all")
    parser.add_argument("--games", type=int, default=4000)
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--rival", help="the command of an outside bot, to meet Expert under eaai")
    arguments = parser.parse_args()
    if unknown := set(arguments.figures) - set(FIGURES):
        parser.error(f"there is no figure {unknown.pop()!r}")
    if arguments.rival:
        measure("expert", OUTSIDE + arguments.rival, "eaai", arguments.games, arguments.seed)
    for figure in arguments.figures or ([] if arguments.rival else FIGURES):
        measure(*FIGURES[figure], arguments.games, arguments.seed)


if __name__ == "__main__":
    main()
