"""`ginrummy analyse`: Expert's move in a position that is typed in."""

import re
from typing import Annotated

import typer

from ginrummy.bots.analysis.answers import CandidateJson, Hint
from ginrummy.bots.analysis.board import Question, parse_board
from ginrummy.cli.output import AsJson, Preset, print_json, spread
from ginrummy.engine.cards import parse_cards
from ginrummy.engine.errors import GinError, quoted
from ginrummy.engine.rules import preset
from ginrummy.engine.seats import Pair

SHOWN = 4
_SCORES = re.compile(r"\s*(\d{1,9})(?:\s*[-–—−,;:/]\s*|\s+)(\d{1,9})\s*")


def analyse(
    cards: Annotated[list[str], typer.Argument(help="Eleven cards, or ten with --top.")],
    top: Annotated[str, typer.Option(help="The top discard.")] = "",
    dead: Annotated[str, typer.Option(help="Any other discards, in any order.")] = "",
    theirs: Annotated[str, typer.Option(help="Cards that the opponent is known to hold.")] = "",
    taken: Annotated[str, typer.Option(help="Of eleven, the one just taken from the pile.")] = "",
    upcard: Annotated[
        str, typer.Option(help="The first up-card, for Oklahoma or doubled spades.")
    ] = "",
    stock: Annotated[int | None, typer.Option(help="How many cards are left in it.")] = None,
    scores: Annotated[
        str | None, typer.Option(help="Your own first, like 0-94; under Hollywood, of game 1.")
    ] = None,
    rules: Preset = "standard",
    as_json: AsJson = False,
) -> None:
    """Ask Expert what to throw, or whether to take the top discard."""
    pair = None if scores is None else _parse_scores(scores)
    board = parse_board(
        Question(" ".join(cards), preset(rules), top, dead, theirs, taken, upcard, stock, pair)
    )
    from ginrummy.bots.analysis.board_advice import analysis

    answer = analysis(board)
    if as_json:
        print_json(answer)
        return
    print(f"{answer['move']}: {answer['why']}\n")
    print(f"{'':<22}{'wins':>6}{'deadwood':>10}{'danger':>8}  outs")
    for candidate in _shown(answer):
        print(_row(candidate))
    if "knock" in answer:
        print(f"\n{answer['knock']}")
    if answer["assumed"]:
        print("\nAssumed:", *answer["assumed"], sep="\n  ")


def _parse_scores(text: str) -> Pair[int]:
    if found := _SCORES.fullmatch(text):
        return int(found[1]), int(found[2])
    raise GinError(f"Write the scores like 0-94, with your own first; not {quoted(text)}.")


def _shown(hint: Hint) -> list[CandidateJson]:
    """The best few, and however far down it is, the one that the reason compares with."""
    first, rest = hint["moves"][:SHOWN], hint["moves"][SHOWN:]
    return first + [candidate for candidate in rest if candidate["move"] == hint["rival"]]


def _row(candidate: CandidateJson) -> str:
    move = ", ".join(filter(None, [candidate["move"], candidate.get("then")]))
    outs, gin = (
        spread(parse_cards(" ".join(cards))) for cards in (candidate["outs"], candidate["gin"])
    )
    start = f"{move:<22}{candidate['chance']:>6.1%}{candidate['deadwood']:>10}"
    if candidate["ends_hand"]:
        return f"{start}{'-':>8}  the hand ends"
    danger = f"{candidate['danger']:.0%}" if "discard" in move else "-"
    return f"{start}{danger:>8}  {outs}" + (f"; gin with {gin}" if candidate["gin"] else "")
