"""A table as one seat is sent it. Whatever is said of the cards comes from that seat's view."""

from typing import Literal

from ginrummy.engine.cards import NAMES, Cards, gather, names
from ginrummy.engine.layoffs import knock_layouts
from ginrummy.engine.melds import deadwood, melded, shown_layout
from ginrummy.engine.moves import Action
from ginrummy.engine.seats import Pair, Seat, by_seat
from ginrummy.engine.sheet import LineJson
from ginrummy.engine.view import View, view_of
from ginrummy.table.answers import (
    ArrangementJson,
    CalledOffJson,
    CommonJson,
    FixtureJson,
    HandJson,
    LabelsJson,
    MovedJson,
    OccupantJson,
    OriginJson,
    RatingChangeJson,
    RematchJson,
    RulingJson,
    SeatedJson,
    SetupJson,
    TableJson,
)
from ginrummy.table.clocks import Moment, claim_in, clock_json
from ginrummy.table.log import DECLINE, LAPSE, READY, RESIGN, STOP, TIMEOUT
from ginrummy.table.meta import FORMER_PLAYER, HANK, TableMeta
from ginrummy.table.setup import Allowance, Counted, Person, Prepared, Recorded, Setup
from ginrummy.table.state import Status, Table

_CALLED_OFF_BY: dict[str, Literal["left", "timeout", "declined", "lapsed", "stopped"]] = {
    RESIGN: "left",
    TIMEOUT: "timeout",
    DECLINE: "declined",
    LAPSE: "lapsed",
    STOP: "stopped",
}


def for_seat(
    common: CommonJson, table: Table, meta: TableMeta, seat: Seat, moment: Moment
) -> TableJson:
    """`common` is from `for_both`, which a server caches."""
    seat = table.played_from(seat)
    view = view_of(table.game, seat)
    view_json = view.to_json()
    if view.turn is None and table.waits_for(seat):
        view_json["legal"] = [READY]
    return {
        **common,
        "version": table.version,
        "undos": table.undos,
        "helped": table.is_helped(meta.advised),
        "view": view_json,
        "hand": hand_json(view),
        "clock": clock_json(table, moment),
        "claim_in": claim_in(table, meta, seat, moment.now),
        "their_claim_in": claim_in(table, meta, 1 - seat, moment.now),
    }


def for_move(view: View, table: Table, meta: TableMeta, moment: Moment) -> MovedJson:
    """What the last move in this view has changed, if the hand goes on."""
    seat, (mover, move) = view.seat, view.history[-1]
    moved: MovedJson = {
        "move": (mover, move.text),
        "table": {
            "version": table.version,
            "clock": clock_json(table, moment),
            "claim_in": claim_in(table, meta, seat, moment.now),
            "their_claim_in": claim_in(table, meta, 1 - seat, moment.now),
        },
        "view": {
            "turn": view.turn,
            "stock": view.stock,
            "drawn": None if view.drawn is None else NAMES[view.drawn],
            "discards": [NAMES[card] for card in view.discards],
            "legal": [move.text for move in view.legal],
        },
    }
    if mover == seat:
        moved["view"]["cards"], moved["table"]["hand"] = names(view.cards), hand_json(view)
    return moved


def for_both(table: Table, meta: TableMeta, sheet: list[LineJson] | None = None) -> CommonJson:
    """The `sheet` grows with the game, so a caller that has it already passes it."""
    last = table.game.earlier[-1].result if table.game.earlier else None
    return {
        "id": meta.id,
        "status": table.status,
        "players": players_json(table, meta),
        "setup": setup_json(table.setup),
        "commitment": table.commitment,
        "next_commitment": table.next_commitment if table.setup.is_slow else None,
        "hand_number": table.hand_number,
        "last_result": last.to_json() if last else None,
        "last_history": _last_history(table),
        "sheet": sheet or table.game.lines_json(),
        "rated": table.rated,
        "previous": meta.previous_id,
        "kept_for": kept_for_json(meta),
        "rematch": _rematch(meta),
        "series": series_json(meta),
        "ratings": _ratings(meta),
        "called_off": called_off_json(table),
        "onlookers": meta.onlookers,
        **fixture_json(meta),
        "ruling": _ruling_json(meta),
    }


