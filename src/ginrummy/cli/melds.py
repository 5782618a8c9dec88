"""`ginrummy melds`: the best arrangement of some cards."""

from typing import Annotated

import typer

from ginrummy.cli.output import AsJson, complain, laid_out, print_json, spread, typed_lines
from ginrummy.engine.cards import names, parse_cards, points
from ginrummy.engine.errors import GinError
from ginrummy.engine.melds import melded, shown_layout


def melds(
    cards: Annotated[list[str], typer.Argument(help="1 to 11 cards, or - for a hand per line.")],
    as_json: AsJson = False,
) -> None:
    """Arrange cards into melds, with the least deadwood."""
    if cards != ["-"]:
        _arrange(" ".join(cards), as_json)
        return
    failed = False
    for number, line in enumerate(typed_lines(), 1):
        try:
            if line.strip(" \t\n,;"):
                _arrange(line, as_json)
        except GinError as error:
            failed = True
            complain(f"line {number}: {error}")
            if as_json:
                print_json({"error": {"message": str(error), "line": number}})
    raise typer.Exit(int(failed))


def _arrange(typed: str, as_json: bool) -> None:
    cards = parse_cards(typed)
    if not 1 <= cards.bit_count() <= 11:
        raise GinError(f"A hand has 1 to 11 cards, not {cards.bit_count()}.")
    layout = shown_layout(cards)
    left = cards ^ melded(layout)
    if as_json:
        melds = [names(meld) for meld in layout]
        print_json({"melds": melds, "deadwood": names(left), "count": points(left)})
    else:
        print(f"Melds     {laid_out(layout)}\nDeadwood  {spread(left)} = {points(left)}")
