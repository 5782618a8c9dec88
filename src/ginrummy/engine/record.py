"""A game as one JSON file, which replays to the same result in every later release."""

import re
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from typing import Any, NamedTuple, NotRequired, cast

from typing_extensions import TypedDict

from ginrummy.engine.cards import NAMES, parse_deck
from ginrummy.engine.errors import BadRecord, GinError, quoted
from ginrummy.engine.game import Game
from ginrummy.engine.hand import Hand
from ginrummy.engine.moves import Move, parse_move
from ginrummy.engine.rules import PRESETS, Rules, parse_rules
from ginrummy.engine.seats import Pair, Seat
from ginrummy.engine.tally import Reason
from ginrummy.engine.text import parse_json
from ginrummy.engine.view import View, view_of

FORMAT = 1
MOST_BYTES = 5_000_000
_FORFEITS = [reason.value for reason in Reason if reason is not Reason.TARGET]
_LATER_RULES = ("spades_double", "shutout_doubles", "hollywood", "look_back")


class BotSeatJson(TypedDict):
    seat: Seat
    level: str
    version: str | None


class RecordedHandJson(TypedDict):
    """`secret`, `commitment` and `cuts` are there if a server or a device dealt the hand, `bot` if
    Hank played it, and `first_hand_to` if the deal was shared with other tables.
    """

    deck: str
    moves: list[str]
    secret: NotRequired[str]
    commitment: NotRequired[str]
    cuts: NotRequired[list[str]]
    bot: NotRequired[BotSeatJson]
    first_hand_to: NotRequired[Seat]


class ForfeitJson(TypedDict):
    reason: str
    loser: Seat


class RecordJson(TypedDict):
    """A whole game. `ended` is there only if it stopped short of the target."""

    format: int
    rules: dict[str, object]
    players: list[str]
    dealer: Seat
    hands: list[RecordedHandJson]
    ended: NotRequired[ForfeitJson]


@dataclass(frozen=True, slots=True)
class BotSeat:
    seat: Seat
    level: str
    version: str | None  # None if he was upgraded in the middle of the hand


@dataclass(frozen=True, slots=True)
class Proof:
    """What lets anyone check a hand. A hand with no committed shuffle has none of it."""

    secret: str | None = None
    commitment: str | None = None
    cuts: Pair[str] | None = None
    bot: BotSeat | None = None
    first_hand_to: Seat | None = None  # who gets the shuffle's first ten cards, even as dealer


class Faced(NamedTuple):
    """A move, and what its player saw just before it."""

    view: View
    move: Move


@dataclass(frozen=True, slots=True)
class Record:
    players: Pair[str]
    game: Game
    proofs: tuple[Proof, ...]  # one for each hand

    def deals(self) -> Iterator[tuple[Game, Hand]]:
        """The game just after each deal, with that hand as it ended. No move is replayed."""
        game = Game.new(self.game.rules, self._first_dealer)
        for hand in self.game.hands:
            game = game.deal(hand.deck)
            yield game, hand
            game = game.with_hand(hand)

    def steps(self, only_hand: int | None = None) -> Iterator[tuple[int, int, Game, Move]]:
        """Every card move: its hand's number and its own, from 1, and the game just before it."""
        for hand_number, (game, hand) in enumerate(self.deals(), 1):
            if only_hand in (None, hand_number):
                for move_number, (_, move) in enumerate(hand.history, 1):
                    yield hand_number, move_number, game, move
                    game = game.play(move)

    def faced_by(self, seat: Seat, only_hand: int | None = None) -> dict[tuple[int, int], Faced]:
        """Each of the seat's moves, by the hand's number and its own."""
        return {
            (hand_number, move_number): Faced(view_of(game, seat), move)
            for hand_number, move_number, game, move in self.steps(only_hand)
            if game.turn == seat
        }

    @property
    def _first_dealer(self) -> Seat:
        return self.game.hands[0].dealer if self.game.hand else self.game.dealer

    def to_json(self, hands_skipped: int = 0) -> RecordJson:
        game = self.game
        hands = zip(game.hands[hands_skipped:], self.proofs[hands_skipped:], strict=True)
        written: RecordJson = {
            "format": FORMAT,
            "rules": _rules_json(game.rules),
            "players": list(self.players),
            "dealer": self._first_dealer,
            "hands": [_hand_json(*both) for both in hands],
        }
        if game.final and game.final.reason is not Reason.TARGET:
            written["ended"] = {"reason": game.final.reason.value, "loser": 1 - game.final.winner}
        return written


def _rules_json(rules: Rules) -> dict[str, object]:
    """A rule that is younger than the format is left out of a game that has nothing to do with it,
    so a game has the same record in every release.
    """
    usual, preset = Rules().to_json(), PRESETS[rules.preset].to_json()
    return {
        name: value
        for name, value in rules.to_json().items()
        if not (name in _LATER_RULES and value == usual.get(name) == preset.get(name))
    }


