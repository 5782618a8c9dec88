"""What a table has to tell one of its players. Pure, and worded from names alone."""

import re
from enum import Enum, auto
from math import ceil
from typing import NamedTuple

from ginrummy.engine.seats import Seat
from ginrummy.engine.tally import Reason
from ginrummy.i18n import Message, _
from ginrummy.table import clocks
from ginrummy.table.log import DECLINE, LAPSE, RESIGN
from ginrummy.table.meta import FORMER_PLAYER, Occupant, Seating, TableMeta
from ginrummy.table.setup import is_slow
from ginrummy.table.state import CalledOff, Status, Table

_HOUR, _DAY, _WEEK = 3600, 24 * 3600, 7 * 24 * 3600
# A table's notices are numbered in the order that they can happen. Each card move then has two
# numbers: for a turn that begins with it, and for the reminder to make it.
OFFER, _BEGUN, _FIRST_REMINDER, _FIRST_TURN, _END = 0, 1, 2, 3, 2**31 - 1
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")


class Kind(Enum):
    OFFER = auto()  # a challenge, or a slow game's rematch
    WAITING = auto()  # the table waits for the player, and will for long
    RESULT = auto()
    CALLED_OFF = auto()  # after a long wait
    PASSING = auto()  # of no more use to a player who was looking at the site when it happened
    WITHDRAWAL = auto()  # it only takes the place of an offer, on a device that was told of that


class Notice(NamedTuple):
    number: int
    kind: Kind
    title: Message
    text: Message
    seconds: int = _WEEK  # for how long it is worth delivering


class Place(NamedTuple):
    """A player's seat at a table, or the one that is kept for them."""

    table: Table
    meta: TableMeta
    seat: Seat
    opponent: Occupant

    @property
    def name(self) -> str:
        """The opponent's."""
        if not self.opponent.name:
            return FORMER_PLAYER
        name = _isolated(self.opponent.name)
        return _("{name} (bot)", name=name) if self.opponent.kind == "bot" else name


def place_of(table: Table, meta: TableMeta, player_id: str) -> Place | None:
    """None too while there is no opponent."""
    pair = [*meta.occupants, *filter(None, [meta.kept_for])]
    ids = [each.player_id for each in pair]
    if len(pair) < 2 or player_id not in ids:
        return None
    seat = ids.index(player_id)
    return Place(table, meta, seat, pair[1 - seat])


def latest(place: Place, now: float) -> Notice | None:
    """At most one, since a later thing makes an earlier one old news."""
    table = place.table
    if table.status is Status.WAITING:
        return _offer(place)
    if table.status is Status.FINISHED:
        return _result(place)
    if table.called_off:
        has_met = len(place.meta.occupants) == 2
        return (_called_off if has_met else _unaccepted)(place, table.called_off)
    if (due := reminder_due(place)) is not None and due <= now:
        return _reminder(place)
    if table.setup.is_slow and table.game.turn == place.seat:
        return _turn(place)
    return _begun(place)


def reminder_due(place: Place) -> float | None:
    """When half of a move's time is left of all that the player has, their reserve included."""
    deadline, seconds = clocks.deadline(place.table), _long_wait(place.table)
    return deadline - seconds / 2 if deadline and seconds and _is_awaited(place) else None


def _long_wait(table: Table) -> int:
    """The time for the present move or the first deal, if that is slow, and otherwise 0."""
    seconds = clocks.allowed(table) or 0
    return seconds if is_slow(seconds) else 0


def _is_awaited(place: Place) -> bool:
    return place.table.waits_for(place.seat)


def _movers(table: Table) -> list[Seat]:
    """Who made each card move of the game."""
    return [seat for hand in table.game.hands for seat, _move in hand.history]


def _offer(place: Place) -> Notice | None:
    if place.seat == 0:
        return None
    if place.meta.seating is Seating.CHALLENGE:
        text = _("{name} challenges you to a game of Gin Rummy.", name=place.name)
        return Notice(OFFER, Kind.OFFER, _("A challenge"), text)
    text = _("{name} would like to play again.", name=place.name)
    return Notice(OFFER, Kind.OFFER, _("Play again?"), text) if place.table.setup.is_slow else None


