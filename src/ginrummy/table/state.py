"""A table as its log makes it: `Table.opened(setup)`, then `after(entry)` for each entry.

Pure, like the engine. To the engine's game it adds sitting down, being ready, the clocks and the
ways of leaving.
"""

from dataclasses import replace
from typing import NamedTuple

from ginrummy.engine.errors import IllegalMove
from ginrummy.engine.game import Game
from ginrummy.engine.moves import parse_move
from ginrummy.engine.record import BotSeat, Proof, Record
from ginrummy.engine.seats import Pair, Seat, by_seat
from ginrummy.engine.shuffle import check_cut, commitment_to, shuffled
from ginrummy.engine.tally import Reason
from ginrummy.store.log import Entry
from ginrummy.store.tables import Status
from ginrummy.table.setup import HANK_SEAT, Setup

JOIN, READY, RESIGN, CLAIM, TIMEOUT = "join", "ready", "resign", "claim", "timeout"
RESERVE_MOVES = 2
# A longer gap between two moves was a break, not play.
LONGEST_THINK = 120

_NOT_PLAYING = {
    Status.WAITING: "Nobody has sat down opposite you yet.",
    Status.FINISHED: "The game is over.",
    Status.CANCELLED: "This table was called off.",
}


def parse_table_move(text: str) -> str:
    """A player's move as the log writes it. Raises GinError."""
    word, *rest = text.split(maxsplit=1) or [""]
    word, cut = word.lower(), "".join(rest).strip()
    if word == READY:
        check_cut(cut)
        return f"{READY} {cut}".rstrip()
    return word if word in (RESIGN, CLAIM) and not cut else parse_move(text).text


