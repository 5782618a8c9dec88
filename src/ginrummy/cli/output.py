"""What the commands share: their common options, reading a record, and printing."""

import io
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from ginrummy.engine.cards import Cards, each, pretty
from ginrummy.engine.errors import BadRecord, GinError
from ginrummy.engine.melds import Layout
from ginrummy.engine.record import MOST_BYTES, Record, read_record

LONGEST_LINE = 10_000

AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object per line.")]
Preset = Annotated[str, typer.Option("--rules", help="standard, classic, oklahoma or eaai.")]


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
    """Standard input a line at a time, in whichever Unicode encoding it comes."""
    source = sys.stdin.buffer
    opening = source.peek(4)[:4] if isinstance(source, io.BufferedReader) else b""
    text = io.TextIOWrapper(source, json.detect_encoding(opening), errors="replace")
    while line := text.readline(LONGEST_LINE + 1):
        if len(line) > LONGEST_LINE:
            raise GinError(f"A line is longer than {LONGEST_LINE:,} characters.")
        yield line


def open_record(path: Path) -> Record:
    """Read a record from a file, or from standard input if the path is "-"."""
    try:
        with sys.stdin.buffer if str(path) == "-" else path.open("rb") as file:
            return read_record(file.read(MOST_BYTES + 1))
    except OSError as error:
        raise BadRecord(f"Can't read it: {error.strerror}.") from None


def located(path: Path, error: BadRecord) -> str:
    """A record's fault in one line: "game.json, hand 2, move 7: You just took that card."."""
    places = [str(path), *(f"{name} {count}" for name, count in error.place.items())]
    return f"{', '.join(places)}: {error}"
