"""A table for two people who pass one device between them."""

from collections.abc import Sequence

from ginrummy.engine.rules import Rules
from ginrummy.i18n import _
from ginrummy.refusals import ErrorCode, Refusal
from ginrummy.table.setup import Allowance, SameDevice, Setup, Shuffled
from ginrummy.text import PLAYER_NAME, name_key


def on_same_device(rules: Rules, typed: Sequence[str | None] | None, seed: str) -> Setup:
    """It counts for nobody, since whoever holds the device could play both hands."""
    deals = Shuffled(seed)
    return Setup(
        rules=rules,
        dealer=deals.first_dealer(rules, against_hank=False),
        opponent=_players((None, None) if typed is None else typed),
        deals=deals,
        allows=frozenset({Allowance.REMATCH}),
        counts=frozenset(),
    )


def _players(typed: Sequence[str | None]) -> SameDevice:
    if len(typed) != 2:
        raise Refusal(ErrorCode.MALFORMED, _("Give two names, one for each player."))
    first, second = (PLAYER_NAME.clean(name) if name and name.strip() else None for name in typed)
    players = SameDevice((first, second))
    if len(set(map(name_key, players.names))) == 1:
        why = _("The two names must differ, so that you can tell whose turn it is.")
        raise Refusal(ErrorCode.MALFORMED, why)
    return players
