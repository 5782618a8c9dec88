"""`ginrummy score`: settle one showdown."""

from typing import Annotated

import typer

from ginrummy.cli.output import AsJson, Preset, laid_out, print_json, spread
from ginrummy.engine.cards import gather, parse_card, parse_cards, points
from ginrummy.engine.rules import preset
from ginrummy.engine.showdown import Ending, Result, score_hands


def score(
    knocker: Annotated[str, typer.Option(help="Ten cards after the discard; eleven for big gin.")],
    defender: Annotated[str, typer.Option(help="Ten cards.")],
    rules: Preset = "standard",
    upcard: Annotated[
        str | None, typer.Option(help="The first up-card, for Oklahoma or doubled spades.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Settle a showdown: the layoffs, who scores, and how much."""
    card = None if upcard is None else parse_card(upcard)
    result = score_hands(preset(rules), parse_cards(knocker), parse_cards(defender), card)
    if as_json:
        print_json(result.to_json())
    else:
        print(_describe(result))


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
