"""Checking a record: that each deal was the one promised, and that Hank saw only his own view."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from ginrummy.bots import hank
from ginrummy.bots.hank import compiler
from ginrummy.bots.hank.evaluation import Candidate
from ginrummy.bots.hank.player import moves_if_rounded_otherwise
from ginrummy.bots.levels import Level
from ginrummy.engine.cards import NAMES
from ginrummy.engine.errors import IllegalMove, quoted
from ginrummy.engine.game import Game
from ginrummy.engine.hand import Hand
from ginrummy.engine.moves import Move
from ginrummy.engine.record import BotSeat, Proof, Record
from ginrummy.engine.shuffle import check_cut, commitment_to, shuffled, with_first_hand_to
from ginrummy.engine.view import view_of

# Processors round differently, so moves this close in utility (0.001 of a point) are a tie.
TIE = 3e-5


class Finding(NamedTuple):
    message: str
    hand: int | None = None
    move: int | None = None


@dataclass
class Verdict:
    deals: int = 0  # found true
    moves: int = 0  # of Hank's, found to be his own
    differences: list[Finding] = field(default_factory=list)
    unchecked: list[Finding] = field(default_factory=list)


def verify(record: Record) -> Verdict:
    verdict, hank_played = Verdict(), any(proof.bot for proof in record.proofs)
    if not record.proofs:
        verdict.unchecked.append(Finding("No hand was dealt, so there is nothing to check."))
    for number, (hand, proof) in enumerate(zip(record.game.hands, record.proofs, strict=True), 1):
        faults = [Finding(fault, number) for fault in faults_in_deal(hand, proof)]
        verdict.differences += faults
        if missing := [
            name for name in ("secret", "commitment", "cuts") if getattr(proof, name) is None
        ]:
            gap = f"The deal can't be checked: the record has no {' and no '.join(missing)} for it."
            verdict.unchecked.append(Finding(gap, number))
        elif not faults:
            verdict.deals += 1
        if why := _why_not_replayable(proof.bot, hank_played):
            verdict.unchecked.append(Finding(f"Hank's moves can't be checked: {why}.", number))
    for difference in hanks_moves(record):
        compiler.compile_soon()
        if difference:
            verdict.differences.append(difference)
        else:
            verdict.moves += 1
    return verdict


def faults_in_deal(hand: Hand, proof: Proof) -> Iterator[str]:
    secret, commitment, cuts = proof.secret, proof.commitment, proof.cuts
    if None not in (secret, commitment) and commitment_to(secret or "") != _normalised(commitment):
        yield "The secret is not the one that the commitment promised."
    if cuts is None:
        return
    if proof.bot and cuts[proof.bot.seat]:
        yield f"Hank's cut must be empty, and it is {quoted(cuts[proof.bot.seat])}."
    for seat, cut in enumerate(cuts):
        try:
            check_cut(cut)
        except IllegalMove as error:
            yield f"Seat {seat}'s cut, {quoted(cut)}, could not have been made. {error}"
    if proof.first_hand_to is not None and any(cuts):
        yield "A deal that is cut can't name the seat that gets the first hand."
    if secret is None:
        return
    deck = hand.deck
    true_deck = with_first_hand_to(proof.first_hand_to, shuffled(secret, cuts), hand.dealer)
    if true_deck != deck:
        place = next(place for place, card in enumerate(deck) if card != true_deck[place])
        found, real = NAMES[deck[place]], NAMES[true_deck[place]]
        yield f"Card {place + 1} of the deck is {found}, but the secret and the cuts give {real}."


def _normalised(digest: str | None) -> str:
    """Hex digits mean the same in either case. A secret is hashed as text, so it stays as is."""
    return (digest or "").strip().lower()


def _why_not_replayable(bot: BotSeat | None, hank_played: bool) -> str | None:
    if bot is None:
        return "this hand doesn't say that he played it, as others do" if hank_played else None
    if bot.version is None:
        return "he was upgraded during the hand"
    if bot.version != hank.version():
        return f"his version was {quoted(bot.version)}, and this one is {hank.version()!r}"
    return None if bot.level in tuple(Level) else f"he has no level {quoted(bot.level)}"


def hanks_moves(record: Record) -> Iterator[Finding | None]:
    """For each one that can be checked: how it differs, or None if it is his own."""
    for hand, number, game, move in record.steps():
        bot = record.proofs[hand - 1].bot
        if bot is None or bot.seat != game.turn or _why_not_replayable(bot, True):
            continue
        view, level = view_of(game, bot.seat), Level(bot.level)
        [candidates] = hank.preferences([view], level)
        if move in _ties(game, candidates) or any(
            move == _as_recorded(game, each) for each in moves_if_rounded_otherwise(view, level)
        ):
            yield None
        else:
            expected = _as_recorded(game, candidates[0].move)
            fault = f'Hank played "{move}", but from his own view he plays "{expected}".'
            yield Finding(fault, hand, number)


def _ties(game: Game, candidates: list[Candidate]) -> Iterator[Move]:
    best = candidates[0]
    for candidate in candidates:
        if candidate.utility >= best.utility - TIE and candidate.is_gin == best.is_gin:
            yield _as_recorded(game, candidate.move)


def _as_recorded(game: Game, move: Move) -> Move:
    """The move with the layout that the engine gives a knock."""
    return game.play(move).hands[-1].history[-1][1]
