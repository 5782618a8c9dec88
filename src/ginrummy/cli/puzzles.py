"""`ginrummy puzzles`: make a stock of puzzles."""

from typing import Annotated

import typer

SHIPPED_COUNT = 400


def puzzles(
    count: Annotated[int, typer.Option(min=1, max=100_000)] = SHIPPED_COUNT,
    seed: Annotated[int, typer.Option(min=0, max=10**12)] = 1,
) -> None:
    """Print puzzles from self-play, a view a line. The defaults are those of the shipped stock."""
    from ginrummy.bots.analysis.puzzle_stock import stock

    for line in stock(count, seed):
        print(line, flush=True)
