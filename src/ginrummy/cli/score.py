"""`ginrummy score`: settle one showdown."""

from typing import Annotated

import typer

from ginrummy.cli.output import AsJson, Preset, laid_out, print_json, spread
from ginrummy.engine.cards import Cards, gather, names, parse_card, parse_cards, points
from ginrummy.engine.errors import GinError
from ginrummy.engine.layoffs import knock_layouts
from ginrummy.engine.melds import deadwood
from ginrummy.engine.rules import HAND_SIZE, Rules, preset
from ginrummy.engine.showdown import Ending, Result, check_layout, settle


def score(
    knocker: Annotated[str, typer.Option(help="Ten cards after the discard; eleven for big gin.")],
    defender: Annotated[str, typer.Option(help="Ten cards.")],
    rules: Preset = "standard",
    upcard: Annotated[str | None, typer.Option(help="The first up-card, for Oklahoma.")] = None,
    as_json: AsJson = False,
) -> None:
    """Settle a showdown: the layoffs, who scores, and how much."""
    chosen = preset(rules)
    held = parse_cards(knocker), parse_cards(defender)
    _check_hands(chosen, *held)
    limit, doubled = chosen.knock_limit, False
    if upcard is not None:
        card = parse_card(upcard)
        limit, doubled = chosen.limit_under(card), chosen.doubled_under(card)
    layout = knock_layouts(held[0])[0]
    check_layout(held[0], layout, limit)
    result = settle(chosen, 0, held, layout, doubled)
    if as_json:
        print_json(result.to_json())
    else:
        print(_describe(result))


def _check_hands(rules: Rules, knocker: Cards, defender: Cards) -> None:
    if shared := knocker & defender:
        raise GinError(f"Both players can't hold {' '.join(names(shared))}.")
    if defender.bit_count() != HAND_SIZE:
        raise GinError(f"The defender needs ten cards, not {defender.bit_count()}.")
    if knocker.bit_count() == HAND_SIZE + 1:
        if rules.big_gin_bonus is None:
            raise GinError(f"The {rules.preset} rules have no big gin: leave the discard out.")
        if deadwood(knocker):
            raise GinError("Eleven cards must all meld, for big gin: leave the discard out.")
    elif knocker.bit_count() != HAND_SIZE:
        raise GinError(f"The knocker needs ten cards, not {knocker.bit_count()}.")


def _describe(result: Result) -> str:
    lines = []
    for seat, who in enumerate(("Knocker", "Defender")):
        lines.append(f"{who:<10}{laid_out(result.melds[seat])}")
        if seat and result.layoffs:
            lines.append(f"  lays off {spread(gather(card for card, _ in result.layoffs))}")
        lines.append(
            f"  deadwood {spread(result.unmelded[seat])} = {points(result.unmelded[seat])}"
        )
    low, high = sorted(result.deadwood)
    working = f"{high} − {low}" if low else str(high)
    if result.kind is not Ending.KNOCK:
        working += f" + {result.bonus} bonus"
    if result.doubled:
        working = f"({working}) × 2"
    scorer = "defender" if result.winner else "knocker"
    ending = result.kind.replace("-", " ").capitalize()
    return "\n".join([*lines, f"{ending}: {working} = {result.points} for the {scorer}."])
