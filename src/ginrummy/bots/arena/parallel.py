"""A match shared out over the processor's cores."""

import multiprocessing
import os
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, suppress
from multiprocessing.connection import Connection, wait
from typing import Any, cast

from ginrummy.bots.arena.match import Match, Standings, blaming, play_round
from ginrummy.bots.arena.players import seated
from ginrummy.engine.errors import GinError


def cores() -> int:
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


def play_match(match: Match, patience: float, jobs: int) -> Iterator[Standings]:
    """The standings of each round as it ends. They don't depend on the number of jobs."""
    rounds = match.rounds()
    jobs = min(jobs, len(rounds))
    if jobs == 1:
        yield from _play_rounds(match, patience, rounds)
        return
    context = multiprocessing.get_context("spawn")
    with ExitStack() as stack:
        lines: list[Any] = []
        for job in range(jobs):
            ours, theirs = context.Pipe(duplex=False)
            worker = context.Process(
                target=_work, args=(match, patience, rounds[job::jobs], theirs)
            )
            worker.start()
            theirs.close()
            # A worker whose line is closed stops after its round, and sees its players out.
            stack.callback(worker.join)
            stack.callback(ours.close)
            lines.append(ours)
        yield from _listen(lines, len(rounds))


def _listen(lines: list[Any], rounds: int) -> Iterator[Standings]:
    while rounds:
        if not lines:
            raise GinError("One of the arena's own processes died.")
        for line in wait(lines):
            try:
                news = cast(Connection, line).recv()
            except EOFError:
                lines.remove(line)
                continue
            if isinstance(news, GinError):
                raise news
            rounds -= 1
            yield news


def _work(match: Match, patience: float, rounds: list[range], line: Connection) -> None:
    with suppress(KeyboardInterrupt, BrokenPipeError):
        try:
            for standings in _play_rounds(match, patience, rounds):
                line.send(standings)
        except GinError as error:
            line.send(error)


def _play_rounds(match: Match, patience: float, rounds: Iterable[range]) -> Iterator[Standings]:
    with ExitStack() as stack:
        players = []
        for name in match.names:
            with blaming(name):
                players.append(stack.enter_context(seated(name, patience)))
        for numbers in rounds:
            yield play_round(match, players, numbers)[0]
