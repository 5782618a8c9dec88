"""What the commands share: their common options, standard input, printing and progress."""

import io
import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

from ginrummy.engine.cards import Cards, each, pretty
from ginrummy.engine.errors import GinError
from ginrummy.engine.melds import Layout
from ginrummy.engine.rules import PRESETS

LONGEST_LINE = 10_000

AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object per line.")]
PRESET_NAMES = ", ".join(PRESETS)
Preset = Annotated[str, typer.Option("--rules", help=f"A preset: {PRESET_NAMES}.")]


def print_json(value: object) -> None:
    print(json.dumps(value), flush=True)


def printable(text: str) -> str:
    """Somebody's text with nothing in it that could steer a terminal or break the line."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def complain(message: str) -> None:
    print(f"ginrummy: {printable(message)}", file=sys.stderr)


def spread(cards: Cards) -> str:
    return " ".join(map(pretty, each(cards))) or "none"


def laid_out(layout: Layout) -> str:
    return "  |  ".join(map(spread, layout)) or "none"


def typed_lines() -> Iterator[str]:
    """Standard input, a line at a time."""
    text = io.TextIOWrapper(sys.stdin.buffer, "utf-8-sig")
    try:
        while line := text.readline(LONGEST_LINE + 1):
            if len(line) > LONGEST_LINE:
                raise GinError(f"A line is longer than {LONGEST_LINE:,} characters.")
            yield line
    except UnicodeDecodeError:
        raise GinError(
            "The input is not UTF-8. Save it as UTF-8: in PowerShell, use "
            "`| Out-File -Encoding utf8` in place of `>`."
        ) from None


@contextmanager
def progress_bar(unit: str, total: int | None = None) -> Iterator[Callable[..., None]]:
    """Gives a function to call with the number done, and any remark. Only a terminal shows it."""
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TimeRemainingColumn

    console = Console(stderr=True)
    counted = "{task.completed:,} " + (f"of {total:,} {unit}" if total else unit)
    columns = BarColumn(), counted, TimeRemainingColumn(), "{task.description}"
    with Progress(
        *columns,
        console=console,
        transient=True,
        refresh_per_second=2,
        redirect_stdout=False,
        disable=not console.is_terminal,
    ) as bar:
        task = bar.add_task("", total=total)
        yield lambda done, remark="": bar.update(task, completed=done, description=remark)
