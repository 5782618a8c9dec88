"""`ginrummy review`: what each decision of a game cost, and who had the cards."""

import unicodedata
from pathlib import Path
from typing import Annotated

import typer

from ginrummy.bots.analysis.answers import CostlyMistake, Ledger, Review, ReviewedDecision
from ginrummy.cli.output import AsJson, print_json, printable
from ginrummy.cli.records import FILE_HELP, Records
from ginrummy.engine.errors import BadRecord, quoted
from ginrummy.engine.record import Record


def review(
    file: Annotated[Path, typer.Argument(help=FILE_HELP, readable=False)],
    seat: Annotated[int, typer.Option(min=0, max=1, help="Whose play to go over.")] = 0,
    player: Annotated[str | None, typer.Option(help="In place of --seat: the name.")] = None,
    as_json: AsJson = False,
) -> None:
    """Go over a game with Expert: the mistakes, and luck apart from skill."""
    records = Records([file], as_json)
    for source, record in records:
        try:
            chosen = seat if player is None else _seat_of(player, record)
        except BadRecord as error:
            records.refuse(source, error)
            continue
        from ginrummy.bots.analysis.review import review as review_game

        reviewed = review_game(record, chosen)
        if as_json:
            print_json({**source.to_json(), **reviewed})
        else:
            source.print_heading()
            _print_review(record, reviewed)
    raise typer.Exit(int(records.failed))


def _seat_of(player: str, record: Record) -> int:
    """One player's games don't all have them in the same seat."""
    names = list(map(_comparable, record.players))
    wanted = _comparable(player)
    if names.count(wanted) != 1:
        first, second = map(quoted, record.players)
        raise BadRecord(f"{quoted(player)} names neither or both of {first} and {second}.")
    return names.index(wanted)


def _comparable(name: str) -> str:
    """An accent may be typed as a character of its own, as macOS does in a file's name."""
    return unicodedata.normalize("NFKC", name).strip().casefold()


def _print_review(record: Record, reviewed: Review) -> None:
    seat = reviewed["seat"]
    print(printable(f"{record.players[seat]}: {reviewed['summary']}"))
    print(f"Error rate: {reviewed['error_rate'][seat]:.2f} points of a hand for each choice\n")
    for label, share in _lines(reviewed["ledger"]).items():
        print(f"  {label:<24}{share:>7.1f}%")
    if reviewed["costliest"]:
        print("\nThe costliest decisions")
    for mistake in reviewed["costliest"]:
        print(f"  Hand {mistake['hand']}, {_describe(mistake)}\n    {printable(mistake['why'])}")
    for number, hand in enumerate(reviewed["hands"], 1):
        before, after = hand["chances"][0], hand["chances"][-1]
        luck = hand["luck"][seat] - hand["luck"][1 - seat]
        print(
            f"\nHand {number}: chance to win from {before:.0%} to {after:.0%}, cards {luck:+.1f}%"
        )
        for decision in hand["decisions"]:
            print(f"  {'?' if decision['mistake'] else ' '} {_describe(decision)}")
    print("\nLuck, cards and cost are changes in the chance to win the game.")
    print("Luck is the cards that were dealt and drawn, and what nobody could see.")


def _lines(ledger: Ledger) -> dict[str, float]:
    return {
        "Chance at the start": ledger["start"],
        "Luck": ledger["cards"] + ledger["unseen"],
        "Your play": ledger["own_play"],
        "Their play": ledger["their_play"],
        "Chance at the end": ledger["end"],
    }


def _describe(decision: ReviewedDecision | CostlyMistake) -> str:
    played = f"move {decision['move']}: {decision['played']}"
    if decision["played"] == decision["best"]:
        return played
    advice = f"Expert plays {decision['best']}"
    if decision["theme"]:
        advice += f" (theme: {decision['theme']})"
    if decision["moot"]:
        return f"{played} was a mistake that no longer mattered; {advice}"
    return f"{played} cost {decision['shrunk_cost']:.1f}%; {advice}"
