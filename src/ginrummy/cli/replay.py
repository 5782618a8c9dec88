"""`ginrummy replay`: play records through the rules, and say how they came out."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from ginrummy.cli.output import AsJson, print_json, printable
from ginrummy.cli.records import FILE_HELP, Records, Source
from ginrummy.engine.game import Game
from ginrummy.engine.record import Record
from ginrummy.engine.seats import Pair, by_seat
from ginrummy.engine.showdown import Ending, Result
from ginrummy.engine.tally import Reason

_ENDING_VERBS = {
    Ending.KNOCK: "knocks",
    Ending.UNDERCUT: "undercuts",
    Ending.GIN: "goes gin",
    Ending.BIG_GIN: "makes big gin",
}
_FORFEITS = {
    Reason.RESIGNED: "resigned",
    Reason.TIMEOUT: "ran out of time",
    Reason.ABANDONED: "left",
}
_BLANK = "", ""


def replay(
    files: Annotated[list[Path], typer.Argument(help=FILE_HELP, readable=False)],
    as_json: AsJson = False,
) -> None:
    """Replay game records, hand by hand, to the final tally.

    This, review and verify also read a zip of up to 100 MB, 50,000 files and 500
    MB unpacked. They go through each .json file in it, and on past a bad one.
    """
    records = Records(files, as_json)
    for source, record in records:
        game = record.game
        if as_json:
            results = [result.to_json() for result in game.results]
            final = game.final and game.final.to_json()
            sheet = {"scores": game.scores, "final": final, "games": game.sheet.games_json()}
            print_json({**source.to_json(), "results": results, **sheet})
        else:
            _print_game(source, record)
    raise typer.Exit(int(records.failed))


def _print_game(source: Source, record: Record) -> None:
    game = record.game
    players = printable(record.players[0]), printable(record.players[1])
    width, games = max(6, *map(len, players)), game.sheet.games

    def row(label: str, pairs: Iterable[Pair[object]], remark: str = "") -> None:
        columns = " | ".join(f"{first!s:>{width}}  {second!s:>{width}}" for first, second in pairs)
        print(f"  {label:<11}{columns}  {remark}".rstrip())

    print(f"{printable(str(source))}: {game.rules.preset} rules, to {game.rules.target}")
    if game.rules.hollywood:
        row("", [(f"Game {number}", "") for number in range(1, len(games) + 1)])
    row("", [players] * len(games))
    for number, (result, line) in enumerate(zip(game.results, game.lines_json(), strict=True), 1):
        points = _BLANK if result.winner is None else by_seat(result.winner, str(result.points), "")
        scored = [
            points if at in line.get("scored_in", [0]) else _BLANK for at in range(len(games))
        ]
        row(f"Hand {number}", scored, _describe(result, players))
    row("Points", [column.scores for column in games])
    if any(finals := [column.final for column in games]):
        row("Game bonus", [final.game_bonus if final else _BLANK for final in finals])
        row("Line bonus", [final.line_bonus if final else _BLANK for final in finals])
        row("Total", [final.totals if final else _BLANK for final in finals])
    if game.final and game.rules.hollywood:
        row("All three", [game.final.totals])
    print(_outcome(game, players))


def _outcome(game: Game, players: Pair[str]) -> str:
    if (final := game.final) is None:
        return "The game is not finished."
    winner, loser = players[final.winner], players[1 - final.winner]
    if final.reason is not Reason.TARGET:
        return f"{winner} wins: {loser} {_FORFEITS[final.reason]}."
    if game.rules.hollywood:
        is_tied = final.totals[0] == final.totals[1]
        return f"{winner} wins {'the tie by winning game 3' if is_tied else 'on the higher sum'}."
    on_totals = game.scores[final.winner] < game.rules.target
    return f"{winner} wins{' on the higher total' if on_totals else ''}."


def _describe(result: Result, players: Pair[str]) -> str:
    return (
        "void"
        if result.winner is None
        else f"{players[result.winner]} {_ENDING_VERBS[result.kind]}"
    )
