"""`ginrummy train`: train new weights for Hank."""

from pathlib import Path
from typing import Annotated

import typer

from ginrummy.cli.output import printable, progress_bar
from ginrummy.engine.errors import GinError

SHIPPED_HANDS = 900_000
CHECKPOINT_EVERY = 40  # iterations


def train(
    file: Annotated[Path, typer.Argument(help="For the weights. A stopped run resumes from it.")],
    hands: Annotated[int, typer.Option(min=1, max=10**12)] = SHIPPED_HANDS,
    seed: Annotated[int, typer.Option(min=0, max=10**12)] = 1,
) -> None:
    """Train Hank by self-play, on one core. The defaults are those of the shipped weights."""
    from ginrummy.bots.hank.training import checkpoints, train

    run = checkpoints.TrainingRun(seed, hands)
    if file.exists():
        model, saved = checkpoints.load(file)
        if saved._replace(done=0) != run:
            flags = f"--hands {saved.hands} --seed {saved.seed}"
            raise GinError(f"{file} holds another run ({flags}). Name a new file.")
        run = saved
    else:
        model = train.initial_model(seed)
        checkpoints.save(file, model, run)

    with progress_bar("hands", hands) as show:
        for iteration, report in enumerate(train.train(model, *run), 1):
            show(report.hands, f"losses {report.belief_loss:.1f}, {report.value_loss:.3f}")
            if iteration % CHECKPOINT_EVERY == 0 or report.hands == hands:
                checkpoints.save(file, model, run._replace(done=report.hands))
    print(f"{printable(str(file))} holds the weights after {hands:,} hands.")
