"""`ginrummy bot`: Hank as an outside program."""

from pathlib import Path
from typing import Annotated

import typer

from ginrummy.bots.levels import DEFAULT_LEVEL, Level
from ginrummy.cli.output import typed_lines
from ginrummy.engine.errors import GinError


def bot(
    level: Annotated[Level, typer.Option(case_sensitive=False)] = DEFAULT_LEVEL,
    weights: Annotated[Path | None, typer.Option(help="A file from `ginrummy train`.")] = None,
) -> None:
    """Play as Hank: read a view per line, and answer a move per line."""
    from ginrummy.bots import hank
    from ginrummy.bots.arena.protocol import read_view
    from ginrummy.bots.hank import compiler

    model = None
    if weights:
        from ginrummy.bots.hank.training import checkpoints

        model, _ = checkpoints.load(weights)
    compiler.compile_soon()
    for number, line in enumerate(typed_lines(), 1):
        if line.strip():
            try:
                view = read_view(line)
            except GinError as error:
                raise GinError(f"line {number}: {error}") from None
            [candidates] = hank.preferences([view], level, model)
            print(candidates[0].move, flush=True)
