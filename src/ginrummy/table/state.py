"""A table as its log makes it: `Table.opened(setup)`, then `after(entry)` for each entry.

To the engine's game it adds sitting down, being ready, undo, the time used, and ways of leaving.
"""

from dataclasses import replace
from enum import StrEnum
from functools import reduce
from math import inf
from typing import NamedTuple

from ginrummy.engine.errors import IllegalMove
from ginrummy.engine.game import Game
from ginrummy.engine.moves import parse_move
from ginrummy.engine.record import BotSeat, Proof, Record
from ginrummy.engine.seats import Pair, Seat, by_seat
from ginrummy.engine.shuffle import commitment_to, shuffled, with_first_hand_to
from ginrummy.engine.tally import Reason
from ginrummy.i18n import _
from ginrummy.table.log import (
    CLAIM,
    DECLINE,
    JOIN,
    JOIN_UNRATED,
    LAPSE,
    READY,
    RESIGN,
    STOP,
    TIMEOUT,
    UNDO,
    VACATE,
    Entry,
)
from ginrummy.table.setup import BOT_SEAT, Counted, Prepared, Setup, Shuffled

RESERVE_MOVES = 2
# A longer gap between two moves was a break, not play.
LONGEST_THINK = 120


class Status(StrEnum):
    WAITING = "waiting"
    PLAYING = "playing"
    FINISHED = "finished"
    CANCELLED = "cancelled"

    @property
    def is_open(self) -> bool:
        return self is Status.WAITING or self is Status.PLAYING


class CalledOff(NamedTuple):
    """Why a table ended with no game played: the log's last entry, and whose it was."""

    seat: Seat
    move: str


_NOT_PLAYING = {
    Status.WAITING: _("Nobody has sat down opposite you yet."),
    Status.FINISHED: _("The game is over."),
    Status.CANCELLED: _("This table was called off."),
}
_TABLE_MOVES = frozenset([JOIN, READY, RESIGN, DECLINE, LAPSE, TIMEOUT, CLAIM, STOP, UNDO, VACATE])
_PLAYING = Status.PLAYING  # reading a member from its enum is slow in Python 3.11


