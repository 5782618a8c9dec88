"""A game that deals its own hands."""

from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass, field
from random import Random, SystemRandom
from typing import TypeAlias

from ginrummy.engine import game as engine
from ginrummy.engine.cards import NEW_DECK, Deck
from ginrummy.engine.errors import GinError, quoted
from ginrummy.engine.record import Proof, Record, RecordJson
from ginrummy.engine.rules import RulesJson, parse_rules
from ginrummy.engine.view import view_of
from ginrummy.values.move import Move, move_from, parsed
from ginrummy.values.numbers import whole
from ginrummy.values.results import Column, Final, Result, columns_from, final_from, result_from
from ginrummy.values.view import View

# A preset's name, or house rules with an optional "preset".
AnyRules: TypeAlias = str | Mapping[str, object]


def seeded_deck(seed: str) -> Deck:
    """By `random()` alone, whose sequence Python promises to keep, unlike that of `shuffle`."""
    rng = Random(seed)
    return tuple(sorted(NEW_DECK, key=lambda _: rng.random()))


@dataclass(frozen=True, slots=True)
class Deals:
    """The decks of a record, if any, and after those the seed's."""

    seed: int
    recorded: tuple[Deck, ...] = ()

    def dealt(self, game: engine.Game) -> engine.Game:
        """The game with a new hand in it, if it needs one."""
        if game.final or game.turn is not None:
            return game
        number = len(game.hands)
        if number < len(self.recorded):
            return game.deal(self.recorded[number])
        return game.deal(seeded_deck(f"{self.seed}:{number}"))


@dataclass(frozen=True, slots=True, repr=False)
class Game:
    """A game at one moment, with every card in it. Make one with `new_game` or `load_game`."""

    _game: engine.Game
    _deals: Deals
    players: tuple[str, str] = ("Seat 0", "Seat 1")
    _loaded: Record | None = field(default=None, compare=False)

    @property
    def rules(self) -> RulesJson:
        return self._game.rules.to_json()

    @property
    def turn(self) -> int | None:
        """The seat to move: 0 or 1, or None once the game is over."""
        return self._game.turn

    @property
    def scores(self) -> tuple[int, int]:
        """Under Hollywood, those of the first game still open, or of the last."""
        return self._game.scores

    @property
    def games(self) -> tuple[Column, ...] | None:
        """Hollywood's three, or None under other rules."""
        return columns_from(self._game.sheet)

    @property
    def results(self) -> tuple[Result, ...]:
        """One for each finished hand."""
        return tuple(map(result_from, self._game.results))

    @property
    def final(self) -> Final | None:
        """None until the game is over."""
        return final_from(self._game.final) if self._game.final else None

    def view(self, seat: int | None) -> View:
        """What that seat may know."""
        if seat is None:
            raise GinError("Name seat 0 or 1: once a game is over, its turn is None.")
        return View(view_of(self._game, checked_seat(seat)))

    def play(self, move: str) -> "Game":
        """The game after this move by the seat whose turn it is. Raises GinError if illegal."""
        return Game(self._deals.dealt(self._game.play(parsed(move))), self._deals, self.players)

    def steps(self) -> Iterator[tuple["Game", Move]]:
        """Every move so far, each with the game just before it."""
        for *_, before, move in record_of(self).steps():
            yield Game(before, self._deals, self.players), move_from(move)

    def record(self) -> RecordJson:
        """The game so far, ready for `json.dump`."""
        return record_of(self).to_json()

    def __repr__(self) -> str:
        game, final = self._game, self._game.final
        to_move = "the hand is over" if game.turn is None else f"seat {game.turn} to move"
        state = f"seat {final.winner} won" if final else to_move
        score = f"{game.scores[0]}-{game.scores[1]}"
        return f"<Game {game.rules.preset}, hand {len(game.hands)}, {score}, {state}>"


def new_game(rules: AnyRules = "standard", *, seed: int | None = None) -> Game:
    """A dealt game. The seed decides the first dealer and every deck, in every release."""
    deals = Deals(SystemRandom().getrandbits(128) if seed is None else whole(seed, "A seed"))
    dealer = int(Random(f"{deals.seed}:dealer").random() < 0.5)
    return Game(deals.dealt(engine.Game.new(parse_rules(rules), dealer)), deals)


def game_from(record: Record) -> Game:
    """If it is played on past the record's last hand, that hand seeds the decks that follow."""
    decks = tuple(hand.deck for hand in record.game.hands)
    deals = Deals(int.from_bytes(decks[-1] if decks else ()), decks)
    return Game(deals.dealt(record.game), deals, record.players, record)


def record_of(game: Game) -> Record:
    """A game that was loaded keeps its proofs, and no hand is added to it."""
    return game._loaded or Record(game.players, game._game, (Proof(),) * len(game._game.hands))


def checked_seat(seat: int) -> int:
    if not isinstance(seat, Hashable) or seat not in (0, 1):
        raise GinError(f"A seat is 0 or 1, not {quoted(seat)}.")
    return int(seat)