def setup_json(setup: Setup) -> SetupJson:
    person = setup.opponent if isinstance(setup.opponent, Person) else Person()
    return {
        "opponent": "bot" if setup.bot else "same-device" if setup.same_device else "person",
        "names": setup.same_device.names if setup.same_device else None,
        "level": setup.bot.level if setup.bot else None,
        "private": person.private,
        "name": person.table_name,
        "move_seconds": setup.move_seconds,
        "arrival_seconds": setup.arrival_seconds,
        "slow": setup.is_slow,
        "watchable": Allowance.WATCH in setup.allows,
        "ranked": Counted.RATING in setup.counts,
        **labels_json(setup),
        "deals": _deals(setup),
        "hands": setup.hands,
        "allows": sorted(setup.allows),
        "counts": sorted(setup.counts),
    }


def labels_json(setup: Setup | None) -> LabelsJson:
    if setup is None:  # it is damaged
        return {"practice": None, "daily": None}
    return {"practice": setup.practice, "daily": setup.daily}


def origin_json(setup: Setup | None) -> OriginJson:
    if setup and isinstance(setup.deals, Recorded):
        return {"offline": True, "unchecked": not setup.deals.hank_checked}
    return {"offline": False, "unchecked": False}


def _deals(setup: Setup) -> Literal["shuffled", "shared", "prepared", "recorded"]:
    if isinstance(setup.deals, Recorded):
        return "recorded"
    if isinstance(setup.deals, Prepared):
        return "prepared"
    return "shuffled" if setup.deals.uses_cuts else "shared"


def kept_for_json(meta: TableMeta) -> OccupantJson | None:
    if (player := meta.kept_for) is None:
        return None
    return {"id": player.player_id, "name": player.name or FORMER_PLAYER, "kind": player.kind}


def fixture_json(meta: TableMeta) -> FixtureJson:
    round = meta.round
    return {"event": {"id": round.id, "name": round.name, "round": round.number} if round else None}


def _ruling_json(meta: TableMeta) -> RulingJson | None:
    ruling = meta.round.ruling if meta.round else None
    return {"reason": ruling.reason, "winner": ruling.winner} if ruling else None


def arranged(cards: Cards) -> ArrangementJson:
    layout = shown_layout(cards)
    return {
        "melds": [names(meld) for meld in layout],
        "unmelded": names(cards ^ melded(layout)),
        "count": deadwood(cards),
    }


def hand_json(view: View) -> HandJson:
    """With what each discard would leave, so that the browser needs no rules."""
    after, layouts = {}, {}
    for move in view.legal:
        if move.card is None:
            continue
        kept = view.cards ^ 1 << move.card
        if move.action is Action.DISCARD:
            after[NAMES[move.card]] = deadwood(kept)
        elif len(ways := knock_layouts(kept, gather((*view.discards, move.card)))) > 1:
            layouts[NAMES[move.card]] = [[names(meld) for meld in way] for way in ways]
    return {**arranged(view.cards), "after": after, "layouts": layouts}


def players_json(table: Table, meta: TableMeta) -> list[SeatedJson]:
    player_names = meta.names(table.setup)
    occupants = meta.occupants * 2 if table.setup.same_device else meta.occupants
    players: list[SeatedJson] = [
        {
            "id": occupant.player_id,
            "name": player_names[seat],
            "kind": occupant.kind,
            "here": occupant.here,
            "ready": table.cuts[seat] is not None,
        }
        for seat, occupant in enumerate(occupants)
    ]
    if table.setup.bot:
        players.append({"id": None, "name": HANK, "kind": "bot", "here": True, "ready": True})
    return players


def _last_history(table: Table) -> list[tuple[Seat, str]] | None:
    """The move that ends a slow game's hand deals the next, so no view ever shows it."""
    if not (table.setup.is_slow and table.game.earlier):
        return None
    return [(seat, move.text) for seat, move in table.game.earlier[-1].history]


def called_off_json(table: Table) -> CalledOffJson | None:
    why = table.called_off
    return {"seat": why.seat, "reason": _CALLED_OFF_BY[why.move]} if why else None


def _rematch(meta: TableMeta) -> RematchJson | None:
    rematch = meta.rematch
    if rematch is None:
        return None
    by = meta.seat_of(rematch.asked_by) if rematch.asked_by else None
    return {"id": rematch.id, "by": by, "accepted": rematch.status is not Status.WAITING}


def series_json(meta: TableMeta) -> Pair[int]:
    """From either player's results, since Hank and a deleted account have none."""
    for seat, occupant in enumerate(meta.occupants):
        if occupant.player_id in meta.series:
            won, games = meta.series[occupant.player_id]
            return by_seat(seat, won, games - won)
    return 0, 0


def _ratings(meta: TableMeta) -> list[RatingChangeJson] | None:
    if len(meta.ratings) < 2:
        return None
    return [{"before": round(before), "after": round(after)} for before, after in meta.ratings]
