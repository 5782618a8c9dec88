"""Checking a record that a device sent. The jobs run in a worker, and refuse with GinError."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from hashlib import sha256
from typing import NamedTuple

from ginrummy import solo
from ginrummy.bots.levels import Level
from ginrummy.engine.errors import BadRecord, GinError
from ginrummy.engine.record import BotSeat, Proof, Record, parse_record
from ginrummy.engine.seats import Seat
from ginrummy.engine.shuffle import commitment_to
from ginrummy.engine.tally import Reason
from ginrummy.i18n import _
from ginrummy.table.log import READY, RESIGN, Entry
from ginrummy.table.replaying import replayed
from ginrummy.table.setup import BOT_SEAT, Recorded, Setup
from ginrummy.table.state import Table

PLAYER_SEAT = 0
# The rules that make a game longest bring about 4,500. Each costs time to check and to review.
MOST_MOVES = 12_000
_STORABLE = re.compile(r"[ -~]{1,128}")


class Upload(NamedTuple):
    """A finished table, and the log that makes it. Its entries have no table's id or time yet."""

    table: Table
    log: list[Entry]
    digest: str
    commitments: list[str]


class _Deal(NamedTuple):
    secret: str
    cut: str  # the player's
    hank: BotSeat


def read(written: object) -> Upload:
    """All but Hank's moves are checked here, which takes little time."""
    try:
        record = parse_record(written)
        _check_length(record)
        _check_ending(record)
        deals = list(_deals(record))
    except BadRecord as error:
        raise _refused(error) from None
    log = [
        Entry("", number, seat, move, 0, version)
        for number, (seat, move, version) in enumerate(_moves(record, deals), 1)
    ]
    table = replayed(Table.opened(_setup(record, deals)), log)
    nameless = json.dumps(table.record(("", "")).to_json(), sort_keys=True)
    commitments = [commitment_to(deal.secret) for deal in deals]
    return Upload(table, log, sha256(nameless.encode()).hexdigest(), commitments)


def check_hank(record: Record) -> None:
    """In the hands that this version of him played. It stops at the first difference."""
    from ginrummy.bots.analysis.verify import hanks_moves

    if difference := next(filter(None, hanks_moves(record)), None):
        raise _refused(BadRecord(*difference))


def _refused(error: BadRecord) -> GinError:
    reason = error.located("record") if error.place else error.message
    # Translators: the reason is a whole sentence, which may be in English.
    return GinError(_("The site can’t accept this game. {reason}", reason=reason))


def _check_length(record: Record) -> None:
    if sum(len(hand.history) for hand in record.game.hands) > MOST_MOVES:
        raise BadRecord(f"It has more than {MOST_MOVES:,} moves.")


def _check_ending(record: Record) -> None:
    final = record.game.final
    if final is None or not record.proofs:
        raise BadRecord("It is not finished." if record.proofs else "No hand was dealt.")
    if final.reason is not Reason.TARGET and (final.reason, final.winner) != (
        Reason.RESIGNED,
        BOT_SEAT,
    ):
        raise BadRecord("A game against Hank ends early only if seat 0 resigns.")


def _deals(record: Record) -> Iterator[_Deal]:
    from ginrummy.bots.analysis.verify import faults_in_deal

    first = record.proofs[0].bot
    for number, (hand, proof) in enumerate(zip(record.game.hands, record.proofs, strict=True), 1):
        deal = _deal(proof, number)
        if deal.hank.level not in tuple(Level) or (first and deal.hank.level != first.level):
            raise BadRecord(f"Hank plays a whole game at one level: {', '.join(Level)}.", number)
        if fault := next(faults_in_deal(hand, proof), None):
            raise BadRecord(fault, number)
        yield deal


def _deal(proof: Proof, number: int) -> _Deal:
    if proof.bot is None or proof.bot.seat != BOT_SEAT:
        raise BadRecord("It is not against Hank, with the player in seat 0.", number)
    if proof.secret is None or proof.commitment is None or proof.cuts is None:
        raise BadRecord("The deal lacks its secret, its commitment or its cuts.", number)
    if proof.first_hand_to is not None:
        raise BadRecord("It is a shared deal, which only a site makes.", number)
    texts = (text for text in (proof.secret, proof.bot.version) if text is not None)
    if not all(map(_STORABLE.fullmatch, texts)):
        raise BadRecord("A secret or a version is 1 to 128 printable ASCII characters.", number)
    return _Deal(proof.secret, proof.cuts[PLAYER_SEAT], proof.bot)


def _setup(record: Record, deals: list[_Deal]) -> Setup:
    """That of any game against Hank, but for who shuffled."""
    usual = solo.against_hank(record.game.rules, Level(deals[0].hank.level), seed="")
    hank_checked = all(deal.hank.version == solo.hanks_version() for deal in deals)
    recorded = Recorded(tuple(deal.secret for deal in deals), hank_checked)
    return replace(usual, dealer=record.game.hands[0].dealer, deals=recorded)


def _moves(record: Record, deals: list[_Deal]) -> Iterator[tuple[Seat, str, str | None]]:
    """Each with its seat, and with Hank's version where a live table would log it."""
    for hand, deal in zip(record.game.hands, deals, strict=True):
        yield PLAYER_SEAT, f"{READY} {deal.cut}".rstrip(), deal.hank.version
        for seat, move in hand.history:
            yield seat, move.text, deal.hank.version if seat == BOT_SEAT else None
    if record.game.final and record.game.final.reason is Reason.RESIGNED:
        yield PLAYER_SEAT, RESIGN, None