class Table(NamedTuple):
    setup: Setup
    game: Game
    status: Status
    reserve: Pair[float]
    version: int = 0
    cuts: Pair[str | None] = (None, None)  # for the next deal; None until that seat is ready
    proofs: tuple[Proof, ...] = ()
    lull: int = 0  # the version at which the last hand ended
    since: float = 0.0  # when the present wait began
    played: bool = False  # whether a person has made a card move
    active_seconds: float = 0.0

    @staticmethod
    def opened(setup: Setup) -> "Table":
        game, reserve = Game(setup.rules, setup.dealer), RESERVE_MOVES * (setup.move_seconds or 0)
        if setup.deck:
            return Table(setup, game.deal(setup.deck), Status.PLAYING, (0, 0), proofs=(Proof(),))
        status = Status.PLAYING if setup.level else Status.WAITING
        return Table(setup, game, status, (reserve, reserve), cuts=_no_cuts(setup))

    @property
    def hand_number(self) -> int:
        """Of the hand in play or, between hands, of the next."""
        return len(self.proofs) + (self.status.is_open and self.game.turn is None)

    @property
    def commitment(self) -> str | None:
        if self.hand_number > len(self.proofs):
            return commitment_to(self.setup.secret(self.hand_number))
        return self.proofs[-1].commitment if self.proofs else None

    def is_in_the_hand_of(self, earlier: "Table") -> bool:
        """Whether one and the same hand is in play at both."""
        return self.lull == earlier.lull and None not in (self.game.turn, earlier.game.turn)

    def waits_for(self, seat: Seat) -> bool:
        if self.status is not Status.PLAYING:
            return False
        turn = self.game.turn
        return self.cuts[seat] is None if turn is None else turn == seat

    def deadline(self) -> float | None:
        """When the clock runs out on whoever is waited for."""
        if self.setup.move_seconds is None or self.status is not Status.PLAYING:
            return None
        turn = self.game.turn
        return self.since + self.setup.move_seconds + (0 if turn is None else self.reserve[turn])

    def overdue(self, now: float) -> tuple[Seat, str] | None:
        """The seat and the move that the clock makes for it, if its time has come."""
        deadline = self.deadline()
        if deadline is None or now < deadline:
            return None
        between_hands = self.game.hand is not None and self.game.turn is None
        return 0 if self.waits_for(0) else 1, READY if between_hands else TIMEOUT

    def record(self, players: Pair[str]) -> Record:
        """The finished hands, and once the game is over the unfinished one too."""
        game = self.game
        if self.status.is_open and game.turn is not None:
            last = game.earlier[-1] if game.earlier else None
            game = game._replace(earlier=game.earlier[:-1], hand=last)
        return Record(players, game, self.proofs[: len(game.hands)])

    def after(self, entry: Entry) -> "Table":
        """Raises IllegalMove."""
        word, _, cut = entry.move.partition(" ")
        if word == JOIN:
            return self._replace(version=entry.number, status=Status.PLAYING, since=entry.at)
        if self.status is not Status.PLAYING and not (word == RESIGN and self.status.is_open):
            raise IllegalMove(_NOT_PLAYING[self.status])
        if word == READY:
            return self._ready(entry, cut)
        if word == RESIGN:
            return self._lost_by(entry.seat, Reason.RESIGNED, entry)
        if word == TIMEOUT:
            return self._lost_by(entry.seat, Reason.TIMEOUT, entry)
        if word == CLAIM:
            return self._lost_by(1 - entry.seat, Reason.ABANDONED, entry)
        return self._card_move(entry)

    def _ready(self, entry: Entry, cut: str) -> "Table":
        if self.game.turn is not None:
            raise IllegalMove("The cards are dealt already.")
        if self.cuts[entry.seat] is not None:
            raise IllegalMove("You are ready already.")
        other_cut = self.cuts[1 - entry.seat]
        if other_cut is None:
            return self._replace(version=entry.number, cuts=by_seat(entry.seat, cut, None))
        cuts = by_seat(entry.seat, cut, other_cut)
        secret, level = self.setup.secret(self.hand_number), self.setup.level
        bot = BotSeat(HANK_SEAT, level.value, entry.bot_version) if level else None
        return self._replace(
            version=entry.number,
            game=self.game.deal(shuffled(secret, cuts)),
            cuts=_no_cuts(self.setup),
            proofs=(*self.proofs, Proof(secret, commitment_to(secret), cuts, bot)),
            since=entry.at,
            active_seconds=self._active_until(entry.at),
        )

    def _lost_by(self, loser: Seat, reason: Reason, entry: Entry) -> "Table":
        if self.game.hand is None:
            return self._replace(version=entry.number, status=Status.CANCELLED)
        game = self.game.forfeit(loser, reason)
        return self._replace(version=entry.number, status=Status.FINISHED, game=game)

    def _card_move(self, entry: Entry) -> "Table":
        seat, setup = entry.seat, self.setup
        if self.game.turn == 1 - seat:
            raise IllegalMove("It isn't your turn.")
        game = self.game.play(parse_move(entry.move))
        hand_over = game.turn is None
        by_hank = setup.level is not None and seat == HANK_SEAT
        overrun = max(0.0, entry.at - self.since - setup.move_seconds) if setup.move_seconds else 0
        return Table(
            setup,
            game,
            Status.FINISHED if game.final or (hand_over and setup.practice) else self.status,
            reserve=by_seat(seat, self.reserve[seat] - overrun, self.reserve[1 - seat]),
            version=entry.number,
            cuts=self.cuts,
            proofs=self._proofs_with(entry.bot_version) if by_hank else self.proofs,
            lull=entry.number if hand_over else self.lull,
            since=entry.at,
            played=self.played or not by_hank,
            active_seconds=self._active_until(entry.at),
        )

    def _active_until(self, now: float) -> float:
        gap = now - self.since if self.game.hand else 0
        return self.active_seconds + min(max(gap, 0), LONGEST_THINK)

    def _proofs_with(self, bot_version: str | None) -> tuple[Proof, ...]:
        proof = self.proofs[-1]
        if proof.bot is None or proof.bot.version == bot_version:
            return self.proofs
        return (*self.proofs[:-1], replace(proof, bot=replace(proof.bot, version=None)))


def _no_cuts(setup: Setup) -> Pair[str | None]:
    return (None, "" if setup.level else None)  # Hank is always ready, and never cuts