def _begun(place: Place) -> Notice | None:
    """Until the player has made a move."""
    table, meta, seat, _opponent = place
    if seat in _movers(table) or (seat == 1 and not meta.round):
        return None
    title = _("Your table is ready")
    if meta.round:
        title = _("Round {number} has begun", number=meta.round.number)
        tournament = _isolated(meta.round.name)
        text = _("You play {name} in {tournament}.", name=place.name, tournament=tournament)
    elif meta.seating is Seating.CHALLENGE:
        text = _("{name} has accepted your challenge.", name=place.name)
    else:
        text = _("{name} has sat down at your table.", name=place.name)
    waits = table.game.hand is None and _is_awaited(place) and (meta.round or table.setup.is_slow)
    seconds = table.setup.arrival_seconds or (_WEEK if table.setup.is_slow else _HOUR)
    return Notice(_BEGUN, Kind.WAITING if waits else Kind.PASSING, title, text, max(seconds, _HOUR))


def _turn(place: Place) -> Notice:
    """It is the same turn once the player has drawn."""
    table, hand = place.table, place.table.game.hand
    has_drawn = bool(hand and hand.history and hand.history[-1][0] == place.seat)
    number = _FIRST_TURN + 2 * (len(_movers(table)) - has_drawn)
    text = _("It’s your move against {name}.", name=place.name)
    # In whole days, so that the push service learns little of the clock.
    days = ceil((_long_wait(table) + table.reserve[place.seat]) / _DAY)
    return Notice(number, Kind.WAITING, _("Your turn"), text, max(days * _DAY, _WEEK))


def _reminder(place: Place) -> Notice:
    if place.table.game.hand:
        number = _FIRST_TURN + 2 * len(_movers(place.table)) + 1
        text = _("Move soon, or you will lose on time to {name}.", name=place.name)
    else:
        number = _FIRST_REMINDER
        text = _("Come to the table soon, or you will miss your game with {name}.", name=place.name)
    seconds = _long_wait(place.table) // 2
    return Notice(number, Kind.WAITING, _("Your time is running out"), text, seconds)


def _result(place: Place) -> Notice | None:
    """Of a slow game. A player who resigned, or made the last move, knows it already."""
    final = place.table.game.final
    if final is None or not place.table.setup.is_slow:
        return None
    has_won = final.winner == place.seat
    if final.reason is Reason.TIMEOUT:
        text = _("They ran out of time.") if has_won else _("You ran out of time.")
    elif final.reason is Reason.RESIGNED and has_won:
        text = _("They resigned.")
    elif final.reason is Reason.TARGET and _movers(place.table)[-1] != place.seat:
        text = _("The game was played to the end.")
    else:
        return None
    won, lost = (
        _("You won against {name}", name=place.name),
        _("You lost to {name}", name=place.name),
    )
    return Notice(_END, Kind.RESULT, won if has_won else lost, text)


def _called_off(place: Place, why: CalledOff) -> Notice | None:
    """A table that both had seats at, if either might have stayed away from it for long."""
    table, meta, seat, _opponent = place
    if why == (seat, RESIGN) or not (table.setup.is_slow or _long_wait(table)):
        return None
    title = _("A game with {name} was called off", name=place.name)
    if not meta.round:
        text = _("That one had no deal, so it counts for nobody.")
        return Notice(_END, Kind.CALLED_OFF, title, text)
    text = _("The tournament’s page says how it counts.")
    reason, winner = meta.round.ruling or (None, None)
    if winner == seat:
        title = _("You won against {name}", name=place.name)
        if reason == "no-show":
            text = _("They didn’t come to the table in time.")
    elif winner is not None:
        title = _("You lost to {name}", name=place.name)
    return Notice(_END, Kind.CALLED_OFF, title, text)


def _unaccepted(place: Place, why: CalledOff) -> Notice | None:
    """A challenge that was declined, was withdrawn or has lapsed."""
    name = place.name
    if place.seat == 1 and why.move != DECLINE:
        text = _("The challenge from {name} is no longer open.", name=name)
        return Notice(_END, Kind.WITHDRAWAL, _("A challenge"), text)
    if place.seat == 0 and why.move == DECLINE:
        kind = Kind.CALLED_OFF if place.table.setup.is_slow else Kind.PASSING
        text = _("{name} won’t play this one.", name=name)
        return Notice(_END, kind, _("Your challenge was declined"), text)
    if place.seat == 0 and why.move == LAPSE:
        text = _("{name} didn’t answer within a week.", name=name)
        return Notice(_END, Kind.CALLED_OFF, _("Your challenge has lapsed"), text)
    return None


def _isolated(name: str) -> str:
    """So that a right-to-left name can't reorder the words around it."""
    return f"\u2068{name}\u2069" if _RIGHT_TO_LEFT.search(name) else name
