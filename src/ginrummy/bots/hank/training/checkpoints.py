"""A model saved with the progress of its training, so that a stopped run can resume."""

from pathlib import Path
from typing import Any, NamedTuple
from zipfile import BadZipFile

import numpy as np

from ginrummy.bots.hank.model.model import Model
from ginrummy.engine.errors import GinError

_RUN_KEY = "course"  # as in every saved file


class TrainingRun(NamedTuple):
    seed: int
    hands: int
    done: int = 0


def save(path: Path, model: Model, run: TrainingRun) -> None:
    """Atomic: the file is never left half written."""
    unfinished = path.with_name(path.name + ".part")
    arrays: dict[str, Any] = model.arrays() | {_RUN_KEY: np.array(run, np.int64)}
    try:
        with unfinished.open("wb") as file:
            np.savez(file, **arrays)
        unfinished.replace(path)
    except OSError as error:
        raise GinError(f"Can't write {path}: {error.strerror}.") from None


def load(path: Path) -> tuple[Model, TrainingRun]:
    try:
        with np.load(path) as arrays:
            return Model.from_arrays(arrays), TrainingRun(*arrays[_RUN_KEY].tolist())
    except (ValueError, KeyError, TypeError, EOFError, BadZipFile):
        raise GinError(f"{path} does not hold weights from `ginrummy train`.") from None
    except OSError as error:
        raise GinError(f"Can't read {path}: {error.strerror}.") from None