def _hand_json(hand: Hand, proof: Proof) -> RecordedHandJson:
    shown = asdict(proof) | {"cuts": proof.cuts and list(proof.cuts)}
    written = {
        "deck": " ".join(NAMES[card] for card in hand.deck),
        "moves": [move.text for _, move in hand.history],
        **{key: value for key, value in shown.items() if value is not None},
    }
    return cast(RecordedHandJson, written)


def read_record(data: bytes) -> Record:
    """Replay the bytes of a record file. Raises BadRecord."""
    if len(data) > MOST_BYTES:
        raise BadRecord(f"A record is at most {MOST_BYTES // 1_000_000} MB.")
    if not data.strip():
        raise BadRecord("This is not JSON: it is empty. Save or download the record again.")
    try:
        written = parse_json(data)
    except GinError as error:
        raise BadRecord(str(error)) from None
    return parse_record(written)


def parse_record(written: Any) -> Record:
    """Replay a record that is already parsed JSON. Raises BadRecord."""
    hand_number = move_number = None
    try:
        game, players = _opening(written)
        proofs = []
        for hand_number, hand in enumerate(_field(written, "hands", list), 1):  # noqa: B007
            game = game.deal(parse_deck(_deck_text(hand)))
            proofs.append(_proof(hand))
            for move_number, move in enumerate(_field(hand, "moves", list, []), 1):  # noqa: B007
                game = game.play(parse_move(_typed(move, str, "A move")))
            move_number = None
        hand_number = None
        return Record(players, _ended(game, written), tuple(proofs))
    except GinError as error:
        raise BadRecord(str(error), hand_number, move_number) from None


def _opening(written: Any) -> tuple[Game, Pair[str]]:
    version = _field(_typed(written, dict, "A record"), "format", int)
    if version > FORMAT:
        raise GinError(f"This record has the newer format {quoted(version)}; upgrade ginrummy.")
    if version != FORMAT:
        raise GinError(f"There is no record format {quoted(version)}.")
    game = Game.new(parse_rules(written.get("rules", {})), _seat(written, "dealer"))
    return game, _two_texts(written, "players") or ("Seat 0", "Seat 1")


def _deck_text(hand: Any) -> str:
    deck = _typed(hand, dict, "A hand").get("deck")
    if isinstance(deck, list):
        return " ".join(_typed(card, str, "A card") for card in deck)
    return str(_field(hand, "deck", str))


def _proof(hand: dict[str, Any]) -> Proof:
    bot = _field(hand, "bot", dict, None)
    return Proof(
        secret=_field(hand, "secret", str, None),
        commitment=_field(hand, "commitment", str, None),
        cuts=_two_texts(hand, "cuts"),
        bot=None if bot is None else _bot(bot),
        first_hand_to=None if hand.get("first_hand_to") is None else _seat(hand, "first_hand_to"),
    )


def _bot(bot: dict[str, Any]) -> BotSeat:
    level = _field(bot, "level", str).strip().lower()
    return BotSeat(_seat(bot, "seat"), level, _field(bot, "version", str, None))


def _ended(game: Game, written: dict[str, Any]) -> Game:
    ended = _field(written, "ended", dict, None)
    if ended is None:
        return game
    reason = _field(ended, "reason", str).strip().lower()
    if reason not in _FORFEITS:
        raise GinError(f"A game ends early as {', '.join(_FORFEITS)}; not {quoted(reason)}.")
    if game.final:
        raise GinError('"ended" is for a game that stopped short of the target; this one did not.')
    return game.forfeit(_seat(ended, "loser"), Reason(reason))


_REQUIRED = object()
_SURROGATE = re.compile(r"[\ud800-\udfff]")
_KINDS = {dict: "an object", list: "a list", str: "text", int: "a whole number"}


def _typed(value: Any, kind: type, what: str) -> Any:
    if not isinstance(value, kind) or isinstance(value, bool):
        raise GinError(f"{what} must be {_KINDS[kind]}, not {quoted(value)}.")
    if isinstance(value, str) and _SURROGATE.search(value):
        raise GinError(f"{what} holds half of a character: {quoted(value)}.")
    return value


def _field(box: dict[str, Any], key: str, kind: type, default: Any = _REQUIRED) -> Any:
    if box.get(key) is not None:
        return _typed(box[key], kind, f'"{key}"')
    if default is _REQUIRED:
        raise GinError(f'"{key}" is missing.')
    return default


def _seat(box: dict[str, Any], key: str) -> Seat:
    seat: int = _field(box, key, int)
    if seat not in (0, 1):
        raise GinError(f'"{key}" must be seat 0 or 1, not {quoted(seat)}.')
    return seat


def _two_texts(box: dict[str, Any], key: str) -> Pair[str] | None:
    both = _field(box, key, list, None)
    if both is None:
        return None
    if len(both) != 2:
        raise GinError(f'"{key}" must have two entries, one for each seat.')
    return _typed(both[0], str, f'Each of "{key}"'), _typed(both[1], str, f'Each of "{key}"')