class Table(NamedTuple):
    setup: Setup
    game: Game
    status: Status
    reserve: Pair[float]
    version: int = 0
    cuts: Pair[str | None] = (None, None)  # for the next deal; None until that seat is ready
    proofs: tuple[Proof, ...] = ()  # one for each hand dealt
    hand_ended_version: int = 0
    waiting_since: float = 0.0  # for the present move
    played: bool = False  # whether a person has made a card move
    active_seconds: float = 0.0
    rated: bool = False
    undos: int = 0
    dealt_version: int = 0
    early_cuts: int = 0  # how many of the last entries are cuts, made while a hand was in play
    called_off: CalledOff | None = None

    @staticmethod
    def opened(setup: Setup) -> "Table":
        game = Game.new(setup.rules, setup.dealer)
        reserve = RESERVE_MOVES * (setup.move_seconds or 0)
        status = Status.PLAYING if setup.has_one_player else Status.WAITING
        table = Table(
            setup,
            game,
            status,
            (reserve, reserve),
            cuts=_no_cuts(setup),
            rated=Counted.RATING in setup.counts,
        )
        if isinstance(setup.deals, Prepared):
            for deck, moves in setup.deals.hands:
                game = reduce(Game.play, moves, game.deal(deck))
            return table._replace(game=game, proofs=(Proof(),) * len(game.hands))
        return table

    @property
    def hand_number(self) -> int:
        """Of the hand in play or, between hands, of the next."""
        return len(self.proofs) + (self.status.is_open and self.game.turn is None)

    @property
    def commitment(self) -> str | None:
        if self.hand_number > len(self.proofs):
            return self.next_commitment
        return self.proofs[-1].commitment if self.proofs else None

    @property
    def next_commitment(self) -> str | None:
        """Of the hand that a cut made now would be for."""
        deals = self.setup.deals
        if not (self.status.is_open and isinstance(deals, Shuffled)):
            return None
        return commitment_to(deals.secret(len(self.proofs) + 1))

    def is_in_same_hand_as(self, earlier: "Table") -> bool:
        """Whether one hand is in play at both, and nobody has cut for the next in between."""
        in_play = None not in (self.game.turn, earlier.game.turn)
        return in_play and (self.dealt_version, self.cuts) == (earlier.dealt_version, earlier.cuts)

    def is_helped(self, advised: bool) -> bool:
        """Advice leaves no entry in the log, so the caller says whether there was any."""
        return advised or self.undos > 0

    def waits_for(self, seat: Seat) -> bool:
        if self.status is not _PLAYING:
            return False
        turn = self.game.turn
        return self.cuts[seat] is None if turn is None else turn == seat

    def played_from(self, seat: Seat) -> Seat:
        """The seat that this one's player is shown, and moves for."""
        return (self.game.turn or 0) if self.setup.same_device else seat

    def takes_cut_from(self, seat: Seat) -> bool:
        """In a slow game, a player may be ready for a deal long before it is due."""
        is_due = self.status is Status.PLAYING and self.game.turn is None
        return self.cuts[seat] is None and (is_due or (self.setup.is_slow and self.status.is_open))

    def record(self, players: Pair[str]) -> Record:
        """The finished hands, and once the game is over the unfinished one too."""
        game = self.game
        if self.status.is_open and game.turn is not None:
            last = game.earlier[-1] if game.earlier else None
            game = game._replace(earlier=game.earlier[:-1], hand=last)
        return Record(players, game, self.proofs[: len(game.hands)])

    def after(self, entry: Entry) -> "Table":
        """Raises IllegalMove."""
        word, _space, cut = entry.move.partition(" ")
        if word not in _TABLE_MOVES and self.status is _PLAYING:
            return self._card_move(entry)
        if word == JOIN:
            return self._replace(
                version=entry.number,
                status=Status.PLAYING,
                waiting_since=entry.at,
                rated=self.rated and entry.move != JOIN_UNRATED,
            )
        needs_no_opponent = word in (RESIGN, DECLINE, LAPSE) or (
            word == READY and self.setup.is_slow
        )
        if self.status is not Status.PLAYING and not (needs_no_opponent and self.status.is_open):
            raise IllegalMove(_NOT_PLAYING[self.status])
        if word == READY:
            return self._ready(entry, cut)
        if word in (RESIGN, DECLINE, LAPSE):
            return self._lost_by(entry.seat, Reason.RESIGNED, entry)
        if word == TIMEOUT:
            return self._lost_by(entry.seat, Reason.TIMEOUT, entry)
        if word == CLAIM:
            return self._lost_by(1 - entry.seat, Reason.ABANDONED, entry)
        if word == VACATE:
            return self._vacated(entry)
        if word == STOP:  # any hands are void, so the table is like one that never had a deal
            void, why = Table.opened(self.setup), CalledOff(entry.seat, STOP)
            return void._replace(version=entry.number, status=Status.CANCELLED, called_off=why)
        return self._replace(
            version=entry.number,
            game=self.game.undo(entry.seat),
            undos=self.undos + 1,
            waiting_since=entry.at,
            active_seconds=self._active_until(entry.at),
        )

    def _ready(self, entry: Entry, cut: str) -> "Table":
        in_play = self.game.turn is not None
        if in_play and not self.setup.is_slow:
            raise IllegalMove(_("The cards are dealt already."))
        if self.cuts[entry.seat] is not None:
            raise IllegalMove(_("You are ready already."))
        cuts = by_seat(entry.seat, cut, self.cuts[1 - entry.seat])
        ready = self._replace(version=entry.number, cuts=cuts, early_cuts=self.early_cuts + in_play)
        return ready if in_play or None in cuts else ready._dealt(entry)

    def _dealt(self, entry: Entry) -> "Table":
        """Deal the next hand. A seat that has made no cut gets an empty one."""
        deals, bot = self.setup.deals, self.setup.bot
        if isinstance(deals, Prepared):
            raise IllegalMove(_("The cards are dealt already."))
        cuts = (self.cuts[0] or "", self.cuts[1] or "") if deals.uses_cuts else ("", "")
        secret, first = deals.secret(self.hand_number), deals.first_hand_to(self.hand_number)
        bot_seat = BotSeat(BOT_SEAT, bot.level, entry.bot_version) if bot else None
        return self._replace(
            dealt_version=entry.number,
            game=self.game.deal(
                with_first_hand_to(first, shuffled(secret, cuts), self.game.dealer)
            ),
            cuts=_no_cuts(self.setup),
            proofs=(*self.proofs, Proof(secret, commitment_to(secret), cuts, bot_seat, first)),
            waiting_since=entry.at,
            active_seconds=self._active_until(entry.at),
        )

    def _vacated(self, entry: Entry) -> "Table":
        """The host's cut goes too, so that no later deal comes while they are away."""
        if self.game.hand:
            raise IllegalMove(_("The cards are dealt already."))
        return Table.opened(self.setup)._replace(version=entry.number)

    def _lost_by(self, loser: Seat, reason: Reason, entry: Entry) -> "Table":
        if self.game.hand is None:
            why = CalledOff(loser, entry.move)
            return self._replace(version=entry.number, status=Status.CANCELLED, called_off=why)
        game = self.game.forfeit(loser, reason)
        return self._replace(version=entry.number, status=Status.FINISHED, game=game)

    def _card_move(self, entry: Entry) -> "Table":
        seat, setup = entry.seat, self.setup
        if self.game.turn == 1 - seat:
            raise IllegalMove(_("It isn't your turn."))
        game = self.game.play(parse_move(entry.move))
        hand_over = game.turn is None
        table_over = game.final or (hand_over and len(self.proofs) == setup.last_hand)
        by_bot = seat == BOT_SEAT and setup.bot is not None
        overrun = entry.at - self.waiting_since - (setup.move_seconds or inf)
        after = Table(  # by position, which is faster than by keyword
            setup,
            game,
            Status.FINISHED if table_over else self.status,
            self._reserve_less(seat, overrun) if overrun > 0 else self.reserve,
            entry.number,
            self.cuts,
            self._proofs_with(entry.bot_version) if by_bot else self.proofs,
            entry.number if hand_over else self.hand_ended_version,
            entry.at,
            self.played or not by_bot,
            self._active_until(entry.at),
            self.rated,
            self.undos,
            self.dealt_version,
        )
        return after._dealt(entry) if hand_over and not table_over and setup.is_slow else after

    def _reserve_less(self, seat: Seat, seconds: float) -> Pair[float]:
        return by_seat(seat, self.reserve[seat] - seconds, self.reserve[1 - seat])

    def _active_until(self, now: float) -> float:
        gap = now - self.waiting_since if self.game.hand else 0
        return self.active_seconds + min(max(gap, 0), LONGEST_THINK)

    def _proofs_with(self, bot_version: str | None) -> tuple[Proof, ...]:
        """A hand in which Hank was upgraded has no one version."""
        proof = self.proofs[-1]
        if proof.bot is None or proof.bot.version == bot_version:
            return self.proofs
        return (*self.proofs[:-1], replace(proof, bot=replace(proof.bot, version=None)))


def _no_cuts(setup: Setup) -> Pair[str | None]:
    """With one player, the other seat is always ready, and never cuts."""
    return None, "" if setup.has_one_player else None
