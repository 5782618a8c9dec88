"""All that one seat may know. Browsers, bots, hints and reviews get this and nothing else."""

from typing import Any, NamedTuple

from typing_extensions import TypedDict

from ginrummy.engine.cards import (
    NAMES,
    Card,
    CardJson,
    Cards,
    names,
    parse_card,
    parse_cards,
    parse_sequence,
)
from ginrummy.engine.errors import BadView, GinError
from ginrummy.engine.game import Game
from ginrummy.engine.moves import Move, parse_move
from ginrummy.engine.rules import Rules, RulesJson, parse_rules
from ginrummy.engine.seats import Pair, Seat
from ginrummy.engine.sheet import HOLLYWOOD_GAMES, Column, ColumnJson, Sheet
from ginrummy.engine.showdown import Result, ResultJson
from ginrummy.engine.tally import Final, FinalJson, tally


class ViewJson(TypedDict):
    """All that one seat may know. Pairs are in seat order, and docs/formats.md explains each key.

    Under Hollywood, `scores` and `hands_won` are those of the first of the `games` that is still
    open, or of the last.
    """

    seat: Seat
    rules: RulesJson
    scores: list[int]
    hands_won: list[int]
    games: list[ColumnJson] | None
    dealer: Seat
    turn: Seat | None
    upcard: CardJson | None
    knock_limit: int
    doubled: bool
    stock: int
    cards: list[CardJson]
    drawn: CardJson | None
    discards: list[CardJson]
    history: list[tuple[Seat, str]]
    legal: list[str]
    result: ResultJson | None
    final: FinalJson | None


class View(NamedTuple):
    seat: Seat
    rules: Rules
    scores: Pair[int]
    hands_won: Pair[int]
    dealer: Seat
    knock_limit: int
    turn: Seat | None = None
    upcard: Card | None = None
    stock: int = 0
    cards: Cards = 0
    discards: tuple[Card, ...] = ()
    history: tuple[tuple[Seat, Move], ...] = ()
    legal: tuple[Move, ...] = ()
    result: Result | None = None
    final: Final | None = None
    drawn: Card | None = None  # for display only: the bot protocol does not promise it
    hollywood: Sheet | None = None  # its three games, under that rule

    @property
    def doubled(self) -> bool:
        return self.upcard is not None and self.rules.doubled_under(self.upcard)

    def to_json(self) -> ViewJson:
        return {
            "seat": self.seat,
            "rules": self.rules.to_json(),
            "scores": list(self.scores),
            "hands_won": list(self.hands_won),
            "games": self.hollywood.games_json() if self.hollywood else None,
            "dealer": self.dealer,
            "turn": self.turn,
            "upcard": None if self.upcard is None else NAMES[self.upcard],
            "knock_limit": self.knock_limit,
            "doubled": self.doubled,
            "stock": self.stock,
            "cards": names(self.cards),
            "drawn": None if self.drawn is None else NAMES[self.drawn],
            "discards": [NAMES[card] for card in self.discards],
            "history": [(seat, move.text) for seat, move in self.history],
            "legal": [move.text for move in self.legal],
            "result": self.result.to_json() if self.result else None,
            "final": self.final.to_json() if self.final else None,
        }


def view_of(game: Game, seat: Seat) -> View:
    """Built by listing what to include, so that nothing new can leak by default."""
    rules, hand, turn = game.rules, game.hand, game.turn
    scores, hands_won, _final = game.sheet.current
    hollywood = game.sheet if rules.hollywood else None
    if hand is None:
        undealt = View(seat, rules, scores, hands_won, game.dealer, rules.knock_limit)
        return undealt._replace(final=game.final, hollywood=hollywood)
    # By position, which is faster than by keyword.
    return View(
        seat,
        rules,
        scores,
        hands_won,
        game.dealer,
        hand.knock_limit,
        turn,
        hand.upcard,
        hand.stock,
        hand.held[seat],
        hand.discards,
        hand.history,
        hand.legal() if turn == seat else (),
        hand.result,
        game.final,
        hand.drawn if turn == seat else None,
        hollywood,
    )


def parse_view(data: Any) -> View:
    """Without `drawn`, `result` and `final`, which no bot is promised. Raises BadView."""
    try:
        rules = parse_rules(data["rules"])
        return View(
            seat=_number(data["seat"], 1),
            rules=rules,
            scores=_pair(data["scores"]),
            hands_won=_pair(data["hands_won"]),
            dealer=_number(data["dealer"], 1),
            knock_limit=_number(data["knock_limit"], 10),
            turn=None if data["turn"] is None else _number(data["turn"], 1),
            upcard=None if data["upcard"] is None else parse_card(data["upcard"]),
            stock=_number(data["stock"], 31),
            cards=parse_cards(_text(data["cards"])),
            discards=parse_sequence(_text(data["discards"])),
            history=tuple((_number(seat, 1), parse_move(move)) for seat, move in data["history"]),
            legal=tuple(map(parse_move, data["legal"])),
            hollywood=_sheet(rules, data["games"]) if rules.hollywood else None,
        )
    except KeyError as missing:
        raise BadView(f"The view has no {missing}.") from None
    except GinError as error:
        raise BadView(str(error)) from None
    except (TypeError, ValueError, AttributeError):
        raise BadView("That is not the view of a player whose turn it is.") from None


def _text(cards: Any) -> str:
    return cards if isinstance(cards, str) else " ".join(cards)


def _number(value: object, most: int) -> int:
    if type(value) is not int or not 0 <= value <= most:
        raise ValueError(value)
    return value


def _pair(values: Any) -> Pair[int]:
    """A game that has ended is past the target, by at most a hand."""
    first, second = values
    return _number(first, 1000), _number(second, 1000)


def _sheet(rules: Rules, games: Any) -> Sheet:
    if len(games) != HOLLYWOOD_GAMES:
        raise ValueError(games)
    counts = [(_pair(game["scores"]), _pair(game["hands_won"])) for game in games]
    return Sheet(tuple(Column(*both, tally(rules, *both)) for both in counts))
