"""The command line: one small module for each command, with its heavy imports inside it."""

import atexit
import gc
import io
import sys

import typer

from ginrummy.bots.threads import use_one_thread
from ginrummy.cli import (
    admin,
    analyse,
    arena,
    backup,
    bot,
    connect,
    doctor,
    export,
    melds,
    offline,
    puzzles,
    replay,
    review,
    score,
    serve,
    train,
    verify,
)
from ginrummy.cli.output import complain
from ginrummy.engine.errors import GinError
from ginrummy.invocation import launcher

app = typer.Typer(
    help="A free Gin Rummy site. With no command, it starts the server and opens a game.",
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (
    serve.serve,
    melds.melds,
    score.score,
    replay.replay,
    review.review,
    analyse.analyse,
    verify.verify,
    bot.bot,
    arena.arena,
    connect.connect,
    train.train,
    puzzles.puzzles,
    offline.offline,
    export.export,
    doctor.doctor,
    backup.backup,
    backup.restore,
):
    app.command()(command)
app.add_typer(admin.app, name="admin")


def main() -> None:
    use_one_thread()
    atexit.register(gc.freeze)  # Python's last collections would visit every imported object
    # Windows gives a pipe a legacy code page, which has no suit signs.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help")):
        arguments.insert(0, "serve")
    try:
        app(arguments, prog_name=launcher() or "ginrummy")
    except GinError as error:
        complain(str(error))
        sys.exit(1)
