"""`ginrummy train`: teach a new Hank from nothing."""

from pathlib import Path
from typing import Annotated

import typer

from ginrummy.cli.output import printable
from ginrummy.cli.progress import progress
from ginrummy.engine.errors import GinError

SHIPPED_HANDS = 900_000
CHECKPOINT_WAVES = 40


def train(
    file: Annotated[
        Path, typer.Argument(help="For the weights. A stopped course goes on from it.")
    ],
    hands: Annotated[int, typer.Option(min=1, max=10**12)] = SHIPPED_HANDS,
    seed: Annotated[int, typer.Option(min=0, max=10**12)] = 1,
) -> None:
    """Train Hank by self-play, on one core. The defaults are those of the shipped weights."""
    from ginrummy.bots.hank.training import checkpoints, train

    plan = checkpoints.Course(seed, hands)
    if file.exists():
        brain, saved = checkpoints.load(file)
        if saved._replace(done=0) != plan:
            theirs = f"--hands {saved.hands} --seed {saved.seed}"
            raise GinError(f"{file} holds another course ({theirs}). Name a new file.")
        plan = saved
    else:
        brain = train.newborn(seed)
        checkpoints.save(file, brain, plan)

    with progress(hands, "hands") as show:
        for wave, report in enumerate(train.train(brain, *plan), 1):
            show(report.hands, f"losses {report.reader_loss:.1f}, {report.judge_loss:.3f}")
            if wave % CHECKPOINT_WAVES == 0 or report.hands == hands:
                checkpoints.save(file, brain, plan._replace(done=report.hands))
    print(f"{printable(str(file))} holds the weights after {hands:,} hands.")
