"""`ginrummy verify`: check that a recorded game was fair."""

from pathlib import Path
from typing import Annotated

import typer

from ginrummy.cli.output import AsJson, complain, located, open_record, print_json
from ginrummy.engine.errors import BadRecord, GinError

DIFFERS, UNCHECKED = 1, 3


def verify(
    file: Annotated[Path, typer.Argument(help="A game record.", readable=False)],
    as_json: AsJson = False,
) -> None:
    """Check each deal, and each move of Hank's. Exit 1: something differs. Exit 3: can't tell."""
    try:
        record = open_record(file)
    except BadRecord as error:
        raise GinError(located(file, error)) from None
    from ginrummy.bots.analysis.verify import verify as check

    verdict = check(record)
    for finding in verdict.differences + verdict.unchecked:
        complain(located(file, BadRecord(*finding)))
    if as_json:
        differences = [finding._asdict() for finding in verdict.differences]
        unchecked = [finding._asdict() for finding in verdict.unchecked]
        print_json(vars(verdict) | {"differences": differences, "unchecked": unchecked})
    else:
        deals = f"{verdict.deals} of {len(record.proofs)}"
        print(f"Deals that follow from their secret and cuts: {deals}.")
        if any(proof.bot for proof in record.proofs):
            print(f"Moves of Hank's that follow from his own view: {verdict.moves}.")
        else:
            print("No hand is marked as Hank's, so no moves were replayed.")
        if verdict.differences:
            print("This record does NOT check out.")
        else:
            print("Some of it could not be checked." if verdict.unchecked else "It all checks out.")
    if verdict.differences or verdict.unchecked:
        raise typer.Exit(DIFFERS if verdict.differences else UNCHECKED)
