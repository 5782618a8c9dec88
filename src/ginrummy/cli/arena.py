"""`ginrummy arena`: which of two players is the stronger?"""

import json
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated, Any

import typer

from ginrummy.cli.output import PRESET_NAMES, AsJson, complain, print_json, printable, progress_bar
from ginrummy.engine.errors import GinError
from ginrummy.engine.rules import Rules, parse_rules
from ginrummy.engine.text import parse_json

PlayerName = Annotated[
    str, typer.Argument(help="A level of Hank's, simple, py:MODULE:FUNCTION or exec:COMMAND.")
]
Timeout = Annotated[float, typer.Option(help="Seconds for an exec: bot's answer.")]
LONGEST_TIMEOUT = 86_400


def arena(
    first: PlayerName,
    second: PlayerName,
    games: Annotated[int, typer.Option(min=1, max=10_000_000)] = 1000,
    seed: Annotated[int, typer.Option(help="The same seed gives the same deals.")] = 0,
    rules: Annotated[
        str, typer.Option(help=f"House rules as JSON, or a preset: {PRESET_NAMES}.")
    ] = "standard",
    save: Annotated[
        Path | None,
        typer.Option(metavar="FILE.zip", help="A new file for the records.", readable=False),
    ] = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, help="Processes; by default one a core.")
    ] = None,
    timeout: Timeout = 60,
    as_json: AsJson = False,
) -> None:
    """Play two bots against each other, each deal from both seats.

    It prints the wins with a 95% interval, the points a hand and the time a
    decision. A bot that answers illegally, raises or dies stops the match, and is
    named.

    The zip of --save holds up to 50,000 games, and never replaces a file. If the
    match is stopped, it has the games that had been counted.
    """
    from ginrummy.bots.arena.match import Match, Standings
    from ginrummy.bots.arena.parallel import play_match
    from ginrummy.bots.arena.players import player_name
    from ginrummy.bots.arena.saving import saving
    from ginrummy.bots.threads import cores
    from ginrummy.library.record_files import MOST_FILES

    check_timeout(timeout)
    if save and games > MOST_FILES:
        raise GinError(f"A zip holds {MOST_FILES:,} games at most. Save several, a seed to each.")
    names = player_name(first), player_name(second)
    match = Match(names, _typed_rules(rules), games, seed, is_recorded=save is not None)
    standings = Standings()
    with (
        saving(save, games) if save else nullcontext() as keep,
        progress_bar("games", games) as show,
    ):
        for played in play_match(match, timeout, jobs or cores()):
            standings.add(played)
            if keep:
                keep(played.records)
            show(len(standings.won), f"{standings.share:.1%}")
    report = {"players": list(match.names), "rules": match.rules.preset, "seed": seed}
    if house := match.rules.house_rules():
        report["house_rules"] = house
    report |= standings.to_json()
    if as_json:
        print_json(report)
    else:
        _print_report(report)
    if save:
        _warn_if_too_large(save)


def check_timeout(timeout: float) -> None:
    if not 0 < timeout <= LONGEST_TIMEOUT:
        raise GinError(f"The timeout must be above 0 and at most {LONGEST_TIMEOUT:,} seconds.")


def _typed_rules(typed: str) -> Rules:
    if "{" not in typed:
        return parse_rules(typed)
    try:
        written = parse_json(typed)
    except GinError as error:
        raise GinError(f"""{error} Write the rules like '{{"target": 50}}'.""") from None
    return parse_rules(written)


def _warn_if_too_large(saved: Path) -> None:
    from ginrummy.library.record_files import LARGEST_ZIP, MB

    if saved.stat().st_size > LARGEST_ZIP:
        complain(f"{saved} is over {LARGEST_ZIP // MB} MB, so unpack it to load its games.")


def _print_report(report: dict[str, Any]) -> None:
    names = [printable(name) for name in report["players"]]
    width = max(map(len, names))
    rules = f"{report['rules']} rules"
    if "house_rules" in report:
        rules += f" with {json.dumps(report['house_rules'])}"
    print(f"{report['games']:,} games under {rules}, {report['hands']:,} hands")
    print(f"{'':{width}}  {'wins':>9}  points a hand  ms a decision")
    columns = names, report["wins"], report["points_per_hand"], report["ms_per_decision"]
    for name, wins, points, milliseconds in zip(*columns, strict=True):
        print(f"{name:{width}}  {wins:>9,}  {points:>13.2f}  {milliseconds:>13.3f}")
    low, high = report["interval"]
    print(f"{names[0]} won {report['share']:.1%} (95% interval: {low:.1%} to {high:.1%}).")
