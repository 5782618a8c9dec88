"""`ginrummy arena`: which of two players is the stronger?"""

from typing import Annotated, Any

import typer

from ginrummy.cli.output import AsJson, Preset, print_json, printable, progress_bar
from ginrummy.engine.errors import GinError
from ginrummy.engine.rules import preset

PlayerName = Annotated[
    str, typer.Argument(help="A level of Hank's, simple, py:MODULE:FUNCTION or exec:COMMAND.")
]
LONGEST_TIMEOUT = 86_400


def arena(
    first: PlayerName,
    second: PlayerName,
    games: Annotated[int, typer.Option(min=1, max=10_000_000)] = 1000,
    seed: Annotated[int, typer.Option(help="The same seed gives the same deals.")] = 0,
    rules: Preset = "standard",
    jobs: Annotated[
        int | None, typer.Option(min=1, help="Processes; by default one a core.")
    ] = None,
    timeout: Annotated[float, typer.Option(help="Seconds for an exec: bot's answer.")] = 60,
    as_json: AsJson = False,
) -> None:
    """Play two bots against each other, each deal from both seats."""
    from ginrummy.bots.arena.match import Match, Standings
    from ginrummy.bots.arena.parallel import play_match
    from ginrummy.bots.arena.players import player_name
    from ginrummy.bots.threads import cores

    if not 0 < timeout <= LONGEST_TIMEOUT:
        raise GinError(f"The timeout must be above 0 and at most {LONGEST_TIMEOUT:,} seconds.")
    match = Match((player_name(first), player_name(second)), preset(rules), games, seed)
    standings = Standings()
    with progress_bar("games", games) as show:
        for played in play_match(match, timeout, jobs or cores()):
            standings.add(played)
            show(len(standings.won), f"{standings.share:.1%}")
    report = {"players": list(match.names), "rules": match.rules.preset, "seed": seed}
    report |= standings.to_json()
    if as_json:
        print_json(report)
    else:
        _print_report(report)


def _print_report(report: dict[str, Any]) -> None:
    names = [printable(name) for name in report["players"]]
    width = max(map(len, names))
    print(f"{report['games']:,} games under {report['rules']} rules, {report['hands']:,} hands")
    print(f"{'':{width}}  {'wins':>9}  points a hand  ms a decision")
    columns = names, report["wins"], report["points_per_hand"], report["ms_per_decision"]
    for name, wins, points, milliseconds in zip(*columns, strict=True):
        print(f"{name:{width}}  {wins:>9,}  {points:>13.2f}  {milliseconds:>13.3f}")
    low, high = report["interval"]
    print(f"{names[0]} won {report['share']:.1%} (95% interval: {low:.1%} to {high:.1%}).")
