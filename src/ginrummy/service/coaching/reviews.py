"""A game laid open: both hands at every step, beside Hank's opinion of each decision."""

import asyncio
from typing import Any

from ginrummy.engine.cards import NAMES
from ginrummy.engine.hand import Hand
from ginrummy.engine.record import Record
from ginrummy.engine.seats import Seat
from ginrummy.service import limits
from ginrummy.service.live.room import Room
from ginrummy.service.live.workers import hanks_review
from ginrummy.service.people.guests import Caller
from ginrummy.service.site import Site
from ginrummy.table.payload import arranged


async def review(site: Site, caller: Caller, room: Room, seat: Seat) -> dict[str, Any]:
    record = room.reviewable()
    site.limits.spend(limits.REVIEWS, caller.id)
    opinion = await site.hank.reviewer.run(hanks_review, record, seat)
    return {
        "review": opinion,
        "players": record.players,
        "rules": record.game.rules.to_json(),
        "final": record.game.final and record.game.final.to_json(),
        "hands": await _face_up(record),
    }


async def _face_up(record: Record) -> list[dict[str, Any]]:
    hands, scores = [], [0, 0]
    for hand in record.game.hands:
        result = hand.result and hand.result.to_json()
        hands.append(
            {"dealer": hand.dealer, "scores": scores[:], "result": result, "steps": _steps(hand)}
        )
        if hand.result and hand.result.winner is not None:
            scores[hand.result.winner] += hand.result.points
        await asyncio.sleep(0)  # let live tables in
    return hands


def _steps(played: Hand) -> list[dict[str, Any]]:
    hand = Hand.deal(played.rules, played.dealer, played.deck)
    steps = [{"seat": None, "move": None, "card": None, **_position(hand)}]
    for seat, move in played.history:
        hand = hand.play(move)
        card = hand.drawn if move.card is None else move.card
        moved = None if card is None else NAMES[card]
        steps.append({"seat": seat, "move": move.text, "card": moved, **_position(hand)})
    return steps


def _position(hand: Hand) -> dict[str, Any]:
    return {
        "stock": hand.stock,
        "top": NAMES[hand.discards[-1]] if hand.discards else None,
        "hands": [arranged(cards) for cards in hand.held],
    }
