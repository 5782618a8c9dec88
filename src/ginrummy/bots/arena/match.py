"""Two players, many games, and every deal played from both seats."""

import math
import statistics
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from ginrummy.bots.arena.outside import BotFault
from ginrummy.bots.arena.players import Player
from ginrummy.engine.cards import Deck
from ginrummy.engine.errors import GinError, IllegalMove
from ginrummy.engine.game import Game
from ginrummy.engine.moves import Move
from ginrummy.engine.record import Proof, Record, RecordJson
from ginrummy.engine.rules import Rules
from ginrummy.engine.seats import Pair, by_seat
from ginrummy.engine.view import view_of
from ginrummy.values.game import seeded_deck

# A round's games are played side by side, so that Hank can evaluate them in one batch.
SMALLEST_ROUND, LARGEST_ROUND, ENOUGH_ROUNDS = 32, 256, 16
MOST_VOID_HANDS = 30  # in a row
Z_95 = 1.96


@dataclass(frozen=True)
class Match:
    """Games 2n and 2n + 1 have the same decks. The first player has seat 0 in the even one."""

    names: Pair[str]
    rules: Rules
    games: int
    seed: int
    is_recorded: bool = False

    def rounds(self) -> list[range]:
        size = min(max(self.games // ENOUGH_ROUNDS // 2 * 2, SMALLEST_ROUND), LARGEST_ROUND)
        return [range(at, min(at + size, self.games)) for at in range(0, self.games, size)]

    def deck(self, game: int, hand: int) -> Deck:
        return seeded_deck(f"{self.seed}:{game // 2}:{hand}")

    def record(self, number: int, game: Game) -> Record:
        return Record(by_seat(number % 2, *self.names), game, (Proof(),) * len(game.hands))


@dataclass
class Standings:
    """Each list of two is by player, not by seat."""

    won: dict[int, bool] = field(default_factory=dict)  # by the first player, for each game
    hands: int = 0
    points: list[int] = field(default_factory=lambda: [0, 0])
    decisions: list[int] = field(default_factory=lambda: [0, 0])
    seconds: list[float] = field(default_factory=lambda: [0.0, 0.0])
    records: dict[int, RecordJson] = field(default_factory=dict)  # of one round: never added up

    def add(self, other: "Standings") -> None:
        self.won |= other.won
        self.hands += other.hands
        for player in (0, 1):
            self.points[player] += other.points[player]
            self.decisions[player] += other.decisions[player]
            self.seconds[player] += other.seconds[player]

    @property
    def share(self) -> float:
        return statistics.fmean(self.won.values())

    @property
    def interval(self) -> Pair[float]:
        """Of the share, at 95%. A pair of games shares its luck, so it counts as one sample."""
        pairs: dict[int, list[bool]] = {}
        for game, won in self.won.items():
            pairs.setdefault(game // 2, []).append(won)
        # Two made-up pairs, one won and one lost, keep a short match from looking certain.
        samples = [*map(statistics.fmean, pairs.values()), 0.0, 1.0]
        middle = statistics.fmean(samples)
        margin = Z_95 * statistics.stdev(samples) / math.sqrt(len(samples))
        return max(min(middle - margin, self.share), 0), min(max(middle + margin, self.share), 1)

    def to_json(self) -> dict[str, Any]:
        wins = sum(self.won.values())
        timings = zip(self.seconds, self.decisions, strict=True)
        return {
            "games": len(self.won),
            "wins": [wins, len(self.won) - wins],
            "share": round(self.share, 4),
            "interval": [round(bound, 4) for bound in self.interval],
            "hands": self.hands,
            "points_per_hand": [round(points / self.hands, 2) for points in self.points],
            "ms_per_decision": [round(1000 * took / max(made, 1), 3) for took, made in timings],
        }


@contextmanager
def faults_of(name: str) -> Iterator[None]:
    """Put the player's name in front of any fault."""
    try:
        yield
    except BotFault as fault:
        raise GinError(f'"{name}" {fault}') from None


def play_round(
    match: Match, players: Sequence[Player], numbers: range
) -> tuple[Standings, dict[int, Game]]:
    """Play these games of the match to the end. Raises GinError, naming a player at fault."""
    standings = Standings()
    games = {
        number: _dealt(match, number, Game.new(match.rules, number // 2 % 2)) for number in numbers
    }
    while any(game.final is None for game in games.values()):
        for player in (0, 1):
            seats = {n: seat for n, game in games.items() if game.turn == (seat := player ^ n % 2)}
            if not seats:
                continue
            views = [view_of(games[number], seat) for number, seat in seats.items()]
            with faults_of(match.names[player]):
                started = time.perf_counter()
                moves = players[player](views)
                standings.seconds[player] += time.perf_counter() - started
                standings.decisions[player] += len(views)
                for number, move in zip(seats, moves, strict=True):
                    games[number] = _dealt(match, number, _played(games[number], move))

    for number, game in games.items():
        standings.won[number] = game.final is not None and game.final.winner == number % 2
        standings.hands += len(game.hands)
        if match.is_recorded:
            standings.records[number] = match.record(number, game).to_json()
        for player in (0, 1):
            standings.points[player] += game.points[player ^ number % 2]
    return standings, games


def _played(game: Game, move: Move) -> Game:
    try:
        return game.play(move)
    except IllegalMove as error:
        raise BotFault(f'gave the illegal answer "{move}": {error}') from None


def _dealt(match: Match, number: int, game: Game) -> Game:
    """The game with a new hand in it, if it needs one."""
    if game.final or game.turn is not None:
        return game
    latest = game.results[-MOST_VOID_HANDS:]
    if sum(result.winner is None for result in latest) == MOST_VOID_HANDS:
        first, second = match.names
        raise GinError(f'"{first}" and "{second}" played {MOST_VOID_HANDS} void hands in a row.')
    return game.deal(match.deck(number, len(game.hands)))
